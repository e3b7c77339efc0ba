package empty

import "slices"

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
		c.predicate(host)
		c.setting(host)
	case host.is("SBAR"):
		c.setting(host)
		c.innerClause(s)
	default:
		c.surroundings(s)
	}
}

// predicate describes the first word of a clause's verb phrase, or of what it has instead.
func (c *context) predicate(clause *node) {
	phrase := clause.child("VP")
	if phrase == nil {
		c.category(top, "the predicate is", clause.at(len(clause.overt)-1))
		return
	}
	if below := phrase.child("VP"); below != nil && phrase.head.is("TO") {
		phrase = below
	}
	c.word(c.Add(top, "the predicate is", "VP"), "headed by", phrase.head)
}

// innerClause describes the clause that a silent word at the site would introduce.
func (c *context) innerClause(s site) {
	clause := s.host.child("S")
	if clause == nil {
		return
	}
	form := c.Add(top, "the clause is", clause.form())
	c.Add(form, "after", "“"+s.host.firstLeaf().word+"”")
	c.verb("the verb of the clause is", clause.mainPhrase())
	lacks := newScope(&node{parent: s.host, place: s.place}).lacks
	c.fact(top, "the clause lacks nothing", len(lacks) == 0)
	for _, l := range lacks {
		c.Add(top, "the clause lacks", l.what)
	}
	if noun := modified(s.host); noun != nil {
		c.word(top, "the clause modifies", noun.head)
		c.word(form, "modifying", noun.head)
		c.category(top, "what it modifies is in", noun.parent)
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
		c.holder(host)
	} else {
		c.word(top, "the phrase starts with", host.firstLeaf())
	}
	c.note(top, "the site is", s.situation())
	if host.is("PP") && host.parent.is("VP") {
		c.verb("the governing verb is", host.parent)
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

// holder describes what holds a verb phrase, and its clause.
func (c *context) holder(phrase *node) {
	c.category(top, "the verb phrase is held by", wholeCoordination(phrase).parent)
	c.fact(top, "the verb phrase is fronted", phrase.bound)
	clause := enclosingClause(phrase)
	if clause == nil {
		return
	}
	at := c.category(top, "the clause is under", clause.parent)
	switch upper := clause.parent; {
	case upper.is("SBAR"):
		c.phrase(at, "opened by", upper.children[0])
	case upper.is("VP", "PP"):
		c.word(at, "headed by", upper.head)
	}
	c.fact(at, "after a quotation", c.wordAt(clause.start-1).is("''") || c.wordAt(clause.start-2).is("''"))
	subject := clause.subject()
	if at := c.category(top, "the subject is", subject); subject != nil {
		c.pronoun(at, subject)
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
		c.phrase(top, "that clause follows", clause.previous())
		c.word(top, "that clause depends on", clause.parent.head)
	}
}
