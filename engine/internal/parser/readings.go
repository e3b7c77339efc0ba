package parser

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// Each doubt costs a decode, and some a run of the network, so only the greatest are tried.
const mostDoubts, mostRuns = 60, 12

// Readings returns at most count trees, of which no two make the same words depend on each other. The first is that of
// [Chart.Decode]. Each of the others goes against it on one tag or phrase, the most doubtful first,
// and is kept only if all that it changes is a common way to build a phrase.
func (c *Chart) Readings(candidates []syntax.Candidate, count int) []*syntax.Node {
	first := c.Decode(candidates)
	trees, seen := []*syntax.Node{first}, [][]int{governors(first)}
	runs := 0
	for _, d := range c.doubts(first) {
		if len(trees) == count {
			break
		}
		chart := c
		if d.told != (syntax.Constraint{}) {
			if runs++; runs > mostRuns {
				continue
			}
			chart = c.model.score(c.sentence, append(slices.Clip(c.constraints), d.told), Dropout{}, nil)
		}
		tree := chart.pushed(d, candidates)
		places := governors(tree)
		if c.model.common.cover(tree, first) && !slices.ContainsFunc(seen, func(p []int) bool { return slices.Equal(p, places) }) {
			trees, seen = append(trees, tree), append(seen, places)
		}
	}
	return trees
}

// A doubt is one choice that could have gone the other way. A new tag or span is told to the network as a
// constraint. The network cannot be told against a phrase, or a label, so those are pushed in the chart.
type doubt struct {
	probability float32
	told        syntax.Constraint
	// push is added to the span's items of this chain, or to all its phrases if that is noPhrase.
	span  syntax.Span
	chain int
	push  float32
}

// A push is less than decisive, so that constraints still hold.
const pushFor, pushAgainst = decisive / 2, -decisive / 2

func (c *Chart) doubts(first *syntax.Node) []doubt {
	words, chains := first.Words(), chainsOf(first)
	doubts := slices.DeleteFunc(reattachments(first), func(d doubt) bool { return slices.ContainsFunc(c.required, d.told.Crosses) })
	for _, it := range c.items {
		d := doubt{probability: it.belief, told: syntax.Constraint{Span: it.Span}}
		switch {
		case it.chain == noPhrase:
			// Another tag of the same word class, but for a verb's, seldom changes the tree.
			tag, chosen := c.model.labels.tags.names[it.name], words[it.Start].Label
			if d.told.Tag = tag; tag == chosen || tag[0] == chosen[0] && tag[0] != 'V' {
				continue
			}
		case it.End-it.Start == 1:
			continue
		case chains[it.Span] == nil:
		case chainName(chains[it.Span], false) != c.model.labels.chains.names[it.chain]:
			d = doubt{probability: (1 - it.belief) * exp(it.score), span: it.Span, chain: it.chain, push: pushFor}
		default:
			d = doubt{probability: 1 - it.belief, span: it.Span, push: pushAgainst}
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
		if it.Span == against.span && it.chain != noPhrase && (it.chain == against.chain || against.chain == noPhrase) {
			d.own[i] += against.push
		}
	}
	_, choice := d.best()
	return d.tree(choice)
}

// reattachments moves each modifier at the end of a verb phrase into the phrase before it, or out of the clause
// that it ends. The network may give such a reading no chance at all, but a syntax class wants to see it.
func reattachments(tree *syntax.Node) (doubts []doubt) {
	spanOf := maps.Collect(tree.Spans())
	regroup := func(old *syntax.Node, end int) {
		const probability = 0.05
		told := syntax.Constraint{Span: syntax.Span{Start: spanOf[old].Start, End: end}}
		d := doubt{probability: probability, told: told}
		if old.IsClause() {
			d.span, d.push = spanOf[old], pushAgainst
		}
		doubts = append(doubts, d)
	}
	isModifier := func(n *syntax.Node) bool { return n.Label == "PP" || n.Label == "ADVP" || n.Has("TMP") }
	for node := range tree.All() {
		count := len(node.Children)
		if node.Label != "VP" || count < 2 {
			continue
		}
		before, last := node.Children[count-2], node.Children[count-1]
		if isModifier(last) && (before.IsClause() || before.Label == "NP" && last.Label == "PP") {
			regroup(before, spanOf[last].End)
		}
		for inner := last; last.IsClause() && !inner.IsLeaf(); inner = inner.Children[len(inner.Children)-1] {
			if isModifier(inner) && spanOf[inner].Start > spanOf[last].Start {
				regroup(last, spanOf[inner].Start)
			}
		}
	}
	return doubts
}

// governors gives each word the place of the word that it depends on. Punctuation and the main verb have -1.
func governors(tree *syntax.Node) []int {
	spanOf := maps.Collect(tree.Spans())
	places := slices.Repeat([]int{-1}, spanOf[tree].End)
	for node := range tree.All() {
		head := grammar.HeadWord(node)
		for _, child := range node.Children {
			if word := grammar.HeadWord(child); word != head && !isPunctuation(word) {
				places[spanOf[word].Start] = spanOf[head].Start
			}
		}
	}
	return places
}
