package empty

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A site is a place among the overt children of a phrase. Punctuation makes no places of its own.
type site struct {
	host  *node
	place int
}

func (s site) left() *node  { return s.host.at(s.place - 1) }
func (s site) right() *node { return s.host.at(s.place) }

// position is the number of words before the site.
func (s site) position() int {
	if s.hugsRight() {
		return s.right().start
	}
	return s.left().end
}

// hugsRight reports whether an empty node goes after any punctuation at the site, as a subject does.
func (s site) hugsRight() bool {
	return s.place == 0 || s.right() != nil && (s.host.isClause() || s.host.is("SBAR"))
}

// needsOpener reports whether the site starts an SBAR that has a clause and nothing to introduce it.
func (s site) needsOpener() bool {
	return s.place == 0 && s.host.is("SBAR") && len(s.host.overt) == 1 && s.right().is("S") && len(s.occupants()) == 0
}

// opensResult accepts the place before "we left" in "It was such a long film we left". No relative clause without "as" follows "such".
func (s site) opensResult() bool {
	noun := s.host.previous()
	return s.needsOpener() && s.right().form() == finite && s.host.parent.is("NP") && noun.is("NP") && noun.firstLeaf().word == "such"
}

// anySubject stands for every shape that is a subject.
const anySubject = "SBJ"

// needs returns the shape without which the site's phrase is unsound, or "". Only those of the first cases are needed where no pattern expects any.
func (s site) needs(v version, expected bool) string {
	switch {
	case v >= seconded && s.needsAddressee():
		return proShape
	case v >= spelledOut && s.needsDegree():
		return degreeShape
	case v >= spelledOut && s.needsExtent():
		return extentShape
	case v >= spelledOut && s.needsAmount():
		return amountShape
	case v >= spelledOut && s.needsObject():
		return objectShape
	case v < extended || !expected:
		return ""
	}
	shape := s.forcedShape()
	if shape == "" && s.needsSubject() {
		return anySubject
	}
	return shape
}

// needsSubject reports whether the site starts a clause that is only an infinitive or a gerund.
func (s site) needsSubject() bool {
	return s.place == 0 && s.host.is("S") && len(s.host.children) == 1 && s.right().is("VP") && (s.host.form() == infinitive || s.host.form() == gerund)
}

// needsAddressee reports whether the site is the last at which a command could get the subject that it lacks.
func (s site) needsAddressee() bool {
	return s.host.is("S") && s.host.has("IMP") && s.right().is("VP") && s.right() == s.host.child("VP") && s.right().form() == bare &&
		!slices.ContainsFunc(s.host.children, func(c *node) bool { return c.has("SBJ") })
}

const (
	// These are the shapes of an understood subject, a passive's object and the silent words of comparatives.
	proShape    = "(NP-SBJ (-NONE- *PRO*))"
	objectShape = "(NP (-NONE- *))"
	degreeShape = "(WHADJP (-NONE- 0))"
	amountShape = "(WHNP (-NONE- 0))"
	extentShape = "(WHADVP (-NONE- 0))"
)

// forcedShape gives "The fund was started to help" its object and its *PRO*, since a verb that raises does not in the
// passive. It is "" elsewhere, as in "It started to rain" and "It was proved to be false".
func (s site) forcedShape() string {
	phrase, shape := s.host, objectShape
	if s.host.is("S") && s.place == 0 && s.host.subject() == nil {
		phrase, shape = s.host.parent, proShape
	} else if s.place != 1 || len(s.occupants()) > 0 {
		return ""
	}
	if !phrase.is("VP") || phrase.verb() == nil || phrase.voice() != passive || phrase.support().lemma != "be" || phrase.support().word == "'s" {
		return ""
	}
	verb, clause := phrase.verb(), phrase.at(1)
	if !clause.is("S") || clause.form() != infinitive || s.host != phrase && s.host != clause || verb.class() != raising || verb.lemma == "prove" {
		return ""
	}
	return shape
}

// occupants returns the empty nodes at the site.
func (s site) occupants() []*node {
	var occupants []*node
	for _, c := range s.host.children {
		if c.silent() && c.place == s.place {
			occupants = append(occupants, c)
		}
	}
	return occupants
}

// insert puts a silent node at the site, among any others in the order of their rank.
func (s site) insert(n *node) {
	if !s.hugsRight() {
		s.insertAfterLeft(n)
		return
	}
	at := slices.Index(s.host.children, s.right())
	for at > 0 && s.host.children[at-1].silent() {
		at--
	}
	s.insertFrom(at, s.right().start, n)
}

// insertAfterLeft puts a silent node before any punctuation at the site.
func (s site) insertAfterLeft(n *node) {
	s.insertFrom(slices.Index(s.host.children, s.left())+1, s.left().end, n)
}

func (s site) insertFrom(at, position int, n *node) {
	children := s.host.children
	n.measure(position)
	for at < len(children) && children[at].silent() && rank(children[at]) <= rank(n) {
		at++
	}
	n.parent, n.place = s.host, s.place
	s.host.children = slices.Insert(children, at, n)
}

// rank orders the empty nodes of one site: a subject or the object of a passive, then arguments, then adverbials.
func rank(n *node) int {
	switch {
	case n.has("SBJ") || n.head.kind == moved:
		return 0
	case n.is("ADVP", "PP") || n.isAdverbial():
		return 2
	}
	return 1
}

// silence returns a new phrase that holds one empty leaf.
func silence(label, kind string, functions ...string) *node {
	leaf := &syntax.Node{Label: syntax.None, Word: kind}
	n := convert(&syntax.Node{Label: label, Functions: functions, Children: []*syntax.Node{leaf}})
	n.measure(0)
	return n
}

// shape returns what is to be learned of a silent node: its labels, its kinds and whether it is a subject or predicate.
// A displaced phrase's trace is labelled X, since it takes its category from its antecedent.
func shape(n *node) *syntax.Node {
	if n.isLeaf() {
		return &syntax.Node{Label: syntax.None, Word: n.kind}
	}
	s := &syntax.Node{Label: n.label}
	switch {
	case isDisplaced(n.children[0]):
		s.Label = "X"
	case n.has("PRD"):
		s.Functions = []string{"PRD"}
	// MASC now and then leaves the tag off a silent subject.
	case n.has("SBJ"), n.is("NP") && site{n.parent, n.place}.isSubject():
		s.Functions = []string{"SBJ"}
	}
	for _, c := range n.children {
		s.Children = append(s.Children, shape(c))
	}
	return s
}
