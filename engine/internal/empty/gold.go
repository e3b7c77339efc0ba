package empty

import "slices"

// A gold tree has had its empty nodes taken out, and remembers them.
type gold struct {
	root *node
	// local holds the empty nodes that fill is to insert, and gaps the traces of each filler.
	local map[site]*node
	gaps  map[*node][]hiddenGap
	// traces holds the *ICH* of each stray, once separateStrays has taken it from local.
	traces map[*node]hiddenGap
	// links holds the antecedent of each empty leaf that has one, or nil if a parser's tree lacks it.
	links map[*node]*node
}

type hiddenGap struct {
	site
	phrase, leaf *node
}

// hide takes the empty nodes out of a tree. Of several that are not traces at one site, it remembers the first.
func hide(root *node) gold {
	g := gold{root, map[site]*node{}, map[*node][]hiddenGap{}, map[*node]hiddenGap{}, map[*node]*node{}}
	var phrases []*node
	root.each(func(n *node) {
		n.given, n.bound = false, false
		if n.antecedent != nil {
			g.links[n], n.antecedent = n.antecedent, nil
		}
		if n.silent() && n.parent != nil && len(n.parent.overt) > 0 {
			phrases = append(phrases, n)
		}
	})
	for _, n := range phrases {
		at, leaves := site{n.parent, n.place}, n.emptyLeaves()
		i := slices.IndexFunc(leaves, func(leaf *node) bool { return leaf.kind == trace })
		switch {
		case i >= 0 && g.links[leaves[i]] == nil:
		case i >= 0 && !g.links[leaves[i]].dominates(n):
			filler := g.links[leaves[i]]
			g.gaps[filler] = append(g.gaps[filler], hiddenGap{at, n, leaves[i]})
		case g.local[at] == nil:
			g.local[at] = n
		}
		n.detach()
	}
	return g
}

// separateStrays leaves it to placeTrace to put back each *ICH* that it can.
func (g gold) separateStrays() gold {
	for _, s := range strays(g.root) {
		for _, at := range s.origins {
			if n := g.local[at]; n != nil && n.head.kind == extraposed && g.links[n.head] == s.node {
				g.traces[s.node] = hiddenGap{at, n, n.head}
				delete(g.local, at)
			}
		}
	}
	return g
}

func (g gold) placeTrace(s stray) {
	if gap, ok := g.traces[s.node]; ok {
		gap.insert(gap.phrase)
		gap.leaf.linkTo(s.node)
	}
}

func (g gold) isGap(filler *node, s site) bool {
	return slices.ContainsFunc(g.gaps[filler], func(h hiddenGap) bool { return h.site == s })
}

func (g gold) fill(s site) {
	if n := g.local[s]; n != nil {
		s.insert(n)
	}
}

func (g gold) placeGaps(filler *node) {
	for _, gap := range g.gaps[filler] {
		gap.insert(gap.phrase)
		gap.leaf.linkTo(filler)
	}
}

func (g gold) link(leaf *node) {
	if antecedent := g.links[leaf]; antecedent != nil {
		leaf.linkTo(antecedent)
	}
}
