package empty

import "slices"

// filler describes a wh-phrase or a fronted phrase.
func (c *context) filler(filler *node) {
	at := c.category(top, fillerCategory, filler)
	if filler.silent() {
		c.fact(at, fillerSilent, true)
	} else {
		c.word(at, startingWith, filler.firstLeaf())
		if filler.end > filler.start+1 && !filler.isClause() {
			c.word(at, headedBy, filler.head)
		}
	}
	parent := filler.parent
	c.category(c.category(top, fillerParent, parent), under, parent.parent)
	if parent.is("SBAR") {
		if noun := modified(parent); noun != nil {
			c.word(top, clauseModifies, noun.head)
		}
		if opener := parent.child("IN"); opener != nil {
			c.word(top, clauseOpener, opener)
		}
	}
}

// fronted is the context for the question of whether a phrase has left a gap.
func (c *context) fronted(s scope) {
	c.begin(focus{phrase: s.filler})
	filler, clause := s.filler, s.filler.parent
	c.filler(filler)
	c.add(top, clauseOutline, outline(site{clause, filler.place}))
	c.category(top, nextPhrase, after(filler)[0])
	c.token(wordBefore, filler.start-1)
	c.token(wordAfter, filler.end)
	c.token(secondWordAfter, filler.end+1)
	if filler.isClause() {
		c.add(top, fillerForm, filler.form())
	}
	c.category(top, clauseSubject, clause.subject())
	phrase := clause.mainPhrase()
	c.verb(ownVerb, phrase)
	if phrase.lacksReport() && (c.isQuote(filler.end-1) || c.isQuote(filler.end) || c.isQuote(filler.end+1)) {
		at := c.add(top, fillerQuoted, "")
		c.word(at, namely, phrase.verb())
		c.add(at, labelled, filler.label)
	}
	c.note(top, verbLacks, phrase.lack())
	c.fact(top, verbHasClause, phrase.complementClause() != nil)
	for _, l := range s.lacks {
		c.add(top, clauseLacks, l.what)
	}
}

// gap is the context for the question of whether a site is a filler's gap. It includes the way between them.
func (c *context) gap(s scope, at site) {
	c.site(at)
	c.focus.phrase = s.filler
	c.filler(s.filler)
	host, ceiling := at.host, s.filler.parent
	c.add(top, wayDown, route(host, ceiling))
	if host.is("PP") && host.parent != nil {
		c.word(top, hostGovernor, host.parent.head)
	}
	if at.isSubject() && host.subject() == nil {
		c.add(top, siteSubject, host.form())
		if host.parent.is("VP") {
			c.verb(governingVerb, host.parent)
		}
	}
	if clause := ceiling.child("S", "SQ", "SINV"); clause != nil {
		c.fact(top, inMainPhrase, clause.mainPhrase() == host)
	}
	for _, adjunct := range s.adjuncts {
		if adjunct.dominates(host) {
			c.word(top, inParasiteHost, adjunct.firstLeaf())
		}
	}
	clauses := 0
	for n := host; n != ceiling; n = n.parent {
		switch parent := n.parent; {
		case parent == ceiling:
			c.add(top, fillerClause, n.form())
		case n.isClause() && !parent.is("SBAR") && !parent.isCoordination(), n.is("SBAR"):
			clauses++
			step := c.phrase(top, wayEnters, n)
			c.add(step, under, parent.label)
			c.word(top, wayPasses, parent.head)
			c.fact(step, pastObject, parent.is("VP") && parent.objects() > 0)
			c.fact(step, pastComma, c.wordAt(n.start-1).is(","))
			c.fact(step, pastFiller, n.is("SBAR") && n.children[0].isWh())
		case parent.isCoordination():
			c.fact(c.add(top, wayConjunct, parent.label), laterConjunct, n.place > 0)
		case !n.is("VP", "S"):
			c.category(top, wayEnters, n)
		}
	}
	c.add(top, clausesCrossed, count(clauses))
	c.fact(top, siteLast, at.right() == nil && !slices.ContainsFunc(c.words[host.end:ceiling.end], isWord))
	others := 0
	for _, l := range s.lacks {
		switch {
		case l.host == host:
			continue
		case l.host.start <= host.start && l.host.end >= host.end:
			c.add(top, lackAbove, l.what)
		case l.host.start >= host.start && l.host.end <= host.end:
			c.add(c.add(top, lackBelow, l.what), byWayOf, route(l.host, host))
		case l.host.start < host.start:
			c.add(top, lackEarlier, l.what)
		default:
			c.add(top, lackLater, l.what)
		}
		if upper := l.host.parent; l.host.isClause() && upper.is("VP") && upper.verb() != nil && upper.objects() == 0 {
			c.word(top, lackGovernor, upper.verb())
		}
		if l.what != noLogicalSubject {
			others++
		}
	}
	c.fact(top, noOtherLack, others == 0)
}

func isWord(n *node) bool { return !n.isPunctuation() }
