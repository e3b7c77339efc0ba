package doubt

import (
	"slices"

	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// marked is the doubt from which a sentence always has a place marked.
const marked = 0.35

// Mark points at the narrowest choice of a doubtful sentence. For a clause or an empty node that was nearly there,
// it marks the smallest clause around the place.
func (e Evidence) Mark(doubt float64) {
	if doubt < marked {
		return
	}
	weakest := parser.Chance{Span: e.trim(e.tree.Root.Span), Right: 1}
	for _, c := range e.chances.Clauses {
		if c.Right < weakest.Right {
			weakest = c
		}
	}
	for _, d := range e.decisions {
		if float32(d.Chance) < weakest.Right {
			weakest = parser.Chance{Span: syntax.Span{Start: d.Position, End: d.Position}, Right: float32(d.Chance)}
		}
	}
	for _, fits := range []func(*tree.Node) bool{
		(*tree.Node).IsEmpty,
		func(n *tree.Node) bool { return n.IsClause() && !n.Silent() },
		func(n *tree.Node) bool { return n.Parent == e.tree.Root },
	} {
		for _, n := range slices.Backward(e.tree.Nodes) {
			if n.Span.Contains(weakest.Span) && fits(n) {
				n.Source.Unsure = true
				return
			}
		}
	}
}
