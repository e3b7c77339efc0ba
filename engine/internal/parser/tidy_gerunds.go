package parser

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyGerund makes a gerund's tag and phrases agree. The word that heads the verb phrase of "Swimming is fun" is a verb,
// and "before leaving" is a prepositional phrase, though "while leaving" is a clause.
func tidyGerund(n *syntax.Node) {
	if n.IsLeaf() {
		return
	}
	switch first := n.Children[0]; {
	case n.Label == string(tree.VP) && first.Label == string(tree.NN) && strings.HasSuffix(tree.Fold(first.Word), "ing") &&
		!slices.ContainsFunc(n.Children[1:], func(c *syntax.Node) bool { return c.IsLeaf() || c.Label == string(tree.VP) }):
		first.Label = string(tree.VBG)
	case n.Label == string(tree.SBAR) && len(n.Children) == 2 && isLoneGerund(n.Children[1]) &&
		slices.Contains([]string{"before", "after", "since", "without"}, tree.Fold(first.Word)):
		n.Label, n.Children[1].Functions = string(tree.PP), []string{string(tree.NOM)}
	}
}

func isLoneGerund(clause *syntax.Node) bool {
	return clause.Label == string(tree.S) && len(clause.Children) == 1 && clause.Words()[0].Label == string(tree.VBG)
}
