package parser

import (
	"math"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	// decisive is more than a tree can gain or lose by one phrase.
	decisive = 1000
	// A phrase whose span has less belief than this is marked as unsure.
	sureBelief = 0.7
)

// Decode returns the tree with the highest score, exactly. Candidates, if not nil, are the clause
// splitter's, and their confidences are added to the scores of clauses.
func (c *Chart) Decode(candidates []syntax.Candidate) *syntax.Node {
	c.last.unmended = c.choose(candidates)
	c.last.tree = c.last.unmended()
	mend(c.last.tree, c.constraints)
	return c.last.tree
}

func (c *Chart) unmended(candidates []syntax.Candidate) *syntax.Node { return c.choose(candidates)() }

// choose finds the best tree, and returns a function that builds it afresh.
func (c *Chart) choose(candidates []syntax.Candidate) func() *syntax.Node {
	d := c.likely().newDecoder(candidates)
	_, choice := d.best()
	return func() *syntax.Node { return d.tree(choice) }
}

// asChosen returns the tree that was decoded last as it stood before rules mended it, since the network has no say
// in those. It returns any other tree itself.
func (c *Chart) asChosen(tree *syntax.Node) *syntax.Node {
	if tree == c.last.tree {
		return c.last.unmended()
	}
	return tree
}

// likely returns the chart without the phrases that only other readings have a use for. Every word keeps its tags.
func (c *Chart) likely() *Chart {
	const leastScore = -3.5
	likely := *c
	likely.items = slices.DeleteFunc(slices.Clone(c.items), func(it item) bool {
		return it.chain != noPhrase && it.score < leastScore && c.need(it.Span) == 0
	})
	return &likely
}

// A decoder finds the best tree of a chart. A tree's score is the sum of its items' own scores and its seams',
// less what the rules charge for each child in its place.
type decoder struct {
	*Chart
	// own, inside and path run parallel to the items: each one's own score, that of its best subtree,
	// and the best run of children that ends with it, under the parent being tried.
	own, inside []float32
	path        []link
	// endings[i] is the first item that ends at or after i.
	endings []int
	// symbols names each item as a child.
	symbols []int
}

// A link is the score of a run of children, and the last but one of them.
type link struct {
	score    float32
	previous int
}

// A subtree is an item with its chosen children. That of ROOT has the item noItem.
type subtree struct {
	item     int
	children []subtree
}

const noItem = -1

func (c *Chart) newDecoder(candidates []syntax.Candidate) *decoder {
	count := len(c.items)
	d := &decoder{Chart: c, own: make([]float32, count), inside: make([]float32, count), path: make([]link, count), symbols: make([]int, count)}
	confidences := make(map[syntax.Span]float64, len(candidates))
	for _, candidate := range candidates {
		confidences[candidate.Span] = candidate.Confidence
	}
	for i, it := range c.items {
		for len(d.endings) <= it.End {
			d.endings = append(d.endings, i)
		}
		d.own[i], d.symbols[i] = it.score, firstTag+it.name
		if it.chain == noPhrase {
			continue
		}
		d.symbols[i] = c.model.rules.tops[it.name]
		d.own[i] += c.model.Tuning.Phrase + c.need(it.Span)
		if candidates != nil && c.model.rules.clauses[it.name] {
			d.own[i] += c.model.Tuning.Splitter * (beliefIn(it.Span, confidences) - c.model.Tuning.Neutral)
		}
	}
	d.endings = append(d.endings, count)
	return d
}

// beliefIn squashes a candidate's confidence to a probability. Boosting overstates its log odds,
// hence the gentle slope. A span that is no candidate has none.
func beliefIn(span syntax.Span, confidences map[syntax.Span]float64) float32 {
	const slope = 0.5
	if confidence, ok := confidences[span]; ok {
		return float32(1 / (1 + math.Exp(-slope*confidence)))
	}
	return 0
}

