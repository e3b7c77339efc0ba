package parser

import (
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
)

// A Reading is what the network can add to a tree that it did not make.
type Reading struct {
	// Functions has the likeliest function tags of each phrase. A silent one has none, and nor has one whose label the network lacks.
	// They are not to be changed.
	Functions map[*syntax.Node][]string
	// States are as from [Model.States].
	States kernel.Matrix
}

// Read takes any tree of the sentence.
func (m *Model) Read(s Sentence, tree *syntax.Node) Reading {
	p := m.encoded(s, Dropout{}, nil)
	defer m.passes.Put(p)
	functions, hidden := map[*syntax.Node][]string{}, make([]float32, m.net.Span)
	for span, nodes := range chainsOf(tree) {
		variants := m.labels.variantsOf[m.labels.phrase(nodes).chain]
		if span.Start == span.End || len(variants) == 0 {
			continue
		}
		p.span(hidden, span)
		p.odds = m.net.variantOdds(p.odds[:0], hidden, variants)
		for i, guess := range m.labels.nodesOf[variants[likeliest(p.odds)]] {
			functions[nodes[i]] = guess.Functions
		}
	}
	return Reading{functions, p.states()}
}
