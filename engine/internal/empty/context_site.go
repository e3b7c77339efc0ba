package empty

import (
	"slices"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
)

// site describes a site: its host, its neighbours, and what has been inserted so far.
func (c *context) site(s site) {
	c.Reset()
	host := s.host
	at := c.category(top, "the site is in", host)
	c.Add(at, "laid out as", outline(s))
	c.category(at, "under", host.parent)
	c.note(top, "the phrase lacks", host.lack())
	c.phrase(top, "on the left is", s.left())
	if right := c.phrase(top, "on the right is", s.right()); s.right() != nil {
		c.Add(right, "of length", length(s.right()))
		c.fact(right, "after a comma", c.wordAt(s.right().start-1).is(",", ":"))
		c.fact(right, "and last", s.place == len(host.overt)-1)
	}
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
			c.fact(c.category(top, "further right is", n), "stranded", n.isStranded())
		}
	}
	if host.is("VP") || host.isClause() && host.verb() != nil {
		c.verb("the verb is", host)
		c.fact(top, "the site follows the verb", s.left() == host.verb())
		c.fact(top, "a verb follows the site", slices.ContainsFunc(host.overt[s.place:], (*node).isVerb))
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
	c.fact(at, "with an agent", slices.ContainsFunc(phrase.overt, func(n *node) bool { return n.is("PP") && n.head.word == "by" }))
	c.fact(at, "with a stranded preposition", slices.ContainsFunc(phrase.overt, (*node).isStranded))
	if support := phrase.support(); support.isVerb() {
		c.Add(at, "after", "“"+support.word+"”")
	} else {
		holder := c.Add(at, "directly in", support.label)
		if support.isClause() && support.parent != nil {
			c.Add(holder, "under", symbol(wholeCoordination(support).parent))
		}
	}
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
	c.phrase(top, "the clause follows", whole.previous())
	c.category(top, "the clause precedes", parent.at(whole.place+1))
	c.fact(top, "a comma precedes the clause", c.wordAt(whole.start-1).is(","))
	switch {
	case parent.is("VP"):
		c.verb("the governing verb is", parent)
	case parent.is("SBAR"):
		c.phrase(top, "the clause is introduced by", parent.children[0])
		c.category(top, "its SBAR follows", parent.previous())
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
