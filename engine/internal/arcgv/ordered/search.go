package ordered

import (
	"maps"
	"math"
	"slices"
)

// A search is the weak learner (section 3.2). It enumerates subtrees by rightmost extension, which reaches each
// exactly once, and leaves a branch when a bound shows that no subtree in it can beat the best. What it has
// enumerated it keeps for later rounds.
type search struct {
	// entries are the nodes of all trees, end to end.
	entries []entry
	labels  []string
	root    *pattern
	// maxNodes and minSupport bound the subtrees.
	maxNodes, minSupport int

	// weights holds y*d for each tree, and balance their sum.
	weights []float64
	balance float64
	// drift is at least the logarithm of the factor by which any weight has changed, up or down, since the first round.
	drift float64
	best  *pattern
	edge  float64
	// visited counts the subtrees that were weighed.
	visited int
}

type entry struct {
	label, tree int32
	// parent is -1 at a root, and after is the position that follows the node's descendants.
	parent, after int32
}

// A pattern is a subtree in the enumeration.
type pattern struct {
	subtree Tree
	// holders lists the trees in which it occurs.
	holders []int32
	// rightmost lists the entries that its last node can match, until it has been extended.
	rightmost  []int32
	extensions []*pattern
	// positive and negative sum d over the holders of each class, as it was at this drift.
	positive, negative, drift float64
	weighed                   bool
}

func newSearch(trees []Tree, maxNodes, minSupport int) *search {
	s := &search{maxNodes: maxNodes, minSupport: minSupport, root: &pattern{}}
	numbers := map[string]int32{}
	for i, t := range trees {
		start := len(s.entries)
		var path []int32
		for j, n := range t {
			if _, known := numbers[n.Label]; !known {
				numbers[n.Label], s.labels = int32(len(s.labels)), append(s.labels, n.Label)
			}
			parent := int32(-1)
			if path = append(path[:n.Depth], int32(start+j)); n.Depth > 0 {
				parent = path[n.Depth-1]
			}
			s.entries = append(s.entries, entry{numbers[n.Label], int32(i), parent, int32(start + t.after(j))})
			s.root.rightmost = append(s.root.rightmost, int32(start+j))
		}
		s.root.holders = append(s.root.holders, int32(i))
	}
	return s
}

// run returns the subtree whose stump has the largest edge, and the edge of the stump that says yes where it occurs.
// No weight has changed since the last run by a factor of more than exp(drift).
func (s *search) run(weights []float64, drift float64) (*pattern, float64) {
	s.weights, s.balance, s.drift = weights, 0, s.drift+drift
	for _, w := range weights {
		s.balance += w
	}
	s.best, s.edge = s.root, s.balance
	s.descend(s.root)
	return s.best, s.edge
}

func (s *search) descend(p *pattern) {
	if p.rightmost != nil {
		s.extend(p)
	}
	// All extensions are weighed before any is entered, so that the bound is tight early.
	for _, e := range p.extensions {
		if s.mayWin(e) {
			s.weigh(e)
		}
	}
	for _, e := range p.extensions {
		if len(e.subtree) < s.maxNodes && s.mayLeadToWinner(e) {
			s.descend(e)
		}
	}
}

// mayWin reports whether a pattern's edge can have grown past the best since it was last weighed.
func (s *search) mayWin(p *pattern) bool {
	growth := math.Exp(s.drift - p.drift)
	most := max(2*(p.positive*growth-p.negative/growth)-s.balance, 2*(p.negative*growth-p.positive/growth)+s.balance)
	return !p.weighed || most > math.Abs(s.edge)
}

// mayLeadToWinner bounds the edges of a pattern's supertrees: at best one keeps the holders of one class and no others.
func (s *search) mayLeadToWinner(p *pattern) bool {
	exceeds := func() bool {
		growth := math.Exp(s.drift - p.drift)
		return max(2*p.positive*growth-s.balance, 2*p.negative*growth+s.balance) > math.Abs(s.edge)
	}
	if exceeds() && p.drift < s.drift {
		s.weigh(p)
	}
	return exceeds()
}

func (s *search) weigh(p *pattern) {
	s.visited++
	var sum, mass float64
	for _, tree := range p.holders {
		sum += s.weights[tree]
		mass += math.Abs(s.weights[tree])
	}
	p.positive, p.negative, p.drift, p.weighed = (mass+sum)/2, (mass-sum)/2, s.drift, true
	if edge := 2*sum - s.balance; math.Abs(edge) > math.Abs(s.edge) {
		s.best, s.edge = p, edge
	}
}

// extend finds every way to add a last node to p: under its last node, or after any node on the way up from that.
func (s *search) extend(p *pattern) {
	found := map[int64][]int32{}
	add := func(depth int, at int32) {
		key := int64(depth)<<32 | int64(s.entries[at].label)
		found[key] = append(found[key], at)
	}
	for _, at := range p.rightmost {
		if len(p.subtree) == 0 {
			add(0, at)
			continue
		}
		from := at + 1
		for depth := p.subtree[len(p.subtree)-1].Depth + 1; depth > 0; depth-- {
			for ; from < s.entries[at].after; from = s.entries[from].after {
				add(depth, from)
			}
			at = s.entries[at].parent
		}
	}
	p.rightmost = nil
	for _, key := range slices.Sorted(maps.Keys(found)) {
		slices.Sort(found[key])
		e := &pattern{rightmost: slices.Compact(found[key])}
		for _, at := range e.rightmost {
			if tree := s.entries[at].tree; len(e.holders) == 0 || e.holders[len(e.holders)-1] != tree {
				e.holders = append(e.holders, tree)
			}
		}
		if len(e.holders) < s.minSupport {
			continue
		}
		if e.subtree = append(slices.Clip(p.subtree), Node{s.labels[int32(key)], int(key >> 32)}); len(e.subtree) == s.maxNodes {
			e.rightmost = nil
		}
		p.extensions = append(p.extensions, e)
	}
}
