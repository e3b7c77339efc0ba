// Package edit makes a user's corrections to a tree.
// Nodes are named by their pre-order number, and every function leaves its input untouched.
package edit

import (
	"errors"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

var (
	errNoNode   = errors.New("choose a word, phrase or gap first")
	errNoGap    = errors.New("choose a gap first")
	errBadLabel = errors.New("a label is one word without brackets, such as NP or NP-SBJ")
	errLastLeaf = errors.New("a tree cannot be left with nothing in it")
)

// open surveys a copy of a tree, and finds the numbered node in it. The root cannot be edited. An edit changes
// the nodes' Source; the survey goes on showing the tree as it was.
func open(root *syntax.Node, number int) (*tree.Tree, *tree.Node, error) {
	t := tree.New(root.Clone())
	if t.At(number).Up() == nil {
		return nil, nil, errNoNode
	}
	return t, t.At(number), nil
}

// Relabel gives a node a new label, which for a phrase may carry function tags: NP-SBJ. Its index stays.
func Relabel(root *syntax.Node, number int, label string) (*syntax.Node, error) {
	t, n, err := open(root, number)
	if err != nil {
		return nil, err
	}
	node := n.Source
	label = strings.TrimSpace(label)
	if label == "" || label == syntax.None || node.IsEmpty() ||
		strings.ContainsAny(label, "()[]") || strings.ContainsFunc(label, unicode.IsSpace) {
		return nil, errBadLabel
	}
	node.Unsure = false
	if node.IsLeaf() {
		node.Label = label
		return t.Root.Source, nil
	}
	sample, err := syntax.ParseTree("(ROOT (" + label + " (X x)))")
	if err != nil {
		return nil, errBadLabel
	}
	node.Label, node.Functions = sample.Children[0].Label, sample.Children[0].Functions
	return t.Root.Source, nil
}

// Confirm takes the marks of doubt off a tree that the user has checked.
func Confirm(root *syntax.Node) *syntax.Node {
	root = root.Clone()
	for node := range root.All() {
		node.Unsure = false
	}
	return root
}
