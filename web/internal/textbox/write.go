package textbox

import (
	"math"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/label"
)

// lineWidth is the length past which an indented phrase is spread over several lines.
const lineWidth = 60

// A Style is a way to write a tree.
type Style struct{ Square, Indented bool }

// StyleOf returns the style in which a tree is written.
func StyleOf(text string) Style {
	text = strings.TrimSpace(text)
	return Style{Square: strings.HasPrefix(text, "["), Indented: strings.Contains(text, "\n")}
}

// Write writes a tree for editing by hand, without a root that says nothing.
// Where the style would not read back as the same tree, it gives whole Penn brackets, which always do.
func (s Style) Write(tree *syntax.Node) string {
	top, line, width := tree, (*syntax.Node).String, math.MaxInt
	if len(tree.Children) == 1 {
		top = tree.Children[0]
	}
	if s.Square {
		line = square
	}
	if s.Indented {
		width = lineWidth
	}
	if text := indent(top, line, "", width); Says(text, tree) {
		return text
	}
	return indent(tree, (*syntax.Node).String, "", width)
}

// Says reports whether the text box would read text as this tree and no more.
func Says(text string, tree *syntax.Node) bool {
	all := Segments(text)
	if len(all) != 1 || !all[0].Tree {
		return false
	}
	read, err := all[0].Parse()
	return err == nil && read.String() == tree.String()
}

func indent(node *syntax.Node, line func(*syntax.Node) string, margin string, width int) string {
	whole := line(node)
	if node.IsLeaf() || len(margin)+len(whole) <= width {
		return whole
	}
	text, _, _ := strings.Cut(whole, " ")
	for _, child := range node.Children {
		text += "\n  " + margin + indent(child, line, margin+"  ", width)
	}
	return text + whole[len(whole)-1:]
}

var escapeSquare = strings.NewReplacer("[", `\[`, "]", `\]`)

func square(node *syntax.Node) string {
	word, index := escapeSquare.Replace(node.Word), ""
	if node.Index != 0 {
		index = "_" + label.Index(node.Index)
	}
	switch {
	case node.IsEmpty() && (index != "" || word != "*" && word != "0" && word != "e"):
		return word + index
	case node.IsLeaf() && node.Label == syntax.Untagged:
		return word
	case node.IsLeaf():
		return "[" + node.Label + " " + word + "]"
	}
	parts := []string{strings.Join(append([]string{node.Label}, node.Functions...), "-") + index}
	for _, child := range node.Children {
		parts = append(parts, square(child))
	}
	return "[" + strings.Join(parts, " ") + "]"
}
