package empty

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
)

// signs describes what suggests that the phrase which ends at a site has lost a part to the right.
func (c *context) signs(s site) {
	host := s.host
	if conjunct := conjunctEndedBy(host); conjunct != nil {
		at := c.add(top, endsConjunct, conjunct.label)
		c.fact(at, fromParser, c.parsed)
		c.note(at, hostLacks, host.lack())
		c.fact(at, hostComplete, host.lack() == "")
		if inside := inLastConjunct(conjunct, host); len(inside) > 0 {
			last := inside[0]
			c.category(at, lastConjunctEnd, last)
			c.add(at, lastConjunctLayout, outline(site{last.parent, last.place}))
			c.fact(at, endAfterComma, c.wordAt(last.start-1).is(",", ":"))
			if what := host.lack(); what != "" {
				at = c.add(top, conjunctLack, what)
				c.add(at, lastConjunctEnd, last.label)
				c.add(at, under, last.parent.label)
				c.fact(at, fromParser, c.parsed)
			}
		}
	}
	if phrase := phraseAfterConjuncts(host); phrase != nil {
		at := c.category(top, conjunctShares, phrase)
		c.add(at, hostLacks, cmp.Or(host.lack(), nothing))
		c.add(at, under, phrase.parent.label)
		c.fact(at, hostComplete, len(host.overt) > 1 && host.overt[len(host.overt)-1].is("VP", "PP", "S"))
	}
	for _, n := range straysAfter(host) {
		c.add(top, strayFollows, strayLook(n))
	}
}

// origin is the context for the question of whether a stray has left the phrase that ends at one of its origins.
func (c *context) origin(s stray, index int) {
	c.begin(focus{site: s.origins[index], phrase: s.node})
	host, parent := s.origins[index].host, s.parent
	look := c.add(top, strayFollows, strayLook(s.node))
	opener := c.add(top, strayOpener, "“"+s.firstLeaf().word+"”")
	compares := comparison(host)
	lone := len(host.overt) == 1 && !host.overt[0].isLeaf()
	subject := host.parent.subject() == host
	for _, at := range []arcgv.Node{look, opener} {
		c.fact(at, hostCompares, compares != nil)
		c.fact(at, hostPlain, compares == nil)
		c.fact(at, hostIsSubject, subject)
		c.fact(at, fromParser, c.parsed)
		c.category(at, labelled, s.node)
		c.add(at, hostHead, host.head.label)
		c.note(at, hostClass, host.head.class())
	}
	c.phrase(top, strayIs, s.node)
	c.add(top, strayLength, length(s.node))
	c.phrase(top, strayPrevious, s.previous())
	c.fact(look, afterComma, c.wordAt(s.start-1).is(","))
	c.add(c.category(top, strayParent, parent), laidOut, outline(site{parent, s.place}))
	if parent.verb() != nil {
		c.verb(governingVerb, parent)
	}
	if clause := enclosingClause(parent); clause != nil {
		at := c.category(top, clauseIs, clause)
		if subject := clause.subject(); subject != nil {
			c.pronoun(at, subject)
		}
	}

	at := c.phrase(top, siteHost, host)
	c.category(at, under, host.parent)
	c.fact(top, hostLone, lone)
	c.fact(top, unmarkedInput, !lone && !c.parsed)
	c.word(top, hostStart, host.firstLeaf())
	if compares != nil {
		c.word(opener, gapCompares, compares)
	}
	c.fact(top, hostEndsParent, len(after(host)) == 0 && host.parent.is("NP", "PP"))
	c.fact(top, hostModified, len(after(host)) > 0 && host.parent.is("NP"))
	c.fact(top, hostTraced, host.hasSilent(extraposed) || host.hasSilent(expletive))
	nearer := slices.DeleteFunc(slices.Clone(s.origins), func(o site) bool { return o.host.start < host.end || !o.host.is("NP") })
	c.add(look, nearerCount, count(len(nearer)))
	c.fact(top, otherLone, !lone && slices.ContainsFunc(s.origins, func(o site) bool { return o.situation() == afterLonePhrase }))
}
