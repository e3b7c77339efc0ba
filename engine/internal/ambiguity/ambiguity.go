// Package ambiguity finds the other readings of a tree by rule. The network may give such a reading no chance,
// but a class wants to see it. Start from [Others].
package ambiguity

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// Words knows which classes a word in lower case may have.
type Words interface {
	MayBeVerb(base string) bool
	MayBeNoun(word string) bool
}

// A rule looks at one node, and offers each other way to build the tree there.
type rule func(f *finder, n *tree.Node)

// rules are in the order in which their readings are offered: first those that few sentences have.
var rules = []rule{
	gerundToNoun, nounToGerund, possessiveToClause, clauseToPossessive, regroupObjects,
	scopeOfPremodifier, regroupConjuncts, particleOrPreposition, participleAfterObject, participleOfSubject,
	adverbBetweenVerbs, reattach, regroupCompound,
}

type finder struct {
	Words
	tree  *tree.Tree
	found []*syntax.Node
}

// Others returns other trees for the words of a tree that has no empty nodes.
func Others(root *syntax.Node, words Words) []*syntax.Node {
	return find(root, words, rules...)
}

func find(root *syntax.Node, words Words, rules ...rule) []*syntax.Node {
	f := finder{Words: words, tree: tree.New(root)}
	for _, r := range rules {
		for _, n := range f.tree.Nodes[1:] {
			r(&f, n)
		}
	}
	return f.found
}

// offer changes a copy of the tree, in which own finds the copy of a node.
func (f *finder) offer(change func(own func(*tree.Node) *syntax.Node)) {
	// More would only be thrown away, and each costs a copy.
	const most = 24
	if len(f.found) == most {
		return
	}
	root := f.tree.Root.Source.Clone()
	copies := slices.Collect(root.All())
	change(func(n *tree.Node) *syntax.Node { return copies[n.Number] })
	// A rule takes phrases for neighbours though a mark stands between them, and then has no place for the mark.
	if slices.EqualFunc(root.Words(), f.tree.Root.Source.Words(), func(a, b *syntax.Node) bool { return a.Word == b.Word }) {
		f.found = append(f.found, root)
	}
}

// replace offers the tree with other nodes in the place of the sisters from first to last.
// The new nodes are made of the originals, which are copied here.
func (f *finder) replace(first, last *tree.Node, with ...*syntax.Node) {
	f.offer(func(own func(*tree.Node) *syntax.Node) {
		for i, n := range with {
			with[i] = n.Clone()
		}
		parent := own(first.Parent)
		parent.Children = slices.Replace(parent.Children, first.Place, last.Place+1, with...)
	})
}

func phrase(label tree.Label, children ...*syntax.Node) *syntax.Node {
	return &syntax.Node{Label: string(label), Children: children}
}

func tagged(n *syntax.Node, functions ...tree.Function) *syntax.Node {
	n.Functions = nil
	for _, function := range functions {
		n.Functions = append(n.Functions, string(function))
	}
	return n
}

// like is a phrase of other children with the label and function tags of n.
func like(n *tree.Node, children ...*syntax.Node) *syntax.Node {
	return &syntax.Node{Label: n.Source.Label, Functions: n.Source.Functions, Children: children}
}

func retagged(word *tree.Node, tag tree.Label) *syntax.Node {
	return &syntax.Node{Label: string(tag), Word: word.Word}
}

func sources(nodes ...*tree.Node) []*syntax.Node {
	found := make([]*syntax.Node, len(nodes))
	for i, n := range nodes {
		found[i] = n.Source
	}
	return found
}

func lastChild(n *tree.Node) *tree.Node { return tree.Last(n.Children, (*tree.Node).Overt) }

func isPlain(n *tree.Node, label tree.Label) bool { return n.Is(label) && len(n.Source.Functions) == 0 }

func isCommonNoun(n *tree.Node) bool { return n.Is(tree.NN, tree.NNS) }

// isBare reports whether the nodes are a noun and what describes it, with no determiner: "ripe apples".
func isBare(nodes []*tree.Node) bool {
	return len(nodes) > 0 && isCommonNoun(nodes[len(nodes)-1]) &&
		tree.First(nodes, func(n *tree.Node) bool { return !n.Is(tree.JJ, tree.NN, tree.NNS, tree.NML, tree.ADJP) }) == nil
}
