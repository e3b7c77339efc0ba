package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyCompounds takes the phrases out of "do-it-yourself", so that no clause or gap is found inside a word.
func tidyCompounds(root *syntax.Node) {
	for _, n := range tree.New(root).Nodes {
		if n.IsCompoundWord() && n.Parent != nil && !n.Parent.IsCompoundWord() && slices.ContainsFunc(n.All(), tree.Labelled(tree.VP)) {
			n.Source.Children = n.Source.Words()
		}
	}
}

// tidyBrokenCompound opens the phrase that ends in the middle of "the passers-by".
func tidyBrokenCompound(n *syntax.Node) {
	if n.Label != string(tree.NP) || len(n.Children) < 3 || !isHyphen(n.Children[1]) {
		return
	}
	if first := n.Children[0]; first.Label == n.Label && len(first.Children) > 1 && first.Children[0].Label == string(tree.DT) && n.Children[2].Label != n.Label {
		n.Children = slices.Concat(first.Children, n.Children[1:])
	}
}
