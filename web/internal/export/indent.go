package export

import (
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// lineWidth is the length past which a phrase is spread over several lines.
const lineWidth = 60

// Indented writes a tree in Penn brackets for editing by hand: indented, and without a root that says nothing.
func Indented(tree *syntax.Node) string {
	if len(tree.Children) == 1 {
		tree = tree.Children[0]
	}
	var b strings.Builder
	indent(&b, tree, "")
	return b.String()
}

func indent(b *strings.Builder, node *syntax.Node, margin string) {
	line := node.String()
	if node.IsLeaf() || len(margin)+len(line) <= lineWidth {
		b.WriteString(line)
		return
	}
	opening, _, _ := strings.Cut(line, " ")
	b.WriteString(opening)
	for _, child := range node.Children {
		b.WriteString("\n  " + margin)
		indent(b, child, margin+"  ")
	}
	b.WriteByte(')')
}
