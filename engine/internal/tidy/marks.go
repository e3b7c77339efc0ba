package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyOpeningMarks takes a comma or a closing quotation mark out of the phrase that it opens, since it ends what went before.
// Other rules look for it between the phrases. A parenthesis keeps its own.
func tidyOpeningMarks(root, n *syntax.Node) {
	if n == root {
		return
	}
	for i := 1; i < len(n.Children); i++ {
		if mark := shedOpeningMark(n.Children[i]); mark != nil {
			n.Children = slices.Insert(n.Children, i, mark)
		}
	}
}

// shedOpeningMark removes such a mark from a phrase and returns it, or nil.
func shedOpeningMark(n *syntax.Node) *syntax.Node {
	if n.IsLeaf() || n.Label == string(tree.PRN) {
		return nil
	}
	mark := n.Children[0]
	if len(n.Children) == 1 || mark.Label != string(tree.Comma) && !isCloseQuote(mark) {
		return shedOpeningMark(mark)
	}
	n.Children = n.Children[1:]
	if inner := n.Children[0]; isVerbPhrase(n) && len(n.Children) == 1 && !inner.IsLeaf() {
		*n = *inner
	}
	undouble(n)
	return mark
}

// tidyOpeningQuote takes an opening quotation mark out of a clause's first phrase, if its partner stands after that phrase.
func tidyOpeningQuote(n *syntax.Node) {
	if !n.IsClause() || !slices.ContainsFunc(n.Children, isCloseQuote) {
		return
	}
	first := n.Children[0]
	if len(first.Children) > 1 && first.Children[0].Label == string(tree.OpenQuote) && !slices.ContainsFunc(first.Words(), isCloseQuote) {
		n.Children, first.Children = slices.Insert(n.Children, 0, first.Children[0]), first.Children[1:]
		undouble(first)
	}
}

func isCloseQuote(n *syntax.Node) bool { return n.Label == string(tree.CloseQuote) }
