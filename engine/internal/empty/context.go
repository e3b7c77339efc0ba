package empty

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
)

// A context builds the small tree that a classifier sees. Its labels are phrases, so that a stump reads as English.
type context struct {
	*arcgv.Builder
	words []*node
	// tagged is set if the tree has function tags, so that a phrase's having none means something.
	tagged bool
}

const top = arcgv.Root

func newContext(atlas *arcgv.Atlas, root *node) *context {
	c := &context{Builder: arcgv.NewBuilder(atlas)}
	c.attend(root)
	return c
}

// attend turns to another tree.
func (c *context) attend(root *node) {
	c.words, c.tagged = c.words[:0], false
	root.each(func(n *node) {
		if !n.silent() {
			c.tagged = c.tagged || len(n.functions) > 0
			if n.isLeaf() {
				c.words = append(c.words, n)
			}
		}
	})
}

// note adds a node unless its value is "".
func (c *context) note(parent arcgv.Node, role, value string) {
	if value != "" {
		c.Add(parent, role, value)
	}
}

// fact adds a node if it holds.
func (c *context) fact(parent arcgv.Node, text string, holds bool) {
	if holds {
		c.Add(parent, text, "")
	}
}

// category adds a node's label and function tags.
func (c *context) category(parent arcgv.Node, role string, n *node) arcgv.Node {
	if n == nil {
		return c.Add(parent, role, nothing)
	}
	at := c.Add(parent, role, n.label)
	for _, function := range n.functions {
		c.Add(at, "tagged", function)
	}
	c.fact(at, "with no function tag", c.tagged && len(n.functions) == 0 && !n.isLeaf())
	return at
}

// phrase adds a node's category and head.
func (c *context) phrase(parent arcgv.Node, role string, n *node) arcgv.Node {
	at := c.category(parent, role, n)
	switch {
	case n == nil:
	case n.silent():
		c.Add(at, "silent as", n.head.kind)
	case n.isLeaf():
		c.word(at, "namely", n)
	case n.is("SBAR"):
		c.word(at, "opened by", n.firstLeaf())
		c.Add(at, "in form", n.children[len(n.children)-1].form())
	case n.isClause() || n.is("VP"):
		c.Add(at, "in form", n.form())
		c.fact(at, "without a subject", n.isClause() && n.subject() == nil)
	default:
		c.word(at, "headed by", n.head)
	}
	return at
}

func (c *context) word(parent arcgv.Node, role string, n *node) {
	c.Add(parent, role, "“"+n.lemma+"”")
	c.note(parent, role, n.class())
}

// token adds the word at a position of the sentence.
func (c *context) token(role string, position int) {
	if position < 0 || position >= len(c.words) {
		c.Add(top, role, nothing)
		return
	}
	c.Add(c.Add(top, role, c.words[position].label), "namely", "“"+c.words[position].word+"”")
}

// maxOutline is how many children an outline spells out on each side of its mark.
const maxOutline = 3

// outline spells the children of a site's host, with _ at the site.
func outline(s site) string {
	var b strings.Builder
	for place := max(s.place-maxOutline, 0); place < s.place; place++ {
		b.WriteString(s.host.overt[place].symbol + " ")
	}
	b.WriteByte('_')
	for _, n := range s.host.overt[s.place:min(s.place+maxOutline, len(s.host.overt))] {
		b.WriteString(" " + n.symbol)
	}
	return b.String()
}

// maxRoute is how many labels a route spells out.
const maxRoute = 7

// route spells the labels from n up to, but without, an ancestor. A run of one label is written once.
func route(n, ancestor *node) string {
	var labels []string
	for ; n != ancestor; n = n.parent {
		if len(labels) == maxRoute {
			return "a long way"
		}
		if len(labels) == 0 || labels[len(labels)-1] != n.label {
			labels = append(labels, n.label)
		}
	}
	if len(labels) == 0 {
		return nothing
	}
	slices.Reverse(labels)
	return strings.Join(labels, " > ")
}

var counts = [...]string{"0", "1", "2", "3", "4 or more"}

func count(n int) string { return counts[min(n, len(counts)-1)] }

// site describes a site: its host, its neighbours, and what has been inserted so far.
func (c *context) site(s site) {
	c.Reset()
	host := s.host
	at := c.category(top, "the site is in", host)
	c.Add(at, "laid out as", outline(s))
	c.category(at, "under", host.parent)
	c.note(top, "the phrase lacks", host.lack())
	c.phrase(top, "on the left is", s.left())
	c.phrase(top, "on the right is", s.right())
	for _, n := range host.children {
		switch {
		case n.silent() && n.place == s.place:
			c.phrase(top, "the site already has", n)
		case n.silent():
			c.phrase(at, "with an empty", n)
		case n.isPunctuation():
			if n.place == s.place {
				c.Add(top, "the site is at the mark", n.label)
			}
		case n.place < s.place-1:
			c.category(top, "further left is", n)
		case n.place > s.place:
			c.category(top, "further right is", n)
		}
	}
	if host.is("VP") || host.isClause() && host.verb() != nil {
		c.verb("the verb is", host)
	}
}

