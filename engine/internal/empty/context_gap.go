package empty

import "slices"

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
	phrase := clause.mainPhrase()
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
	if at.isSubject() && host.subject() == nil {
		c.Add(top, "the site is the subject of a clause that is", host.form())
		if host.parent.is("VP") {
			c.verb("the governing verb is", host.parent)
		}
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
			c.fact(step, "past a comma", c.wordAt(n.start-1).is(","))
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
		if upper := l.host.parent; l.host.isClause() && upper.is("VP") && upper.verb() != nil && upper.objects() == 0 {
			c.word(top, "a clause that lacks something follows", upper.verb())
		}
		if l.what != noLogicalSubject {
			others++
		}
	}
	c.fact(top, "no other phrase lacks anything", others == 0)
}

func isWord(n *node) bool { return !n.isPunctuation() }
