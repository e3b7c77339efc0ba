package empty

import "slices"

// markUnits gives a *U* to each sum of money that ends its noun phrase, or has only "or more" after it. MASC leaves out
// one in six, so the votes miss the rarer shapes.
func markUnits(root *node) {
	root.each(func(n *node) {
		if !n.is("NP", "NML") || n.child("$", "QP") == nil || slices.ContainsFunc(n.emptyLeaves(), func(leaf *node) bool { return leaf.kind == unit }) {
			return
		}
		if at, ok := endOfSum(n); ok {
			at.insert(silence("NP", unit).children[0])
		}
	})
}

// endOfSum returns the site after the number in "$5", "over $5 million" and "$5 or more", but not in "a $5 bill".
func endOfSum(phrase *node) (site, bool) {
	var words []*node
	for _, c := range phrase.overt {
		switch {
		case c.is("QP"):
			words = append(words, c.overtLeaves()...)
		case !c.isPunctuation():
			words = append(words, c)
		}
	}
	if last := len(words) - 1; last > 1 && words[last-1].word == "or" && words[last].is("JJR", "RBR") {
		words = words[:last-1]
	}
	if len(words) == 0 || !words[len(words)-1].is("CD") || !slices.ContainsFunc(words, func(w *node) bool { return w.is("$") }) {
		return site{}, false
	}
	end := words[len(words)-1]
	for end.parent != phrase && len(after(end)) == 0 {
		end = end.parent
	}
	return site{end.parent, end.place + 1}, true
}
