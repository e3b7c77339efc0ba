package parser

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// Each doubt costs a decode, and some a run of the network, so only the greatest are tried.
const mostDoubts, mostRuns = 60, 12

// Readings returns at most count trees, of which no two make the same words depend on each other. The first
// is that of [Chart.Decode]. Next come trees that go against it on one tag or phrase,
// the most doubtful first. Those are kept only if all that they change is a common way to build a phrase.
func (c *Chart) Readings(candidates []syntax.Candidate, count int) (trees []*syntax.Node) {
	var seen [][]int
	offer := func(tree *syntax.Node) {
		places, chains := governors(tree), chainsOf(tree)
		if len(trees) < count && !slices.ContainsFunc(seen, func(p []int) bool { return slices.Equal(p, places) }) &&
			!slices.ContainsFunc(c.required, func(span syntax.Span) bool { return chains[span] == nil }) {
			trees, seen = append(trees, tree), append(seen, places)
		}
	}
	first := c.Decode(candidates)
	trees, seen = append(trees, first), append(seen, governors(first))
	if c.least > leastProbability {
		c = c.model.score(c.sentence, nil, leastProbability, Dropout{}, nil)
	}
	runs := 0
	for _, d := range c.doubts(first) {
		var tree *syntax.Node
		switch {
		case len(trees) >= count:
			return trees
		case d.push != 0:
			tree = c.pushed(d, candidates)
		case runs < mostRuns:
			runs++
			tree = c.model.score(c.sentence, append(slices.Clip(c.constraints), d.Constraint), leastProbability, Dropout{}, nil).Decode(candidates)
		}
		if tree != nil && c.model.common.cover(tree, first) && faults(tree, nil) <= faults(first, nil) {
			offer(tree)
		}
	}
	return trees
}

// Supposing returns the best tree under further tags, or nil if that is unsound or no whole clause.
func (c *Chart) Supposing(tags []syntax.Constraint) *syntax.Node {
	constraints := slices.Concat(c.constraints, tags)
	if c.model.check(constraints, len(c.sentence.Words)) != nil {
		return nil
	}
	if tree := c.model.constrained(c.sentence, constraints).unmended(nil); faults(tree, constraints) == 0 && tree.Children[0].IsClause() {
		return tree
	}
	return nil
}

// A doubt is one choice that could have gone the other way. A new tag or span is told to the network as a
// constraint. The network cannot be told against a phrase, or a label, so those are pushed in the chart.
type doubt struct {
	syntax.Constraint
	probability float32
	// push is added to the span's items of this chain, or to all its phrases if that is noPhrase.
	chain int
	push  float32
}

// A push is less than decisive, so that constraints still hold.
const pushFor, pushAgainst = decisive / 2, -decisive / 2

func (c *Chart) doubts(first *syntax.Node) (doubts []doubt) {
	words, chains := first.Words(), chainsOf(first)
	for _, it := range c.items {
		d := doubt{probability: it.belief, Constraint: syntax.Constraint{Span: it.Span}}
		switch {
		case it.chain == noPhrase:
			// Another tag of the same word class, but for a verb's, seldom changes the tree.
			tag, chosen := c.model.labels.tags.names[it.name], words[it.Start].Label
			if d.Tag = tag; tag == chosen || tag[0] == chosen[0] && tag[0] != 'V' {
				continue
			}
		case it.End-it.Start == 1:
			continue
		case chains[it.Span] == nil:
		case chainName(chains[it.Span], false) != c.model.labels.chains.names[it.chain]:
			d.probability, d.chain, d.push = (1-it.belief)*exp(it.score), it.chain, pushFor
		default:
			d.probability, d.push = 1-it.belief, pushAgainst
		}
		if !slices.Contains(doubts, d) {
			doubts = append(doubts, d)
		}
	}
	slices.SortStableFunc(doubts, func(a, b doubt) int { return cmp.Compare(b.probability, a.probability) })
	return doubts[:min(len(doubts), mostDoubts)]
}

func (c *Chart) pushed(against doubt, candidates []syntax.Candidate) *syntax.Node {
	d := c.newDecoder(candidates)
	for i, it := range c.items {
		if it.Span == against.Span && it.chain != noPhrase && (it.chain == against.chain || against.chain == noPhrase) {
			d.own[i] += against.push
		}
	}
	_, choice := d.best()
	return d.tree(choice)
}

// governors gives each word the place of the word that it depends on. Punctuation and the main verb have -1.
func governors(root *syntax.Node) []int {
	t := tree.New(root)
	places := slices.Repeat([]int{-1}, len(t.Words))
	for _, n := range t.Nodes[1:] {
		if word, head := n.HeadWord(), n.Parent.HeadWord(); word != head && !word.IsPunctuation() {
			places[word.Span.Start] = head.Span.Start
		}
	}
	return places
}
