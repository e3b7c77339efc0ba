package empty

import (
	"cmp"
	"slices"
)

// local is the context for the question of which shape, if any, belongs at a site.
func (c *context) local(s site) {
	c.site(s)
	host := s.host
	c.token(wordBefore, s.position()-1)
	c.token(wordAfter, s.position())
	switch {
	case host.isClause():
		c.category(top, clauseSubject, host.subject())
		c.add(top, clauseForm, host.form())
		c.fact(top, clauseFirst, host.start == 0)
		c.predicate(host)
		c.interior(host)
		c.setting(host)
	case host.is("SBAR"):
		c.setting(host)
		c.innerClause(s)
		c.token(secondWordBefore, s.position()-2)
		c.token(thirdWordBefore, s.position()-3)
	default:
		c.surroundings(s)
		if s.right() == nil {
			c.signs(s)
		}
	}
}

// predicate describes the first word of a clause's verb phrase, or of what it has instead.
func (c *context) predicate(clause *node) {
	phrase := clause.child("VP")
	if phrase == nil {
		c.category(top, clausePredicate, clause.at(len(clause.overt)-1))
		return
	}
	if below := phrase.child("VP"); below != nil && phrase.head.is("TO") {
		phrase = below
	}
	c.word(c.add(top, clausePredicate, "VP"), headedBy, phrase.head)
}

// interior describes a clause by its main verb, its first word and its length.
func (c *context) interior(clause *node) {
	if phrase := clause.mainPhrase(); phrase.verb() != nil {
		at := c.add(top, clauseVerb, phrase.voice())
		c.add(at, objectCount, count(phrase.objects()))
		c.word(top, clauseVerb, phrase.verb())
	}
	first := clause.firstLeaf()
	c.add(c.add(top, clauseOpening, first.label), namely, "“"+first.word+"”")
	c.add(top, clauseLength, length(clause))
	c.add(top, sentenceEnd, "“"+c.words[len(c.words)-1].word+"”")
}

// innerClause describes the clause that a silent word at the site would introduce.
func (c *context) innerClause(s site) {
	clause := s.host.child("S")
	if clause == nil {
		return
	}
	form := c.add(top, clauseForm, clause.form())
	c.add(form, following, "“"+s.host.firstLeaf().word+"”")
	c.verb(innerVerb, clause.mainPhrase())
	lacks := newScope(&node{parent: s.host, place: s.place}).lacks
	c.fact(top, clauseComplete, len(lacks) == 0)
	for _, l := range lacks {
		c.add(top, clauseLacks, l.what)
	}
	if opener := s.host.firstLeaf(); opener.word == "than" || opener.word == "as" {
		at := c.add(top, comparedBy, "“"+opener.word+"”")
		c.category(at, under, s.host.parent)
		c.add(at, hostLacks, cmp.Or(clause.lack(), clause.mainPhrase().lack(), nothing))
		if before := s.host.previous(); before != nil {
			c.word(at, following, before.head)
		}
	}
	if noun := modified(s.host); noun != nil {
		c.word(top, clauseModifies, noun.head)
		c.word(form, modifying, noun.head)
		c.add(c.add(form, modifiedCategory, noun.label), openedBy, "“"+s.host.firstLeaf().word+"”")
		if word := comparison(noun); word != nil {
			c.word(top, modifiedCompares, word)
		}
		c.category(top, modifiedParent, noun.parent)
		c.add(top, modifiedStart, "“"+noun.firstLeaf().word+"”")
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
		c.fact(top, afterCurrency, money)
	}
	if host.is("VP") {
		c.holder(host)
	} else {
		c.word(top, hostStart, host.firstLeaf())
	}
	c.note(top, siteSituation, s.situation())
	if host.is("PP") && host.parent.is("VP") {
		c.verb(governingVerb, host.parent)
	}
	if s.right() != nil {
		return
	}
	for n, climbed := host, 0; n.parent != nil && climbed < maxClimb; n, climbed = n.parent, climbed+1 {
		if next := n.parent.at(n.place + 1); next != nil {
			at := c.phrase(top, nextPhrase, next)
			c.add(at, above, route(host, n.parent))
			if last := n.parent.overt[len(n.parent.overt)-1]; n.parent.isCoordination() {
				c.fact(c.category(top, coordinationEnd, last), unlikeConjunct, last.label != n.label && last.place > 2)
			}
			break
		}
	}
	if host.symbol == "it" {
		c.extraposition(host)
	}
}

// holder describes what holds a verb phrase, and its clause.
func (c *context) holder(phrase *node) {
	c.category(top, verbPhraseHolder, wholeCoordination(phrase).parent)
	c.fact(top, verbPhraseFronted, phrase.bound)
	clause := enclosingClause(phrase)
	if clause == nil {
		return
	}
	at := c.category(top, clauseParent, clause.parent)
	switch upper := clause.parent; {
	case upper.is("SBAR"):
		c.phrase(at, openedBy, upper.children[0])
	case upper.is("VP", "PP"):
		c.word(at, headedBy, upper.head)
	}
	c.fact(at, afterQuotation, c.wordAt(clause.start-1).is("''") || c.wordAt(clause.start-2).is("''"))
	before := clause.previous()
	if before == nil && clause.parent.is("PRN") {
		before = clause.parent.previous()
	}
	if before.isClause() || clause.at(0).isClause() {
		c.fact(c.add(top, saidBefore, ""), afterComma, c.wordAt(clause.start-1).is(","))
	}
	if phrase.lacksReport() && clause.parent.is("PRN", "SBAR") {
		at := c.add(top, reportIn, clause.parent.label)
		quoted := c.isQuote(clause.start-1) || c.isQuote(clause.start-2)
		c.fact(at, besideQuotation, quoted)
		c.fact(at, besidePlainText, !quoted)
		c.word(at, namely, phrase.verb())
		c.word(at, openedBy, clause.parent.firstLeaf())
	}
	subject := clause.subject()
	if at := c.category(top, clauseSubject, subject); subject != nil {
		c.pronoun(at, subject)
	}
}

// extraposition describes the clauses that "it" might stand in for.
func (c *context) extraposition(it *node) {
	if it.parent == nil {
		return
	}
	for _, clause := range appendDisplaced(nil, after(it), &node{kind: expletive}) {
		at := c.phrase(top, lateClause, clause)
		c.category(at, under, clause.parent)
		if at := c.phrase(top, lateClausePrevious, clause.previous()); clause.previous().is("NP") {
			c.add(at, hostHead, clause.previous().head.label)
			c.word(at, startingWith, clause.previous().firstLeaf())
		}
		c.word(top, lateClauseGovernor, clause.parent.head)
	}
}
