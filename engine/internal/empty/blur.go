package empty

import "math/rand/v2"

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
