package parser

import "github.com/lacuna/lacuna/engine/syntax"

// Functions returns the likeliest function tags for the phrases of any tree of the sentence.
// A silent phrase gets none, and nor does one whose label the network lacks.
func (m *Model) Functions(s Sentence, tree *syntax.Node) map[*syntax.Node][]string {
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
		for i, guess := range variantNodes(m.labels.variants.names[variants[likeliest(p.odds)]]) {
			functions[nodes[i]] = guess.Functions
		}
	}
	return functions
}