// verb describes the verb of a verb phrase or an inverted clause.
func (c *context) verb(role string, phrase *node) {
	verb := phrase.verb()
	if verb == nil {
		c.Add(top, role, "in a conjunct")
		return
	}
	c.word(top, role, verb)
	at := c.Add(top, role, phrase.voice())
	c.Add(at, "tagged", verb.label)
	c.Add(at, "with objects:", count(phrase.objects()))
	c.Add(at, "taking an object", rateNames[verb.frame.object])
	c.Add(at, "taking a clause", rateNames[verb.frame.clause])
	c.fact(at, "able to take two objects", verb.frame.twoObjects >= seldom)
	c.fact(at, "with a verb phrase after it", phrase.child("VP") != nil)
	if support := phrase.support(); support.isVerb() {
		c.Add(at, "after", "“"+support.word+"”")
	} else {
		c.Add(at, "directly in", support.label)
	}
}

// lastConjunct climbs from a conjunct to the whole coordination.
func wholeCoordination(n *node) *node {
	for n.parent != nil && (n.parent.label == n.label || n.parent.is("UCP")) && n.parent.isCoordination() {
		n = n.parent
	}
	return n
}

// setting describes where a clause stands: what governs it, and what is beside it.
func (c *context) setting(clause *node) {
	whole := wholeCoordination(clause)
	parent := whole.parent
	if parent == nil {
		return
	}
	c.fact(top, "the clause is a conjunct", whole != clause)
	if whole != clause {
		c.category(top, "the coordination is", whole)
	}
	at := c.category(top, "the clause is under", parent)
	c.category(at, "under", parent.parent)
	c.Add(at, "laid out as", outline(site{parent, whole.place}))
	c.phrase(top, "the clause follows", parent.at(whole.place-1))
	c.category(top, "the clause precedes", parent.at(whole.place+1))
	c.fact(top, "a comma precedes the clause", whole.start > 0 && c.words[whole.start-1].label == ",")
	switch {
	case parent.is("VP"):
		c.verb("the governing verb is", parent)
	case parent.is("SBAR"):
		c.phrase(top, "the clause is introduced by", parent.children[0])
		c.category(top, "its SBAR follows", parent.parent.atBefore(parent))
	case !parent.isClause():
		c.word(top, "the governing word is", parent.head)
	}
	if upper := enclosingClause(parent); upper != nil {
		subject := upper.subject()
		at := c.category(top, "the upper subject is", subject)
		if subject != nil {
			c.pronoun(at, subject)
		}
	}
	c.fact(top, "the clause is extraposed", whole.bound)
}

// atBefore returns the overt child before one of n's, or nil. n may be nil.
func (n *node) atBefore(child *node) *node {
	if n == nil {
		return nil
	}
	return n.at(child.place - 1)
}

// pronoun describes a noun phrase by no more than shows whether it can control or be controlled.
func (c *context) pronoun(at arcgv.Node, n *node) {
	switch {
	case n.silent():
		c.Add(at, "silent as", n.head.kind)
	case n.head.is("PRP", "EX", "DT"):
		c.Add(at, "namely", "“"+n.head.word+"”")
	default:
		c.Add(at, "headed by", n.head.label)
	}
	c.fact(at, "expletive", n.hasSilent(expletive))
}

// local is the context for the question of which shape, if any, belongs at a site.
func (c *context) local(s site) {
	c.site(s)
	host := s.host
	c.token("the word before is", s.position()-1)
	c.token("the word after is", s.position())
	switch {
	case host.isClause():
		c.category(top, "the subject is", host.subject())
		c.Add(top, "the clause is", host.form())
		c.fact(top, "the clause opens the sentence", host.start == 0)
		c.setting(host)
	case host.is("SBAR"):
		c.setting(host)
		c.innerClause(s)
	default:
		c.surroundings(s)
	}
}

// innerClause describes the clause that a silent word at the site would introduce.
func (c *context) innerClause(s site) {
	clause := s.host.child("S")
	if clause == nil {
		return
	}
	c.Add(top, "the clause is", clause.form())
	lacks := newScope(&node{parent: s.host, place: s.place}).lacks
	c.fact(top, "the clause lacks nothing", len(lacks) == 0)
	for _, l := range lacks {
		c.Add(top, "the clause lacks", l.what)
	}
	if noun := modified(s.host); noun != nil {
		c.word(top, "the clause modifies", noun.head)
		c.Add(top, "what it modifies starts with", "“"+noun.firstLeaf().word+"”")
	}
}

