package empty

import (
	"slices"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
)

// site describes a site: its host, its neighbours, and what has been inserted so far.
func (c *context) site(s site) {
	c.begin(focus{site: s})
	host := s.host
	at := c.category(top, siteHost, host)
	c.add(at, laidOut, outline(s))
	c.category(at, under, host.parent)
	c.note(top, hostLacks, host.lack())
	c.phrase(top, leftSibling, s.left())
	if right := c.phrase(top, rightSibling, s.right()); s.right() != nil {
		c.add(right, ofLength, length(s.right()))
		c.fact(right, afterComma, c.wordAt(s.right().start-1).is(",", ":"))
		c.fact(right, lastSibling, s.place == len(host.overt)-1)
	}
	for _, n := range host.children {
		switch {
		case n.silent() && n.place == s.place:
			c.phrase(top, occupant, n)
		case n.silent():
			c.phrase(at, emptySibling, n)
		case n.isPunctuation():
			if n.place == s.place {
				c.add(top, siteMark, n.label)
			}
		case n.place < s.place-1:
			c.category(top, furtherLeft, n)
		case n.place > s.place:
			c.fact(c.category(top, furtherRight, n), stranded, n.isStranded())
		}
	}
	if host.is("VP") || host.isClause() && host.verb() != nil {
		c.verb(ownVerb, host)
		c.fact(top, siteAfterVerb, s.left() == host.verb())
		c.fact(top, verbAfterSite, slices.ContainsFunc(host.overt[s.place:], (*node).isVerb))
	}
}

// verb describes the verb of a verb phrase or an inverted clause.
func (c *context) verb(role feature, phrase *node) {
	verb := phrase.verb()
	if verb == nil {
		c.add(top, role, inConjunct)
		return
	}
	c.word(top, role, verb)
	at := c.add(top, role, phrase.voice())
	c.add(at, functionTag, verb.label)
	c.add(at, objectCount, count(phrase.objects()))
	c.add(at, objectRate, rateNames[verb.frame.object])
	c.add(at, clauseRate, rateNames[verb.frame.clause])
	c.add(at, intransitiveRate, rateNames[verb.frame.alone])
	c.add(at, infinitiveRate, rateNames[verb.frame.raising])
	c.fact(at, ditransitive, verb.frame.twoObjects >= seldom)
	c.fact(at, beforeVerbPhrase, phrase.child("VP") != nil)
	c.fact(at, withAgent, slices.ContainsFunc(phrase.overt, func(n *node) bool { return n.is("PP") && n.head.word == "by" }))
	c.fact(at, withStranded, slices.ContainsFunc(phrase.overt, (*node).isStranded))
	if support := phrase.support(); support.isVerb() {
		c.add(at, following, "“"+support.word+"”")
	} else {
		holder := c.add(at, directlyIn, support.label)
		if support.isClause() && support.parent != nil {
			c.add(holder, under, symbol(wholeCoordination(support).parent))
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
	c.fact(top, clauseConjunct, whole != clause)
	if whole != clause {
		c.category(top, clauseCoordination, whole)
	}
	at := c.category(top, clauseParent, parent)
	c.category(at, under, parent.parent)
	c.add(at, laidOut, outline(site{parent, whole.place}))
	c.phrase(top, clausePrevious, whole.previous())
	c.category(top, clauseNext, parent.at(whole.place+1))
	c.fact(top, clauseAfterComma, c.wordAt(whole.start-1).is(","))
	switch {
	case parent.is("VP"):
		c.verb(governingVerb, parent)
	case parent.is("SBAR"):
		c.phrase(top, clauseIntroducer, parent.children[0])
		c.category(top, sbarPrevious, parent.previous())
	case !parent.isClause():
		c.word(top, governingWord, parent.head)
	}
	if upper := enclosingClause(parent); upper != nil {
		subject := upper.subject()
		at := c.category(top, upperSubject, subject)
		if subject != nil {
			c.pronoun(at, subject)
		}
	}
	c.fact(top, clauseExtraposed, whole.bound)
}

// pronoun describes a noun phrase by no more than shows whether it can control or be controlled.
func (c *context) pronoun(at arcgv.Node, n *node) {
	switch {
	case n.silent():
		c.add(at, silentAs, n.head.kind)
	case n.head.is("PRP", "EX", "DT"):
		c.add(at, namely, "“"+n.head.word+"”")
	default:
		c.add(at, headedBy, n.head.label)
	}
	c.fact(at, isExpletive, n.hasSilent(expletive))
}
