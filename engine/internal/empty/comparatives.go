package empty

import "slices"

// linkComparisons gives "than Al" its *ICH* in "How many more figs did Jo eat than Al?". Away from its comparative,
// such a phrase has one 46 times in 48 in MASC, but the votes miss a comparative that has been fronted.
func linkComparisons(root *node) {
	root.each(func(n *node) {
		if !n.is("PP", "SBAR") || n.silent() || n.bound || n.firstLeaf().word != "than" || !n.parent.is("VP", "S", "SQ") {
			return
		}
		if origin := comparedBefore(n); origin != nil && n.previous() != nil && origin.end < n.previous().end {
			extrapose(n, origin)
		}
	})
}

// comparedBefore returns the phrase of the last comparative before n in its clause, or nil if a "than" has answered that.
func comparedBefore(n *node) *node {
	clause := enclosingClause(n.parent)
	if clause == nil {
		return nil
	}
	if clause.parent.is("SBAR", "SBARQ") {
		clause = clause.parent
	}
	var phrase *node
	clause.each(func(word *node) {
		switch {
		case !word.isLeaf() || word.start >= n.start:
		case word.word == "than":
			phrase = nil
		case word.is("JJR", "RBR"):
			phrase = word.parent
		}
	})
	if !isGradable(phrase) {
		return nil
	}
	for isGradable(phrase.parent) && !slices.ContainsFunc(phrase.parent.overt, func(c *node) bool { return c.is("PP", "S", "SBAR", "CC") }) {
		phrase = phrase.parent
	}
	return phrase
}

func isGradable(n *node) bool { return n.is("NP", "QP", "ADJP", "ADVP", "WHNP", "WHADJP", "WHADVP") }