// modified returns the phrase that a relative or comparative clause is attached to, or nil.
func modified(sbar *node) *node {
	sbar = wholeCoordination(sbar)
	if parent := sbar.parent; parent.is("NP", "ADJP", "ADVP") && sbar.place > 0 {
		return parent.overt[0]
	}
	return nil
}

// maxClimb is how many phrases up a description of the surroundings goes.
const maxClimb = 4

// surroundings describes what lies round a phrase that is no clause, for signs of something displaced or left out.
func (c *context) surroundings(s site) {
	host := s.host
	if host.is("NP", "NML", "QP") {
		money := slices.ContainsFunc(host.overt[:s.place], func(n *node) bool { return n.is("$") || n.is("QP") && n.child("$") != nil })
		c.fact(top, "a currency sign precedes", money)
	}
	if host.is("VP") {
		c.category(top, "the verb phrase is held by", wholeCoordination(host).parent)
		if clause := enclosingClause(host); clause != nil {
			at := c.category(top, "the clause is under", clause.parent)
			if clause.parent.is("SBAR") {
				c.phrase(at, "opened by", clause.parent.children[0])
			}
			c.category(top, "the subject is", clause.subject())
		}
	} else {
		c.word(top, "the phrase starts with", host.firstLeaf())
	}
	if s.right() != nil {
		return
	}
	for n, climbed := host, 0; n.parent != nil && climbed < maxClimb; n, climbed = n.parent, climbed+1 {
		if next := n.parent.at(n.place + 1); next != nil {
			at := c.phrase(top, "next comes", next)
			c.Add(at, "above", route(host, n.parent))
			if last := n.parent.overt[len(n.parent.overt)-1]; n.parent.isCoordination() {
				c.fact(c.category(top, "the coordination ends in", last), "unlike the conjunct", last.label != n.label && last.place > 2)
			}
			break
		}
	}
	if host.symbol == "it" {
		c.extraposition(host)
	}
}

// extraposition describes the clauses that "it" might stand in for.
func (c *context) extraposition(it *node) {
	if it.parent == nil {
		return
	}
	for _, clause := range appendDisplaced(nil, after(it), &node{kind: expletive}) {
		at := c.phrase(top, "“it” is followed by", clause)
		c.category(at, "under", clause.parent)
		c.phrase(top, "that clause follows", clause.parent.at(clause.place-1))
		c.word(top, "that clause depends on", clause.parent.head)
	}
}

// filler describes a wh-phrase or a fronted phrase.
func (c *context) filler(filler *node) {
	at := c.category(top, "the filler is", filler)
	if filler.silent() {
		c.fact(at, "silent", true)
	} else {
		c.word(at, "starting with", filler.firstLeaf())
		if filler.end > filler.start+1 && !filler.isClause() {
			c.word(at, "headed by", filler.head)
		}
	}
	parent := filler.parent
	c.category(c.category(top, "the filler is in", parent), "under", parent.parent)
	if parent.is("SBAR") {
		if noun := modified(parent); noun != nil {
			c.word(top, "the clause modifies", noun.head)
		}
		if opener := parent.child("IN"); opener != nil {
			c.word(top, "the clause is opened by", opener)
		}
	}
}

// fronted is the context for the question of whether a phrase has left a gap.
func (c *context) fronted(s scope) {
	c.Reset()
	filler, clause := s.filler, s.filler.parent
	c.filler(filler)
	c.Add(top, "the clause is laid out as", outline(site{clause, filler.place}))
	c.category(top, "next comes", after(filler)[0])
	c.token("the word before is", filler.start-1)
	c.token("the word after is", filler.end)
	c.token("the second word after is", filler.end+1)
	if filler.isClause() {
		c.Add(top, "the filler is in form", filler.form())
	}
	c.category(top, "the subject is", clause.subject())
	phrase := clause
	for below := phrase.child("VP"); below != nil; below = below.child("VP") {
		if phrase = below; phrase.verb() != nil && !phrase.verb().isAuxiliary() {
			break
		}
	}
	c.verb("the verb is", phrase)
	c.note(top, "the verb lacks", phrase.lack())
	c.fact(top, "the verb has a clause after it", phrase.complementClause() != nil)
	for _, l := range s.lacks {
		c.Add(top, "the clause lacks", l.what)
	}
}

