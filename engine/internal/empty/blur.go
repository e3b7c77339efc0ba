package empty

import (
	"math/rand/v2"
	"slices"
)

// confusedTags pairs each tag with the one that a tagger most often gives in its place.
var confusedTags = map[string]string{"VBN": "VBD", "VBD": "VBN", "VB": "VBP", "VBP": "VB"}

// blur makes a gold tree more like a parser's. With the chance noise, a phrase loses its function tags and a verb
// gets the wrong tag. If bare is set, no overt phrase keeps its function tags.
func blur(root *node, bare bool, noise float64, random *rand.Rand) {
	root.each(func(n *node) {
		if n.silent() {
			return
		}
		unlucky := random.Float64() < noise
		if bare || unlucky {
			n.functions = nil
		}
		if tag, ok := confusedTags[n.label]; ok && unlucky {
			n.label = tag
		}
		// Most parsers never put a lone NP over an expletive "it".
		if bare && n.hasSilent(expletive) && n.children[0].is("NP") && !n.children[0].silent() && random.IntN(2) == 0 {
			n.children = append(n.children[0].children, n.children[1:]...)
		}
	})
	root.measure(0)
}

// hideDisplacement makes a gold tree as a parser would that missed its extraposition and its shared phrases,
// and reports whether it had any.
func hideDisplacement(root *node) (changed bool) {
	for _, leaf := range root.emptyLeaves() {
		gap, phrase := leaf.outermost(), leaf.antecedent
		switch host := gap.parent; {
		case phrase == nil || host == nil:
		case leaf.kind == extraposed && len(host.overt) == 1 && host.children[0].is(host.label) && !host.children[0].isLeaf():
			host.children, changed = append(host.children[0].children, host.children[1:]...), true
		case leaf.kind == shared && !phrase.silent() && phrase.previous() != nil && phrase.previous().dominates(gap) && gap == host.children[len(host.children)-1]:
			siblings := phrase.parent.children
			from, to := slices.Index(siblings, phrase.previous())+1, slices.Index(siblings, phrase)+1
			if gap.start == phrase.previous().end {
				host.children, changed = slices.Concat(host.children[:len(host.children)-1], siblings[from:to]), true
				phrase.parent.children = slices.Delete(siblings, from, to)
			}
		}
		root.measure(0)
	}
	return changed
}
