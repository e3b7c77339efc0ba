package carry

import (
	"cmp"

	"github.com/lacuna/lacuna/engine/syntax"
)

// apart returns a copy of tree that shares no index with other.
func apart(tree, other *syntax.Node) *syntax.Node {
	highest := 0
	for node := range other.All() {
		highest = max(highest, node.Index, node.Gapping)
	}
	tree = tree.Clone()
	eachIndex(tree, func(index *int) { *index += highest })
	return tree
}

func eachIndex(tree *syntax.Node, visit func(*int)) {
	for node := range tree.All() {
		for _, index := range []*int{&node.Index, &node.Gapping} {
			if *index != 0 {
				visit(index)
			}
		}
	}
}

// relink finds the antecedent of each gap that came from one tree while the phrase that it stands for came from the other.
func (m *merger) relink() {
	tree := takeApart(m.Tree)
	for gap := range m.Tree.All() {
		if !gap.IsEmpty() || gap.Index == 0 || tree.bearer(gap.Index) != nil {
			continue
		}
		source, byHand := m.own, true
		if source.bearer(gap.Index) == nil {
			source, byHand = m.fresh, false
		}
		was := source.bearer(gap.Index)
		if was == nil {
			continue
		}
		if heir := tree.like(was.Label, source.spans[was]); heir != nil {
			heir.Index = cmp.Or(heir.Index, gap.Index)
			gap.Index = heir.Index
		} else if byHand {
			m.Dropped = append(m.Dropped, "the link of "+m.own.gapName(tree.spans[gap].Start))
		}
	}
}

// like returns the phrase over a span that has the label or, failing that, the outermost one that has words.
func (p parts) like(label string, span syntax.Span) *syntax.Node {
	var best *syntax.Node
	for node := range p.root.All() {
		switch {
		case node.IsLeaf() || node == p.root || p.spans[node] != span:
		case node.Label == label:
			return node
		case best == nil && !isSilent(span):
			best = node
		}
	}
	return best
}

// renumber counts the indices from 1, and drops any that ties nothing together.
func renumber(tree *syntax.Node) {
	uses, numbers := map[int]int{}, map[int]int{}
	eachIndex(tree, func(index *int) { uses[*index]++ })
	eachIndex(tree, func(index *int) {
		if uses[*index] > 1 && numbers[*index] == 0 {
			numbers[*index] = len(numbers) + 1
		}
		*index = numbers[*index]
	})
}