// gap is the context for the question of whether a site is a filler's gap. It includes the way between them.
func (c *context) gap(s scope, at site) {
	c.site(at)
	c.filler(s.filler)
	host, ceiling := at.host, s.filler.parent
	c.Add(top, "the way down is", route(host, ceiling))
	if host.is("PP") && host.parent != nil {
		c.word(top, "the phrase depends on", host.parent.head)
	}
	clauses := 0
	for n := host; n != ceiling; n = n.parent {
		switch parent := n.parent; {
		case parent == ceiling:
			c.Add(top, "the filler's clause is", n.form())
		case n.isClause() && !parent.is("SBAR") && !parent.isCoordination(), n.is("SBAR"):
			clauses++
			step := c.phrase(top, "the way enters", n)
			c.Add(step, "under", parent.label)
			c.word(top, "the way passes", parent.head)
			c.fact(step, "past an object", parent.is("VP") && parent.objects() > 0)
			c.fact(step, "past a comma", c.words[n.start-1].label == ",")
			c.fact(step, "past another filler", n.is("SBAR") && n.children[0].isWh())
		case parent.isCoordination():
			c.fact(c.Add(top, "the way enters a conjunct of", parent.label), "not the first", n.place > 0)
		case !n.is("VP", "S"):
			c.category(top, "the way enters", n)
		}
	}
	c.Add(top, "the clauses crossed number", count(clauses))
	c.fact(top, "the site ends the filler's clause", at.right() == nil && !slices.ContainsFunc(c.words[host.end:ceiling.end], isWord))
	others := 0
	for _, l := range s.lacks {
		switch {
		case l.host == host:
			continue
		case l.host.start <= host.start && l.host.end >= host.end:
			c.Add(top, "a phrase above lacks", l.what)
		case l.host.start >= host.start && l.host.end <= host.end:
			c.Add(c.Add(top, "a phrase below lacks", l.what), "by way of", route(l.host, host))
		case l.host.start < host.start:
			c.Add(top, "an earlier phrase lacks", l.what)
		default:
			c.Add(top, "a later phrase lacks", l.what)
		}
		if l.what != noLogicalSubject {
			others++
		}
	}
	c.fact(top, "no other phrase lacks anything", others == 0)
}

func isWord(n *node) bool { return !n.isPunctuation() }

// link is the context for the question of whether the candidate of this rank is an empty leaf's antecedent.
func (c *context) link(leaf *node, candidates []*node, rank int) {
	c.Reset()
	gap, candidate := leaf.outermost(), candidates[rank]
	host := gap.parent
	joint := candidate
	for !joint.dominates(gap) {
		joint = joint.parent
	}
	at := c.Add(top, "the empty node is", leaf.kind)
	c.Add(at, "with nearer candidates:", count(rank))
	way := c.Add(top, "the way down to the gap is", route(host, joint))
	c.Add(way, "and to the candidate", route(candidate, joint))
	c.category(top, "the gap is in", host)

	if needsAntecedent(leaf) {
		c.displaced(gap, candidate)
		c.fact(top, "the candidate is the last", rank == len(candidates)-1)
		return
	}
	role := "another phrase"
	switch {
	case candidate == candidate.parent.subject():
		role = "a subject"
	case candidate.parent.is("VP") && !candidate.isAdverbial():
		role = "an object"
	}
	at = c.Add(top, "the candidate is", role)
	c.pronoun(at, candidate)
	c.category(at, "labelled", candidate)
	c.fact(at, "after the gap", candidate.start > gap.start)
	clauses := 0
	for n := host; n != joint; n = n.parent {
		if n.isClause() && !n.parent.isCoordination() {
			clauses++
		}
		if !n.is("VP") && n != host {
			c.category(top, "the way enters", n)
		}
	}
	c.Add(at, "with clauses between:", count(clauses))
	for _, nearer := range candidates[:rank] {
		c.pronoun(c.Add(top, "a nearer candidate is in", nearer.parent.label), nearer)
	}
	if host.isClause() {
		c.Add(top, "the clause is", host.form())
		c.word(top, "the clause starts with", host.firstLeaf())
		c.setting(host)
	} else if host.is("VP") {
		c.verb("the verb is", host)
	}
}

func (c *context) displaced(gap, candidate *node) {
	c.phrase(top, "the candidate is", candidate)
	c.word(top, "the gap's phrase starts with", gap.parent.firstLeaf())
	c.word(top, "the gap's phrase is headed by", gap.parent.head)
	c.category(top, "the candidate follows", candidate.parent.atBefore(candidate))
	c.fact(top, "the candidate comes straight after the gap", candidate.start == gap.start)
	c.fact(top, "the candidate ends its phrase", candidate.parent != nil && len(after(candidate)) == 0)
	c.fact(top, "the candidate has a filler", candidate.children[0].isWh())
	c.fact(top, "the candidate is shared already", candidate.bound)
	c.token("the word before the candidate is", candidate.start-1)
}
