package empty

import "github.com/lacuna/lacuna/engine/syntax"

// write returns the finished tree. The input's indices stay, and new antecedents take the free numbers in pre-order.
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
	root.each(func(n *node) {
		if n.out.Index == 0 && antecedents[n] {
			for taken[next] {
				next++
			}
			n.out.Index, taken[next] = next, true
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
