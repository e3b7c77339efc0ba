package parser

import "github.com/lacuna/lacuna/engine/syntax"

// Strain is the surprise, in nats, of the network at the tags and brackets of a tree decoded from the chart.
// It is near zero for an ordinary sentence, and grows with each choice that the network made unwillingly.
func (c *Chart) Strain(tree *syntax.Node) (strain float32) {
	tree = c.asChosen(tree)
	bracketed, tags := map[syntax.Span]bool{}, tree.Words()
	for node, span := range tree.Spans() {
		bracketed[span] = bracketed[span] || node != tree && !node.IsLeaf()
	}
	weighed := map[syntax.Span]bool{}
	for _, it := range c.items {
		belief := it.belief
		switch {
		case it.chain == noPhrase && c.model.labels.tags.names[it.name] == tags[it.Start].Label:
		case it.chain == noPhrase || weighed[it.Span]:
			continue
		case !bracketed[it.Span]:
			belief = 1 - belief
		}
		weighed[it.Span] = weighed[it.Span] || it.chain != noPhrase
		strain -= log(max(belief, leastProbability))
	}
	return strain
}
