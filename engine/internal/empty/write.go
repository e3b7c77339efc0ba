package empty

import "github.com/lacuna/lacuna/engine/syntax"

// write returns the finished tree. The input's indices stay, and new antecedents take the free numbers in pre-order.
// The pairs of gapping come last, since most notations do not show their numbers.
func write(root *node) *syntax.Node {
	taken, antecedents := map[int]bool{0: true}, map[*node]bool{}
	root.each(func(n *node) {
		if !n.isLeaf() && n.out.Index|n.out.Gapping != 0 {
			taken[n.out.Index], taken[n.out.Gapping] = true, true
		}
		if n.antecedent != nil {
			antecedents[n.antecedent] = true
		}
	})
	next := 0
	number := func(index *int) int {
		for ; *index == 0; next++ {
			if !taken[next] {
				*index = next
			}
		}
		return *index
	}
	root.each(func(n *node) {
		if antecedents[n] {
			number(&n.out.Index)
		}
	})
	root.each(func(n *node) {
		if n.correlate != nil {
			n.out.Gapping = number(&n.correlate.out.Gapping)
		}
	})
	return root.export()
}

func (n *node) export() *syntax.Node {
	out := n.out
	if n.antecedent != nil {
		out.Index = n.antecedent.out.Index
	} else if n.kind != "" {
		out.Index = 0
	}
	for _, c := range n.children {
		out.Children = append(out.Children, c.export())
	}
	if n.base != nil {
		base := n.base.Clone()
		base.Children, out.Children = out.Children, []*syntax.Node{base}
	}
	return &out
}
