package empty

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
		c.predicate(host)
		c.setting(host)
		// The same again under the candidate's place, since what a setting says of control depends on that place.
		if whole := wholeCoordination(host); whole.parent != nil {
			at = c.Add(top, "the candidate is "+role, "at rank "+count(rank))
			c.category(at, "and the clause is", whole)
			c.Add(c.category(at, "and the clause is under", whole.parent), "headed by", "“"+whole.parent.head.lemma+"”")
			if governor := whole.parent.parent; governor != nil && whole.parent.is("PP", "SBAR", "ADJP") {
				c.word(at, "and that depends on", governor.head)
			}
		}
	} else if host.is("VP") {
		c.verb("the verb is", host)
	}
}

func (c *context) displaced(gap, candidate *node) {
	c.phrase(top, "the candidate is", candidate)
	c.word(top, "the gap's phrase starts with", gap.parent.firstLeaf())
	c.word(top, "the gap's phrase is headed by", gap.parent.head)
	c.category(top, "the candidate follows", candidate.previous())
	c.fact(top, "the candidate comes straight after the gap", candidate.start == gap.start)
	c.fact(top, "the candidate ends its phrase", candidate.parent != nil && len(after(candidate)) == 0)
	c.fact(top, "the candidate has a filler", candidate.children[0].isWh())
	c.fact(top, "the candidate is shared already", candidate.bound)
	c.token("the word before the candidate is", candidate.start-1)
}
