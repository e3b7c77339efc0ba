package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyOfForHave makes an auxiliary of the "of" in "should of known", which is how "should've" is often spelled.
func tidyOfForHave(n *syntax.Node) {
	if !isVerbPhrase(n) || n.Children[0].Label != string(tree.MD) {
		return
	}
	at := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return tree.Fold(c.Words()[0].Word) == "of" })
	if at < 1 || slices.ContainsFunc(n.Children[1:at], func(c *syntax.Node) bool { return c.Label != string(tree.RB) && c.Label != string(tree.ADVP) }) {
		return
	}
	rest := n.Children[at:]
	if first := rest[0]; !first.IsLeaf() {
		rest = slices.Concat(first.Children, rest[1:])
	}
	if len(rest) < 2 || !rest[0].IsLeaf() || !isVerbPhrase(rest[1]) {
		return
	}
	if verb := rest[1].Words()[0]; verb.Label == string(tree.VBN) || verb.Label == string(tree.VBD) {
		rest[0].Label, verb.Label = string(tree.VB), string(tree.VBN)
		n.Children = append(n.Children[:at], asPhrase(tree.VP, rest))
	}
}
