// Package edit makes a user's corrections to a tree.
// Nodes are named by their pre-order number, and every function leaves its input untouched.
package edit

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
)

var (
	errNoNode   = errors.New("choose a word, phrase or gap first")
	errNoGap    = errors.New("choose a gap first")
	errBadLabel = errors.New("a label is one word without brackets, such as NP or NP-SBJ")
	errLastLeaf = errors.New("a tree cannot be left with nothing in it")
)

// A draft is a copy of a tree that is being changed.
type draft struct {
	root    *syntax.Node
	nodes   []*syntax.Node
	parents map[*syntax.Node]*syntax.Node
}

// open copies tree, and finds the numbered node in the copy. The root cannot be edited.
func open(tree *syntax.Node, number int) (*draft, *syntax.Node, error) {
	d := &draft{root: tree.Clone(), parents: map[*syntax.Node]*syntax.Node{}}
	for node := range d.root.All() {
		d.nodes = append(d.nodes, node)
		for _, child := range node.Children {
			d.parents[child] = node
		}
	}
	if number <= 0 || number >= len(d.nodes) {
		return nil, nil, errNoNode
	}
	return d, d.nodes[number], nil
}

func (d *draft) position(node *syntax.Node) int {
	return slices.Index(d.parents[node].Children, node)
}

// Relabel gives a node a new label, which for a phrase may carry function tags: NP-SBJ. Its index stays.
func Relabel(tree *syntax.Node, number int, label string) (*syntax.Node, error) {
	d, node, err := open(tree, number)
	if err != nil {
		return nil, err
	}
	label = strings.TrimSpace(label)
	if label == "" || label == syntax.None || node.IsEmpty() ||
		strings.ContainsAny(label, "()[]") || strings.ContainsFunc(label, unicode.IsSpace) {
		return nil, errBadLabel
	}
	node.Unsure = false
	if node.IsLeaf() {
		node.Label = label
		return d.root, nil
	}
	sample, err := syntax.ParseTree("(ROOT (" + label + " (X x)))")
	if err != nil {
		return nil, errBadLabel
	}
	node.Label, node.Functions = sample.Children[0].Label, sample.Children[0].Functions
	return d.root, nil
}

// Confirm takes the marks of doubt off a tree that the user has checked.
func Confirm(tree *syntax.Node) *syntax.Node {
	tree = tree.Clone()
	for node := range tree.All() {
		node.Unsure = false
	}
	return tree
}
