package tidy

import (
	"cmp"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Undouble makes one phrase of two of a kind that hold just the same. The network doubles a phrase where it expects an empty
// node beside the inner one, as in "[[It] *EXP*] is hard to say", so call this once the empty nodes are in.
func Undouble(root *syntax.Node) {
	for n := range root.All() {
		undouble(n)
	}
}

func undouble(n *syntax.Node) {
	for isDoubled(n) {
		inner := n.Children[0]
		n.Children, n.Index = inner.Children, cmp.Or(n.Index, inner.Index)
		if len(n.Functions) == 0 {
			n.Functions = inner.Functions
		}
	}
}

func isDoubled(n *syntax.Node) bool {
	if len(n.Children) != 1 {
		return false
	}
	inner := n.Children[0]
	return !inner.IsLeaf() && inner.Label == n.Label && inner.Gapping == 0 && (inner.Index == 0 || n.Index == 0)
}
