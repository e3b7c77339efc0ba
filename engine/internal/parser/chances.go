package parser

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A Chance is the network's probability that a tree is right about a span.
type Chance struct {
	syntax.Span
	Right float32
}

// Chances has those of a tree's tags, of each span's label or its having none, and of each span's being a clause or not.
// Spans that the chart leaves out are all but certain.
type Chances struct{ Tags, Phrases, Clauses []Chance }

// Chances weighs a tree that was decoded from the chart. Clauses that trim gives the same span are one.
func (c *Chart) Chances(tree *syntax.Node, trim func(syntax.Span) syntax.Span) (chances Chances) {
	tree = c.asChosen(tree)
	labels, words, chains := c.model.labels, tree.Words(), chainsOf(tree)
	phrases, clauses, chosen := map[syntax.Span]float32{}, map[syntax.Span]float32{}, map[syntax.Span]bool{}
	for i, it := range c.items {
		if it.chain == noPhrase {
			if labels.tags.names[it.name] == words[it.Start].Label {
				chances.Tags = append(chances.Tags, Chance{it.Span, it.belief})
			}
			continue
		}
		if nodes := chains[it.Span]; nodes == nil {
			phrases[it.Span] = 1 - it.belief
		} else if labels.chains.names[it.chain] == chainName(nodes, false) {
			phrases[it.Span] = it.chance
			chosen[trim(it.Span)] = chosen[trim(it.Span)] || c.model.rules.clauses[it.name]
		}
		// The variants of a chain are adjacent, and each has the chance of the whole chain.
		if repeat := i > 0 && c.items[i-1].Span == it.Span && c.items[i-1].chain == it.chain; !repeat && c.model.rules.clauses[it.name] {
			clauses[trim(it.Span)] += it.chance
		}
	}
	for span, chance := range clauses {
		if clauses[span] = min(chance, 1); !chosen[span] {
			clauses[span] = 1 - clauses[span]
		}
	}
	chances.Phrases, chances.Clauses = inOrder(phrases), inOrder(clauses)
	return chances
}

func inOrder(rights map[syntax.Span]float32) (chances []Chance) {
	for span, right := range rights {
		chances = append(chances, Chance{span, right})
	}
	slices.SortFunc(chances, func(a, b Chance) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return chances
}
