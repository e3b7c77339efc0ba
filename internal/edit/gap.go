package edit

import (
	"errors"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Side is where a new gap goes.
type Side int

// The sides of a node.
const (
	Before Side = iota
	After
)

// AddGap puts an empty node of the given kind beside a node, and returns the number of its leaf.
// Beside a phrase it becomes that phrase's sister. Beside a word it climbs to where such a gap is at home:
// before a verb phrase, after an object, or in front of a clause.
func AddGap(root *syntax.Node, number int, side Side, kind string) (*syntax.Node, int, error) {
	t, node, err := open(root, number)
	if err != nil {
		return nil, 0, err
	}
	empty := tree.EmptyKind(kind)
	if node.IsLeaf() && empty != tree.Unit {
		node = climb(node, side, empty)
	}
	// The gap goes into parent, which stands under above.
	parent, above, at := node.Parent.Source, node.Parent.Parent, node.Place+int(side)
	switch {
	case empty == tree.Null && side == Before && node.Is(tree.S) && !node.Parent.Is(tree.SBAR):
		parent, above, at = wrap(node, tree.SBAR), node.Parent, 0
	case node.Parent == t.Root && node.IsLeaf():
		parent, above, at = wrap(node, tree.X), t.Root, int(side)
	case node.Parent == t.Root:
		parent, above, at = node.Source, t.Root, len(node.Children)*int(side)
	}
	leaf := &syntax.Node{Label: syntax.None, Word: kind}
	parent.Children = slices.Insert(parent.Children, at, holder(leaf, parent, above, at))
	return t.Root.Source, slices.Index(slices.Collect(t.Root.Source.All()), leaf), nil
}

func climb(node *tree.Node, side Side, kind tree.EmptyKind) *tree.Node {
	for {
		parent := node.Parent
		atEdge := node.Place == (len(parent.Children)-1)*int(side)
		home := parent.Is(tree.VP, tree.PP)
		if side == Before {
			home = parent.Is(tree.SBAR) || parent.IsClause() && kind != tree.Null
		}
		if !atEdge || home || parent.Parent == nil {
			return node
		}
		node = parent
	}
}

func wrap(node *tree.Node, label tree.Label) *syntax.Node {
	wrapper := &syntax.Node{Label: string(label), Children: []*syntax.Node{node.Source}}
	node.Parent.Source.Children[node.Place] = wrapper
	return wrapper
}

// holder returns leaf inside the phrase that its kind and its place suggest.
func holder(leaf, parent *syntax.Node, above *tree.Node, at int) *syntax.Node {
	label, functions := tree.NP, []string(nil)
	switch tree.EmptyKind(leaf.Word) {
	case tree.Unit:
		return leaf
	case tree.Null:
		if !above.Is(tree.NP, tree.ADJP) {
			return leaf
		}
		label = tree.WHNP
	case tree.Elided:
		label = tree.VP
	case tree.Extraposed, tree.Displaced:
		label = tree.SBAR
	default:
		if parent.IsClause() && !hasSubject(parent) && at < len(parent.Children) {
			functions = []string{string(tree.SBJ)}
		}
	}
	return &syntax.Node{Label: string(label), Functions: functions, Children: []*syntax.Node{leaf}}
}

func hasSubject(clause *syntax.Node) bool {
	r := grammar.Read(clause)
	return len(r.WithRole(r.Root, grammar.Subject)) > 0
}

func openGap(root *syntax.Node, number int) (*tree.Tree, *tree.Node, error) {
	t, leaf, err := open(root, number)
	if err != nil || !leaf.IsEmpty() {
		return nil, nil, errNoGap
	}
	leaf.Source.Unsure = false
	return t, leaf, nil
}

// RemoveGap deletes an empty node and the phrases that held nothing else.
// A gap that was linked to it is linked to its antecedent instead, so that a chain stays whole.
func RemoveGap(root *syntax.Node, number int) (*syntax.Node, error) {
	t, leaf, err := openGap(root, number)
	if err != nil {
		return nil, err
	}
	node := leaf
	for len(node.Parent.Children) == 1 {
		if node = node.Parent; node == t.Root {
			return nil, errLastLeaf
		}
		for _, other := range t.Empties {
			if other.Antecedent == node {
				other.Source.Index = leaf.Source.Index
			}
		}
	}
	parent := node.Parent.Source
	parent.Children = slices.Delete(parent.Children, node.Place, node.Place+1)
	dropUnusedIndex(t.Root.Source, leaf.Source.Index)
	return t.Root.Source, nil
}

// SetKind changes the type of an empty node.
func SetKind(root *syntax.Node, number int, kind string) (*syntax.Node, error) {
	t, leaf, err := openGap(root, number)
	if err != nil {
		return nil, err
	}
	leaf.Source.Word = kind
	return t.Root.Source, nil
}

// NoAntecedent stands for the antecedent of a gap that has none.
const NoAntecedent = 0

// Link co-indexes a gap with a phrase. With NoAntecedent it also keeps the grammar from supplying one.
func Link(root *syntax.Node, gap, antecedent int) (*syntax.Node, error) {
	t, leaf, err := openGap(root, gap)
	if err != nil {
		return nil, err
	}
	old := leaf.Source.Index
	leaf.Source.Index = 0
	dropUnusedIndex(t.Root.Source, old)
	holder := leaf.Holder().Source
	holder.Functions = slices.DeleteFunc(holder.Functions, func(f string) bool { return f == string(tree.ARB) })
	if antecedent == NoAntecedent {
		if Supplied(t.Root.Source, gap) != NoAntecedent && !holder.IsLeaf() {
			holder.Functions = append(holder.Functions, string(tree.ARB))
		}
		return t.Root.Source, nil
	}
	if !mayBind(t.At(antecedent), leaf) {
		return nil, errors.New("that phrase cannot be the antecedent of this gap")
	}
	phrase := t.At(antecedent).Source
	if phrase.Index == 0 {
		phrase.Index = t.FreeIndex(0)
	}
	leaf.Source.Index = phrase.Index
	takeCategory(leaf, t.At(antecedent))
	return t.Root.Source, nil
}

// Supplied returns the phrase that the grammar finds for a gap which the tree leaves unlinked, or NoAntecedent.
func Supplied(root *syntax.Node, gap int) int {
	r := grammar.Read(root)
	if g := r.Gap(r.At(gap)); g != nil && g.Leaf.Antecedent == nil && g.Antecedent != nil {
		return g.Antecedent.Number
	}
	return NoAntecedent
}

// Antecedents lists the phrases that a gap could be linked to.
func Antecedents(root *syntax.Node, gap int) []int {
	t, leaf, err := openGap(root, gap)
	if err != nil {
		return nil
	}
	var numbers []int
	for _, n := range t.Nodes {
		if mayBind(n, leaf) {
			numbers = append(numbers, n.Number)
		}
	}
	return numbers
}

// mayBind accepts, of the phrases around a gap, only a clause with words, as when "she said" interrupts a quotation.
func mayBind(n, gap *tree.Node) bool {
	return n != nil && !n.IsLeaf() && (!n.Dominates(gap) || n.IsClause() && !n.Silent())
}

func dropUnusedIndex(root *syntax.Node, index int) {
	for node := range root.All() {
		if node.IsEmpty() && node.Index == index || node.Gapping == index {
			return
		}
	}
	for node := range root.All() {
		if node.Index == index {
			node.Index = 0
		}
	}
}
