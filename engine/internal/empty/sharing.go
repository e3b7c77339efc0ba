package empty

import "slices"

// conjunctEndedBy returns the conjunct, not the last of its coordination, at whose end n stands, or nil.
func conjunctEndedBy(n *node) *node {
	for ; n.parent != nil; n = n.parent {
		if len(after(n)) > 0 {
			if n.parent.isCoordination() && n.is("VP", "S", "NP", "PP") && slices.ContainsFunc(after(n), func(c *node) bool { return c.label == n.label }) {
				return n
			}
			break
		}
	}
	return nil
}

// cue names a sign that the site shares a phrase with a later conjunct, or is "". It may hold beside a situation.
func (s site) cue() string {
	if s.right() != nil {
		return ""
	}
	if what := s.host.lack(); (what == noComplement || what == noObject || what == noOptionalObject || what == noVerbPhrase) && conjunctEndedBy(s.host) != nil {
		return conjunctLacks + " " + what
	}
	return ""
}

// inLastConjunct returns the phrases along the right edge of the last conjunct after n that could make up for what
// the host lacks. A parser that misses the sharing leaves the shared phrase there.
func inLastConjunct(n, host *node) (found []*node) {
	if !n.parent.isCoordination() || len(after(n)) == 0 {
		return nil
	}
	wanted := "NP"
	if host.lack() == noVerbPhrase {
		wanted = "VP"
	}
	for last := n.parent.at(len(n.parent.overt) - 1); last.is("S", "VP", "PP", "ADJP", n.label); last = last.at(len(last.overt) - 1) {
		if phrase := last.child(wanted); phrase != nil && !phrase.isLeaf() && last.is("VP", "PP") && last.overt[0].isLeaf() {
			found = append(found, phrase)
		}
	}
	return found
}

// completeSharing gives the last conjunct its *RNR* too, where the shared phrase has stayed inside it.
func completeSharing(root *node) {
	for _, leaf := range root.emptyLeaves() {
		phrase := leaf.antecedent
		if leaf.given || leaf.kind != shared || phrase == nil || phrase.parent.dominates(leaf) && !phrase.previous().isVerb() {
			continue
		}
		at := site{phrase.parent, phrase.place}
		if slices.ContainsFunc(at.occupants(), func(n *node) bool { return n.head.antecedent == phrase }) {
			continue
		}
		second := silence(phrase.label, shared)
		at.insert(second)
		second.head.linkTo(phrase)
		second.head.evidence, second.head.out.Unsure = leaf.evidence, leaf.out.Unsure
	}
}

// parasiteHosts returns the adjuncts within a filler's clause, such as "without reading", that may have a gap of
// their own only if the clause has one too.
func parasiteHosts(s scope) (adjuncts []*node) {
	if !s.filler.is("WHNP") {
		return nil
	}
	for _, at := range s.sites {
		n := at.host
		if clause := n.child("S"); at.place == 0 && clause != nil && clause.form() == gerund && n.is("PP", "SBAR") && n.parent.is("VP") &&
			slices.Contains([]string{"without", "before", "after", "while", "despite"}, n.firstLeaf().word) {
			adjuncts = append(adjuncts, n)
		}
	}
	return adjuncts
}
