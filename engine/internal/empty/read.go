package empty

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
)

// read makes the working copy of a tree.
func read(tree *syntax.Node) *node {
	root := convert(tree)
	root.measure(0)
	root.each(func(n *node) { n.given = true })
	resolveIndices(root)
	return root
}

func convert(source *syntax.Node) *node {
	n := &node{out: *source, source: source, label: source.Label}
	n.out.Children, n.out.Functions = nil, slices.Clone(source.Functions)
	switch {
	case source.IsEmpty():
		if n.kind = source.Word; n.kind == "" {
			n.kind = null
		}
		return n
	case source.IsLeaf():
		n.word = strings.ToLower(token.Normalize(source.Word))
		n.label = usualTag(n.label, n.word)
		// Writers often spell "should've" as "should of".
		if n.word == "of" && n.is("VB") {
			n.word = "have"
		}
		return n
	}
	if label, ok := usualLabels[n.label]; ok {
		n.label = label
	}
	for _, function := range source.Functions {
		// Collins marks arguments with -A and gaps with -g. Neither is a function tag.
		if len(function) > 1 {
			n.functions = append(n.functions, function)
		}
	}
	// Collins wraps every base noun phrase, whereas in a treebank NP over a lone NP betrays an extraposition.
	if only := source.Children[0]; len(source.Children) == 1 && n.label == "NP" && only.Label == "NPB" && !only.IsLeaf() && only.Index == 0 {
		n.base, source = only, only
	}
	n.children = make([]*node, len(source.Children))
	for i, child := range source.Children {
		c := convert(child)
		if c.label == "TO" && n.is("PP", "WHPP", "QP") {
			c.label = "IN"
		}
		n.children[i] = c
	}
	return n
}

var usualLabels = map[string]string{"NPB": "NP", "NX": "NML", "SG": "S"}

// usualTag undoes Charniak's AUX and AUXG and Collins's PUNC.
func usualTag(tag, word string) string {
	switch tag {
	case "AUXG":
		return "VBG"
	case "AUX":
		switch word {
		case "be":
			return "VB"
		case "been", "done":
			return "VBN"
		case "being", "having", "doing":
			return "VBG"
		case "was", "were", "had", "did", "'d":
			return "VBD"
		case "is", "'s", "has", "does":
			return "VBZ"
		}
		return "VBP"
	case "#":
		return "$"
	}
	return strings.TrimPrefix(tag, "PUNC")
}

// resolveIndices turns the input's indices into links. An index that several phrases carry stays with the first
// that has words; one that leads nowhere, or in a circle, is dropped.
func resolveIndices(root *node) {
	var indexed []*node
	holders := map[int]*node{}
	root.each(func(n *node) {
		if index := n.out.Index; index != 0 && !n.isLeaf() {
			indexed = append(indexed, n)
			if holder := holders[index]; holder == nil || holder.silent() && !n.silent() {
				holders[index] = n
			}
		}
	})
	for _, n := range indexed {
		if index := n.out.Index; holders[index] != n {
			n.out.Index = 0
			// CRAFT writes (NP-1 (-NONE- *)) for (NP (-NONE- *-1)).
			if leaf := n.children[0]; len(n.children) == 1 && takesAntecedent(leaf) && leaf.out.Index == 0 {
				leaf.out.Index = index
			}
		}
	}
	for _, leaf := range root.emptyLeaves() {
		if holder := holders[leaf.out.Index]; holder != nil && !leadsTo(holder, leaf) {
			leaf.linkTo(holder)
		}
	}
}
