// Package doubt gives the chance that a clause or an empty node of an analysis is wrong, and marks the likeliest place.
// Start from [Weigh], and from [Train] to make a model.
package doubt

import (
	"math"

	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// Evidence is what the stages know of how narrowly they chose.
type Evidence struct {
	tree      *tree.Tree
	chances   parser.Chances
	decisions []empty.Decision
	// disputes counts the clauses that only one of the tree and the splitter has.
	disputes int
}

// Weigh gathers the evidence on a tree decoded from the chart, whose empty nodes have been recovered.
// The splitter's clauses are nil if it did not run, or found none.
func Weigh(chart *parser.Chart, overt *syntax.Node, recovered empty.Result, splitter []syntax.Span) Evidence {
	e := Evidence{tree: tree.New(recovered.Tree), decisions: recovered.Decisions}
	e.chances = chart.Chances(overt, e.trim)
	if splitter == nil {
		return e
	}
	const ofTree, ofSplitter = 1, 2
	owners := map[syntax.Span]int{}
	for _, n := range e.tree.Nodes {
		if n.IsClause() && !n.Silent() {
			owners[e.trim(n.Span)] |= ofTree
		}
	}
	for _, span := range splitter {
		owners[e.trim(span)] |= ofSplitter
	}
	for _, owner := range owners {
		if owner != ofTree|ofSplitter {
			e.disputes++
		}
	}
	return e
}

// trim takes the punctuation off a span's ends, since no one would call a clause wrong for that.
func (e Evidence) trim(s syntax.Span) syntax.Span {
	for s.End-s.Start > 1 && e.tree.Words[s.Start].IsPunctuation() {
		s.Start++
	}
	for s.End-s.Start > 1 && e.tree.Words[s.End-1].IsPunctuation() {
		s.End--
	}
	return s
}

// signsVersion changes whenever a sign's meaning does.
const signsVersion = 1

// Signs are the model's inputs.
type Signs [10]float64

// Signs sums the evidence. A risk is the negative logarithm of the chance that some choices are all right.
func (e Evidence) Signs() Signs {
	risk := func(chances []parser.Chance) (sum float64) {
		for _, c := range chances {
			sum -= math.Log(max(float64(c.Right), 0.01))
		}
		return sum
	}
	var gaps, links float64
	for _, d := range e.decisions {
		if d.Outcome == empty.Linked || d.Outcome == empty.Unlinked {
			links -= math.Log(d.Chance)
		} else {
			gaps -= math.Log(d.Chance)
		}
	}
	clauses := risk(e.chances.Clauses)
	signs := Signs{clauses + gaps + links, clauses, risk(e.chances.Phrases), risk(e.chances.Tags), gaps, links}
	for i, sum := range signs {
		signs[i] = math.Log(0.003 + sum)
	}
	signs[6], signs[7] = math.Log1p(float64(e.disputes)), math.Log(float64(len(e.tree.Words)))
	signs[8], signs[9] = math.Log1p(float64(len(e.tree.Empties))), 1
	return signs
}