func (d *decoder) best() (float32, subtree) {
	for i, it := range d.items {
		d.inside[i] = d.own[i]
		if it.chain != noPhrase {
			d.inside[i] += d.bestChildren(i).score
		}
	}
	return d.bestChildren(noItem).score, d.unfold(noItem)
}

// bestChildren finds the best run of items that covers the span of parent, by Viterbi's algorithm.
// The run's last item is the link's previous, and path leads back from it.
func (d *decoder) bestChildren(parent int) link {
	rules := d.model.rules
	f := family{Span: d.whole(), limit: len(d.items), root: parent == noItem}
	label := rootParent
	if parent != noItem {
		f.Span, f.limit, label = d.items[parent].Span, parent, rules.bottoms[d.items[parent].name]
	}
	f.costs, f.seams = rules.costs[rules.place(label, 0):], d.seams[f.Span]
	for i := d.endings[f.Start+1]; i < f.limit; i++ {
		if it := &d.items[i]; it.Start > f.Start || it.Start == f.Start && f.takesFirst(it) {
			d.path[i] = d.reach(&f, it.Start, d.symbols[i])
			d.path[i].score += d.inside[i]
		}
	}
	return d.reach(&f, f.End, edge)
}

// A family is the place of one parent's children: they lie in its span, and are items before limit.
type family struct {
	syntax.Span
	limit int
	root  bool
	// costs are the parent's rules.
	costs []byte
	seams []float32
}

// takesFirst tells whether an item that starts with the parent can be its child. A chain over the same span cannot.
func (f *family) takesFirst(it *item) bool { return it.End < f.End || it.chain == noPhrase || f.root }

// reach returns the best run of children that ends at a fencepost, given the symbol that follows.
func (d *decoder) reach(f *family, at, next int) link {
	weight, width := d.model.Tuning.Rules*costStep, len(d.model.rules.children.names)
	if at == f.Start {
		return link{-weight * float32(f.costs[edge*width+next]), noItem}
	}
	best := link{previous: noItem}
	for i, end := d.endings[at], min(f.limit, d.endings[at+1]); i < end; i++ {
		if it := &d.items[i]; it.Start < f.Start || it.Start == f.Start && !f.takesFirst(it) {
			break
		}
		score := d.path[i].score - float32(weight*float32(f.costs[d.symbols[i]*width+next]))
		if best.previous == noItem || score > best.score {
			best = link{score, i}
		}
	}
	if at < f.End && f.seams != nil {
		best.score += float32(d.model.Tuning.Seams * f.seams[at-f.Start-1])
	}
	return best
}

func (d *decoder) unfold(item int) subtree {
	s := subtree{item: item}
	if item != noItem && d.items[item].chain == noPhrase {
		return s
	}
	// Unfolding a child overwrites the path.
	backwards := make([]int, 0, 16)
	for i := d.bestChildren(item).previous; i != noItem; i = d.path[i].previous {
		backwards = append(backwards, i)
	}
	s.children = make([]subtree, len(backwards))
	for k, i := range backwards {
		s.children[len(backwards)-1-k] = d.unfold(i)
	}
	return s
}

// tree builds the nodes of a subtree.
func (c *Chart) tree(s subtree) *syntax.Node {
	chain, unsure := rootChain, false
	if s.item != noItem {
		it := &c.items[s.item]
		if it.chain == noPhrase {
			return &syntax.Node{Label: c.model.labels.tags.names[it.name], Word: c.sentence.Words[it.Start]}
		}
		chain, unsure = c.model.labels.nodesOf[it.name], it.belief < sureBelief && c.need(it.Span) == 0
	}
	children := make([]*syntax.Node, len(s.children))
	for i, child := range s.children {
		children[i] = c.tree(child)
	}
	for i := len(chain) - 1; ; i-- {
		node := &syntax.Node{Label: chain[i].Label, Functions: slices.Clone(chain[i].Functions), Children: children, Unsure: unsure}
		if i == 0 {
			return node
		}
		children = []*syntax.Node{node}
	}
}

var rootChain = []*syntax.Node{{Label: syntax.Root}}
