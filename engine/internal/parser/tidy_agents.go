package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyAgent gives "by her boss" in "was told to leave by her boss" to the passive, since an active verb has no agent.
// It leaves that of "was told to be seen by a doctor".
func tidyAgent(n *syntax.Node) {
	if !hasParticiple(n) || lastChild(n).Label != string(tree.S) {
		return
	}
	inner := lastChild(n)
	for lastChild(inner).Label == string(tree.VP) || lastChild(inner).Label == string(tree.S) {
		if inner = lastChild(inner); hasParticiple(inner) {
			return
		}
	}
	if inner.Label != string(tree.VP) || len(inner.Children) < 2 {
		return
	}
	if agent := lastChild(inner); agent.Label == string(tree.PP) && lastChild(agent).Has(string(tree.LGS)) {
		inner.Children, n.Children = inner.Children[:len(inner.Children)-1], append(n.Children, agent)
	}
}

func hasParticiple(n *syntax.Node) bool {
	return n.Label == string(tree.VP) && slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.Label == string(tree.VBN) })
}

func lastChild(n *syntax.Node) *syntax.Node { return n.Children[len(n.Children)-1] }
