// Package arcgv classifies small labelled trees by boosting stumps of the form "subtree t occurs in the tree"
// (Kudo and Matsumoto 2004). Build trees with a [Builder], learn with [Train], and ask a [Classifier].
//
// All trees share a root, and no two siblings share a label. A node is therefore named by its path from the root,
// a subtree occurs at most once in a tree, and its leaves identify it.
package arcgv

import (
	"iter"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A Node is a path from the root, as numbered by an [Atlas].
type Node int32

const (
	// Root is the top of every tree.
	Root Node = 0
	// unknown stands for a node that a closed atlas lacks, and for all below it.
	unknown Node = -1
)

// A Tree lists its nodes, each after its parent, without the root.
type Tree []Node

// A step leads from a node to one of its children. Its label has a role and a value, such as "verb" and "seem".
type step struct {
	parent      Node
	role, value string
}

// An Atlas is the union of many trees. It numbers their nodes, parents before children.
type Atlas struct {
	steps []step
	nodes map[step]Node
	// closed atlases are read-only, and so safe for concurrent use.
	closed bool
}

// NewAtlas returns an atlas that grows with each tree built on it.
func NewAtlas() *Atlas {
	return &Atlas{steps: []step{{parent: unknown}}, nodes: map[step]Node{}}
}

func (a *Atlas) node(s step) Node {
	if n, ok := a.nodes[s]; ok {
		return n
	}
	if a.closed {
		return unknown
	}
	n := Node(len(a.steps))
	a.steps = append(a.steps, s)
	a.nodes[s] = n
	return n
}

// Size counts the nodes, with the root.
func (a *Atlas) Size() int { return len(a.steps) }

// Labels yields the role and value of every node but the root.
func (a *Atlas) Labels() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, s := range a.steps[1:] {
			if !yield(s.role, s.value) {
				return
			}
		}
	}
}

// Rename changes every label. Labels that differ must go on differing.
func (a *Atlas) Rename(rename func(role, value string) (string, string)) {
	clear(a.nodes)
	for i := 1; i < len(a.steps); i++ {
		s := &a.steps[i]
		s.role, s.value = rename(s.role, s.value)
		a.nodes[*s] = Node(i)
	}
}

// span returns the nodes of the subtree with these leaves, in ascending order and without the root.
func (a *Atlas) span(leaves Subtree) []Node {
	var nodes []Node
	for _, n := range leaves {
		for ; n != Root; n = a.steps[n].parent {
			nodes = append(nodes, n)
		}
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

// Describe puts a subtree into words, with what lies under a node in parentheses after it. tell words one label.
func (a *Atlas) Describe(t Subtree, tell func(role, value string) string) string {
	return a.describe(Root, a.span(t), " and ", tell)
}

func (a *Atlas) describe(parent Node, nodes []Node, separator string, tell func(role, value string) string) string {
	var parts []string
	for _, n := range nodes {
		if s := a.steps[n]; s.parent == parent {
			part := tell(s.role, s.value)
			if below := a.describe(n, nodes, ", ", tell); below != "" {
				part += " (" + below + ")"
			}
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, separator)
}

// Draw returns a subtree as nodes that have only labels and children, under a root with this label.
func (a *Atlas) Draw(t Subtree, root string, tell func(role, value string) string) *syntax.Node {
	drawn := map[Node]*syntax.Node{Root: {Label: root}}
	for _, n := range a.span(t) {
		s := a.steps[n]
		drawn[n] = &syntax.Node{Label: tell(s.role, s.value)}
		drawn[s.parent].Children = append(drawn[s.parent].Children, drawn[n])
	}
	return drawn[Root]
}

// A Builder holds one tree at a time.
type Builder struct {
	atlas        *Atlas
	tree, copied Tree
	held         bitset
}

// NewBuilder returns a builder that holds the bare root.
func NewBuilder(atlas *Atlas) *Builder {
	b := &Builder{atlas: atlas, held: newBitset(len(atlas.steps))}
	b.held.add(int(Root))
	return b
}

// Reset cuts the tree back to its root.
func (b *Builder) Reset() {
	for _, n := range b.tree {
		b.held.remove(int(n))
	}
	b.tree = b.tree[:0]
}

// Add gives parent a child, unless it has that child already, and returns it.
// What a loaded atlas does not know is left out, since no stump could ask for it.
func (b *Builder) Add(parent Node, role, value string) Node {
	if parent == unknown {
		return unknown
	}
	n := b.atlas.node(step{parent, role, value})
	if n == unknown {
		return unknown
	}
	if b.held.grow(int(n)); !b.held.has(int(n)) {
		b.held.add(int(n))
		b.tree = append(b.tree, n)
	}
	return n
}

// Held returns the tree itself, which is good until the next change.
func (b *Builder) Held() Tree { return b.tree }

// Tree returns a copy of the tree. Copies of the same tree share their memory, so they are not to be changed.
func (b *Builder) Tree() Tree {
	if !slices.Equal(b.copied, b.tree) {
		b.copied = slices.Clone(b.tree)
	}
	return b.copied
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+1) }
func (s bitset) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s bitset) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }
func (s bitset) has(i int) bool { return s[i>>6]&(1<<(i&63)) != 0 }

// grow makes room for i.
func (s *bitset) grow(i int) {
	for i>>6 >= len(*s) {
		*s = append(*s, 0)
	}
}
