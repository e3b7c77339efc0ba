package main

import (
	"fmt"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// gaps gives each place between words that has empty nodes, and a name for them, such as "2 WHNP0+NP*T*".
// The name of a *PRO* or * tells whether it stands for a subject (=), another phrase (~) or none.
func gaps(root *syntax.Node) string {
	antecedents, parents := map[int]*syntax.Node{}, map[*syntax.Node]*syntax.Node{}
	for node := range root.All() {
		if !node.IsLeaf() && node.Index != 0 {
			antecedents[node.Index] = node
		}
		for _, child := range node.Children {
			parents[child] = node
		}
	}
	var fields []string
	last := -1
	for node, span := range root.Spans() {
		if !node.IsEmpty() {
			continue
		}
		name := parents[node].Label + node.Word
		if antecedent := antecedents[node.Index]; antecedent != nil && (node.Word == string(tree.PRO) || node.Word == string(tree.NPTrace)) {
			name += map[bool]string{true: "=", false: "~"}[antecedent.Has(string(tree.SBJ))]
		}
		if span.Start == last {
			fields[len(fields)-1] += "+" + name
		} else {
			fields, last = append(fields, fmt.Sprint(span.Start, " ", name)), span.Start
		}
	}
	return strings.Join(fields, " ")
}
