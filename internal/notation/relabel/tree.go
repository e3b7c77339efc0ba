package relabel

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/tree"
)

// Tree returns the tree. Its items are phrases, folds, tags, words and gaps.
func (s *Sheet) Tree() figure.View {
	v := figure.View{Items: s.subtree(s.record.Root)}
	if !s.verbatim {
		v.Items = s.pairMarks(v.Items)
	}
	for _, g := range s.record.Gaps {
		from, to := s.shown[g.Leaf], s.shown[s.style.Antecedent(g)]
		if from != nil && to != nil && !slices.Equal(to.Leaves(), []*figure.Item{from}) {
			v.Links = append(v.Links, figure.Link{Gap: from, Antecedent: to, Control: g.IsControlled()})
		}
	}
	return v
}

// subtree returns what stands in a node's place: nothing, one item, or the items of its children.
func (s *Sheet) subtree(n *tree.Node) []*figure.Item {
	if n.IsLeaf() {
		return s.tagged(n)
	}
	var children []*figure.Item
	for _, child := range n.Children {
		children = append(children, s.subtree(child)...)
	}
	name := s.style.Phrase(n)
	if len(children) == 0 || n.Is(tree.Root, tree.None) || name.Text == "" && n.Label != "" && s.indices[n] == "" {
		return children
	}
	// A phrase that bears an index cannot give way to its children.
	name.Text = cmp.Or(name.Text, glossary.Category(n.Label).Name)
	item := Item(figure.Phrase, n, name)
	item.Index, item.Unsure, item.Children = s.indices[n], n.Source.Unsure, children
	if c := s.record.Clause(n); c != nil && c.Node == n && s.style.Phrase(c.Body).Text == "" {
		item.Unsure = c.Unsure
	}
	if slices.Contains(s.options.Folded, n.Number) {
		item.Kind, item.Children = figure.Fold, item.Leaves()
	}
	s.shown[n] = item
	return []*figure.Item{item}
}

func (s *Sheet) tagged(n *tree.Node) []*figure.Item {
	leaf := s.leaf(n)
	if leaf == nil {
		return nil
	}
	name := s.style.Tag(n)
	if name.Text == "" || name.Text == syntax.None || n.Is(tree.Root, tree.XX) || s.options.HideTags && !name.Needed {
		return []*figure.Item{leaf}
	}
	tag := Item(figure.Tag, n, name)
	tag.Children = []*figure.Item{leaf}
	return []*figure.Item{tag}
}
