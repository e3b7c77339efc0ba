package edit

import (
	"errors"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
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
func AddGap(tree *syntax.Node, number int, side Side, kind string) (*syntax.Node, int, error) {
	d, node, err := open(tree, number)
	if err != nil {
		return nil, 0, err
	}
	if node.IsLeaf() && kind != "*U*" {
		node = d.climb(node, side, kind)
	}
	if kind == "0" && side == Before && node.Label == "S" && d.parents[node].Label != "SBAR" {
		d.wrap(node, "SBAR")
	}
	parent, at := d.parents[node], d.position(node)+int(side)
	if parent == d.root {
		parent, at = node, len(node.Children)*int(side)
		if node.IsLeaf() {
			parent, at = d.wrap(node, "X"), int(side)
		}
	}
	leaf := &syntax.Node{Label: syntax.None, Word: kind}
	parent.Children = slices.Insert(parent.Children, at, d.holder(leaf, parent, at))
	return d.root, slices.Index(slices.Collect(d.root.All()), leaf), nil
}

func (d *draft) climb(node *syntax.Node, side Side, kind string) *syntax.Node {
	for {
		parent := d.parents[node]
		atEdge := d.position(node) == (len(parent.Children)-1)*int(side)
		home := parent.Label == "VP" || parent.Label == "PP"
		if side == Before {
			home = parent.Label == "SBAR" || parent.IsClause() && kind != "0"
		}
		if !atEdge || home || parent == d.root {
			return node
		}
		node = parent
	}
}

func (d *draft) wrap(node *syntax.Node, label string) *syntax.Node {
	parent := d.parents[node]
	wrapper := &syntax.Node{Label: label, Children: []*syntax.Node{node}}
	parent.Children[d.position(node)] = wrapper
	d.parents[wrapper], d.parents[node] = parent, wrapper
	return wrapper
}

// holder returns leaf inside the phrase that its kind and its place suggest.
func (d *draft) holder(leaf, parent *syntax.Node, at int) *syntax.Node {
	phrase := &syntax.Node{Label: "NP", Children: []*syntax.Node{leaf}}
	switch leaf.Word {
	case "*U*":
		return leaf
	case "0":
		if above := d.parents[parent].Label; above != "NP" && above != "ADJP" {
			return leaf
		}
		phrase.Label = "WHNP"
	case "*?*":
		phrase.Label = "VP"
	case "*EXP*", "*ICH*":
		phrase.Label = "SBAR"
	default:
		hasSubject := slices.ContainsFunc(parent.Children, func(n *syntax.Node) bool { return n.Has("SBJ") })
		if parent.IsClause() && !hasSubject && at < len(parent.Children) {
			phrase.Functions = []string{"SBJ"}
		}
	}
	return phrase
}

func openGap(tree *syntax.Node, number int) (*draft, *syntax.Node, error) {
	d, leaf, err := open(tree, number)
	if err != nil || !leaf.IsEmpty() {
		return nil, nil, errNoGap
	}
	leaf.Unsure = false
	return d, leaf, nil
}

// RemoveGap deletes an empty node and the phrases that held nothing else.
// A gap that was linked to it is linked to its antecedent instead, so that a chain stays whole.
func RemoveGap(tree *syntax.Node, number int) (*syntax.Node, error) {
	d, leaf, err := openGap(tree, number)
	if err != nil {
		return nil, err
	}
	node := leaf
	for len(d.parents[node].Children) == 1 {
		if node = d.parents[node]; node == d.root {
			return nil, errLastLeaf
		}
		for _, other := range d.nodes {
			if other.IsEmpty() && node.Index != 0 && other.Index == node.Index {
				other.Index = leaf.Index
			}
		}
	}
	parent, at := d.parents[node], d.position(node)
	parent.Children = slices.Delete(parent.Children, at, at+1)
	d.dropUnusedIndex(leaf.Index)
	return d.root, nil
}

// SetKind changes the type of an empty node.
func SetKind(tree *syntax.Node, number int, kind string) (*syntax.Node, error) {
	d, leaf, err := openGap(tree, number)
	if err != nil {
		return nil, err
	}
	leaf.Word = kind
	return d.root, nil
}

// NoAntecedent stands for the antecedent of a gap that has none.
const NoAntecedent = 0

// Link co-indexes a gap with a phrase, or with NoAntecedent.
func Link(tree *syntax.Node, gap, antecedent int) (*syntax.Node, error) {
	d, leaf, err := openGap(tree, gap)
	if err != nil {
		return nil, err
	}
	old := leaf.Index
	leaf.Index = 0
	d.dropUnusedIndex(old)
	if antecedent == NoAntecedent {
		return d.root, nil
	}
	if !slices.Contains(Antecedents(tree, gap), antecedent) {
		return nil, errors.New("that phrase cannot be the antecedent of this gap")
	}
	phrase := d.nodes[antecedent]
	if phrase.Index == 0 {
		phrase.Index = d.freeIndex()
	}
	leaf.Index = phrase.Index
	return d.root, nil
}

// Antecedents lists the phrases that a gap could be linked to. Of those around the gap only a clause
// with words will do, as when "she said" interrupts a quotation.
func Antecedents(tree *syntax.Node, gap int) []int {
	d, leaf, err := openGap(tree, gap)
	if err != nil {
		return nil
	}
	around := map[*syntax.Node]bool{}
	for node := leaf; node != nil; node = d.parents[node] {
		around[node] = true
	}
	var numbers []int
	for number, node := range d.nodes {
		if !node.IsLeaf() && (!around[node] || node.IsClause() && len(node.Words()) > 0) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (d *draft) freeIndex() int {
	for index := 1; ; index++ {
		if !slices.ContainsFunc(d.nodes, func(n *syntax.Node) bool { return n.Index == index || n.Gapping == index }) {
			return index
		}
	}
}

func (d *draft) dropUnusedIndex(index int) {
	for node := range d.root.All() {
		if node.IsEmpty() && node.Index == index || node.Gapping == index {
			return
		}
	}
	for node := range d.root.All() {
		if node.Index == index {
			node.Index = 0
		}
	}
}
