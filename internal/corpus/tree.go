package corpus

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A node keeps its label and word as the corpus spells them. Package syntax would refuse
// a whole document for one broken tree, and respell brackets inside words.
type node struct {
	label, word string
	children    []*node
	// broken marks a bracket that holds neither one word nor only brackets.
	broken bool
}

// readTrees yields the well-formed trees of a document, each under a root.
func readTrees(document string) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		var open []*node
		for token := range tokens(document) {
			if token == "(" {
				open = append(open, new(node))
				continue
			}
			if len(open) == 0 {
				continue
			}
			n := open[len(open)-1]
			if token != ")" {
				n.addText(token)
				continue
			}
			open = open[:len(open)-1]
			n.broken = n.broken || n.isLeaf() == (n.word == "")
			if len(open) > 0 {
				parent := open[len(open)-1]
				parent.children, parent.broken = append(parent.children, n), parent.broken || n.broken
			} else if !n.broken && !yield(rooted(n)) {
				return
			}
		}
	}
}

func tokens(text string) iter.Seq[string] {
	const space = " \t\r\n"
	return func(yield func(string) bool) {
		for text = strings.TrimLeft(text, space); text != ""; text = strings.TrimLeft(text, space) {
			end := strings.IndexAny(text, "()"+space)
			if end < 0 {
				end = len(text)
			}
			end = max(end, 1)
			if !yield(text[:end]) {
				return
			}
			text = text[end:]
		}
	}
}

func (n *node) addText(text string) {
	switch {
	case n.label == "" && n.isLeaf():
		n.label = text
	case n.word == "":
		n.word = text
	default:
		n.broken = true
	}
}

func rooted(n *node) *node {
	if n.label == "" || n.label == syntax.Root || n.label == "TOP" {
		return &node{label: syntax.Root, word: n.word, children: n.children}
	}
	return &node{label: syntax.Root, children: []*node{n}}
}

func (n *node) String() string {
	parts := []string{n.label}
	if n.isLeaf() {
		parts = append(parts, n.word)
	}
	for _, child := range n.children {
		parts = append(parts, child.String())
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func (n *node) isLeaf() bool   { return len(n.children) == 0 }
func (n *node) isPhrase() bool { return !n.isLeaf() }
func (n *node) isWord() bool   { return n.isLeaf() && n.label != syntax.None }

// find returns the nodes that match, from n down, in pre-order.
func (n *node) find(match func(*node) bool) (found []*node) {
	var visit func(*node)
	visit = func(n *node) {
		if match(n) {
			found = append(found, n)
		}
		for _, child := range n.children {
			visit(child)
		}
	}
	visit(n)
	return found
}

func (n *node) contains(other *node) bool {
	return n == other || slices.ContainsFunc(n.children, func(child *node) bool { return child.contains(other) })
}

func (n *node) text() string {
	var words []string
	for _, leaf := range n.find((*node).isWord) {
		words = append(words, leaf.word)
	}
	return strings.Join(words, " ")
}

// category is NP for NP-SBJ-1 or NP=2.
func category(label string) string {
	if end := strings.IndexAny(label, "-="); end >= 0 && label[0] != '-' {
		return label[:end]
	}
	return label
}

var lastIndex = regexp.MustCompile(`-(\d+)(=\d+)?$`)

// index is "1" for NP-SBJ-1 or *T*-1, and "" where there is none. A gapping index (=2) is not one.
func index(text string) string {
	if match := lastIndex.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}
