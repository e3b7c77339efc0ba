package edit

import (
	"errors"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

func numberOf(root, n *syntax.Node) int { return slices.Index(slices.Collect(root.All()), n) }

// Unbracket removes a phrase's bracket, and leaves its children in its place. Gaps that were linked to it lose their link.
func Unbracket(root *syntax.Node, number int) (*syntax.Node, error) {
	t, n, err := open(root, number)
	switch {
	case err != nil || n.IsLeaf():
		return nil, errors.New("choose a phrase first")
	case n.Parent == t.Root && len(n.Children) > 1:
		return nil, errors.New("the sentence needs its outermost bracket")
	}
	for _, leaf := range t.Empties {
		if leaf.Antecedent == n {
			leaf.Source.Index = 0
		}
	}
	mother := n.Parent.Source
	mother.Children = slices.Replace(mother.Children, n.Place, n.Place+1, n.Source.Children...)
	return t.Root.Source, nil
}

// Parents lists the phrases that a node could be moved into without changing the order of the words:
// those that it leaves at their edge, and those that it joins at theirs.
func Parents(root *syntax.Node, number int) []int {
	_, n, err := open(root, number)
	if err != nil || len(n.Parent.Children) == 1 {
		return nil
	}
	var numbers []int
	for _, side := range []Side{Before, After} {
		// The node climbs while it is at that edge, and at each level may go down into its neighbour.
		for m := n; m.Parent.Parent != nil && isAtEdge(n, m, side); m = m.Parent {
			near := m.Before()
			if side == After {
				near = m.After()
			}
			for host := edgeOf(near, 1-side); host.Overt() && !host.IsLeaf(); host = edgeOf(host.Children, 1-side) {
				numbers = append(numbers, host.Number)
			}
			if m != n {
				numbers = append(numbers, m.Parent.Number)
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// edgeOf returns the first of the nodes, or the last, or nil.
func edgeOf(nodes []*tree.Node, side Side) *tree.Node {
	if len(nodes) == 0 {
		return nil
	}
	return nodes[(len(nodes)-1)*int(side)]
}

func isAtEdge(n, phrase *tree.Node, side Side) bool {
	if side == Before {
		return n.LeafSpan.Start == phrase.LeafSpan.Start
	}
	return n.LeafSpan.End == phrase.LeafSpan.End
}

// Move makes a node the child of one of its [Parents], and returns its new number.
// In a treebank's tree, what follows a noun is put beside the noun's own phrase, as the treebank does.
func Move(root *syntax.Node, number, parent int) (*syntax.Node, int, error) {
	t, n, err := open(root, number)
	if err != nil {
		return nil, 0, err
	}
	if !slices.Contains(Parents(root, number), parent) {
		return nil, 0, errors.New("it cannot go there without changing the order of the words")
	}
	host, home, penn := t.At(parent), n.Parent.Source, !foreign.Is(root)
	place := 0
	for _, child := range host.Children {
		if child.LeafSpan.Start < n.LeafSpan.Start {
			place++
		}
	}
	home.Children = slices.Delete(home.Children, n.Place, n.Place+1)
	if only := home.Children[0]; penn && len(home.Children) == 1 && only.Label == home.Label && !only.IsLeaf() && only.Index == 0 && only != host.Source {
		home.Children = only.Children
	}
	to := host.Source
	if penn && host.Is(tree.NP) && place == len(host.Children) && !n.IsLeaf() && host.Children[place-1].IsLeaf() {
		to.Children, place = []*syntax.Node{{Label: to.Label, Children: to.Children}}, 1
		n.Source.Functions = nil
	}
	to.Children = slices.Insert(to.Children, place, n.Source)
	n.Source.Unsure = false
	return t.Root.Source, numberOf(t.Root.Source, n.Source), nil
}

// Selected reports whether a phrase is a complement, and whether it is one that could be an adjunct as well.
func Selected(root *syntax.Node, number int) (complement, mayChoose bool) {
	r := grammar.Read(root)
	n := r.At(number)
	if n == nil || n.IsLeaf() || foreign.Is(root) {
		return false, false
	}
	complement = r.Role(n).IsComplement()
	_, err := SetSelected(root, number, !complement)
	return complement, (complement || r.Role(n).IsAdjunct()) && err == nil
}

// SetSelected makes a phrase a complement of the word before it, or an adjunct, by its function tags.
func SetSelected(root *syntax.Node, number int, complement bool) (*syntax.Node, error) {
	t, n, err := open(root, number)
	if err != nil {
		return nil, err
	}
	// Whether it says where or when does not depend on the choice.
	n.Source.Functions = slices.DeleteFunc(n.Source.Functions, func(f string) bool {
		return tree.Function(f) != tree.NOM && (tree.Function(f) != tree.LOC && tree.Function(f) != tree.TMP || complement && !n.Is(tree.PP, tree.ADVP))
	})
	if !complement {
		n.Source.Functions = append(n.Source.Functions, string(tree.ADV))
	} else if n.Is(tree.PP, tree.ADVP) {
		n.Source.Functions = append(n.Source.Functions, string(tree.CLR))
	}
	n.Source.Unsure = false
	r := grammar.Read(t.Root.Source)
	if role := r.Role(r.At(number)); complement && !role.IsComplement() || !complement && !role.IsAdjunct() {
		return nil, errors.New("a phrase in this place cannot be that")
	}
	return t.Root.Source, nil
}

// takeCategory gives the phrase that a trace fills the category of its antecedent.
func takeCategory(leaf, antecedent *tree.Node) {
	holder, name := leaf.Parent, antecedent.Source.Label
	if len(holder.Children) > 1 || leaf.IsGap(tree.PRO, "PRO") || holder.Parent == nil {
		return
	}
	if antecedent.IsWh() {
		name = name[len("WH"):]
	}
	if name == string(tree.S) && holder.Is(tree.SBAR) {
		return
	}
	holder.Source.Label = name
}
