package tidy

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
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

// tidyDoubledClause makes one clause of two that differ only by their fringe: any that differ by marks, as a quotation's may, and
// "never to speak", "all the while smiling" and "Come on, Jo". It leaves "Perhaps [he left]", which has a tense.
func tidyDoubledClause(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isS)
	if !isS(n) || at < 0 || len(n.Children) == 1 {
		return
	}
	inner, onlyMarks := n.Children[at], true
	for i, c := range n.Children {
		if i != at && !isFringe(c) && (i > 0 || !isCoordinator(c)) {
			return
		}
		onlyMarks = onlyMarks && (i == at || isPunctuation(c))
	}
	// In "just to see" the two brackets may differ in function.
	oneFunction := len(inner.Functions) == 0 || slices.Equal(inner.Functions, n.Functions) || at == 1 && len(n.Children) == 2
	if !onlyMarks && (!oneFunction || !isLonePredicate(inner)) {
		return
	}
	if onlyMarks && len(n.Functions) == 0 || inner.Has(string(tree.IMP)) && inner.Has(string(tree.TPC)) {
		n.Functions = inner.Functions
	}
	n.Children = slices.Replace(n.Children, at, at+1, inner.Children...)
}

// isFringe accepts a mark, an adverb, an address and a noun phrase of time.
func isFringe(n *syntax.Node) bool {
	return isPunctuation(n) || isAdverb(n) || n.Has(string(tree.VOC)) || n.Label == string(tree.NP) && n.Has(string(tree.TMP))
}

// isLonePredicate accepts the clauses "to speak" and "happy", which have neither a subject nor a tense.
func isLonePredicate(clause *syntax.Node) bool {
	only := clause.Children[0]
	return len(clause.Children) == 1 && (isPredicate(only) || isVerbPhrase(only) && !isFinite(clause))
}
