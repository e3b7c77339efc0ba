package empty

import "slices"

// link is the context for the question of whether the candidate of this rank is an empty leaf's antecedent.
func (c *context) link(leaf *node, candidates []*node, rank int) {
	gap, candidate := leaf.outermost(), candidates[rank]
	c.begin(focus{gap: gap, phrase: candidate})
	host := gap.parent
	joint := candidate
	for !joint.dominates(gap) {
		joint = joint.parent
	}
	at := c.add(top, emptyKind, leaf.kind)
	c.add(at, nearerCount, count(rank))
	way := c.add(top, wayToGap, route(host, joint))
	c.add(way, wayToCandidate, route(candidate, joint))
	c.category(top, gapHost, host)

	if needsAntecedent(leaf) {
		c.displaced(gap, candidate)
		c.fact(top, candidateLast, rank == len(candidates)-1)
		return
	}
	role, ranked := asOther, rankedOther
	switch {
	case candidate == candidate.parent.subject():
		role, ranked = asSubject, rankedSubject
	case candidate.parent.is("VP") && !candidate.isAdverbial():
		role, ranked = asObject, rankedObject
	}
	at = c.add(top, candidateIs, role)
	c.pronoun(at, candidate)
	if !candidate.silent() {
		c.word(at, candidateHead, candidate.head)
	}
	if candidate.parent.isClause() {
		c.verb(candidateVerb, candidate.parent.mainPhrase())
	}
	c.category(at, labelled, candidate)
	c.fact(at, afterGap, candidate.start > gap.start)
	clauses := 0
	for n := host; n != joint; n = n.parent {
		if n.isClause() && !n.parent.isCoordination() {
			clauses++
		}
		if !n.is("VP") && n != host {
			c.category(top, wayEnters, n)
		}
	}
	c.add(at, clausesBetween, count(clauses))
	c.fact(top, candidateAlone, len(candidates) == 1)
	c.add(at, wordsBetween, distance(max(gap.start-candidate.end, candidate.start-gap.start, 1)))
	for _, nearer := range candidates[:rank] {
		c.pronoun(c.add(top, nearerParent, nearer.parent.label), nearer)
	}
	if host.isClause() {
		c.add(top, clauseForm, host.form())
		c.word(top, clauseStart, host.firstLeaf())
		c.predicate(host)
		c.interior(host)
		c.setting(host)
		if upper := enclosingClause(wholeCoordination(host).parent); upper != nil && upper.mainPhrase().verb() != nil {
			c.word(top, upperVerb, upper.mainPhrase().verb())
		}
		// The same again under the candidate's place, since what a setting says of control depends on that place.
		if whole := wholeCoordination(host); whole.parent != nil {
			at = c.add(top, ranked, ranks[min(rank, len(ranks)-1)])
			c.category(at, rankedClause, whole)
			c.word(c.category(at, rankedParent, whole.parent), headedBy, whole.parent.head)
			c.add(at, rankedSetting, stance(whole))
			if governor := whole.parent.parent; governor != nil && whole.parent.is("PP", "SBAR", "ADJP") {
				c.word(at, rankedGovernor, governor.head)
			}
		}
	} else if host.is("VP") {
		c.verb(ownVerb, host)
	}
}

// stance spells a clause's form, what holds it, and what comes just before it there.
func stance(clause *node) string {
	before := symbol(clause.previous())
	if siblings := clause.parent.children; clause.place > 0 && siblings[slices.Index(siblings, clause)-1].is(",") {
		before = ","
	}
	return clause.form() + " S < " + clause.parent.label + " : " + before + " _"
}

func (c *context) displaced(gap, candidate *node) {
	c.phrase(top, candidateIs, candidate)
	c.word(top, gapHostStart, gap.parent.firstLeaf())
	c.word(top, gapHostHead, gap.parent.head)
	c.category(top, candidatePrevious, candidate.previous())
	c.fact(top, candidateAdjacent, candidate.start == gap.start)
	c.fact(top, candidateEndsPhrase, candidate.parent != nil && len(after(candidate)) == 0)
	c.fact(top, candidateFiller, candidate.children[0].isWh())
	c.fact(top, candidateShared, candidate.bound)
	c.note(top, candidateLook, strayLook(candidate))
	c.fact(top, candidateInConjunct, gap.head.kind == shared && !candidate.parent.dominates(gap))
	if word := comparison(gap.parent); word != nil {
		c.word(top, gapCompares, word)
	}
	c.token(wordBeforeCandidate, candidate.start-1)
}
