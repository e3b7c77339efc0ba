package main

import (
	"fmt"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// gaps gives each place between words that has empty nodes, and a name for them, such as "2 WHNP0+NP*T*".
func gaps(root *syntax.Node) string {
	var fields []string
	last := -1
	for _, leaf := range tree.New(root).Empties {
		if leaf.Span.Start == last {
			fields[len(fields)-1] += "+" + gapName(leaf)
		} else {
			fields, last = append(fields, fmt.Sprint(leaf.Span.Start, " ", gapName(leaf))), leaf.Span.Start
		}
	}
	return strings.Join(fields, " ")
}

// gapName tells of a *PRO* or * whether it stands for a subject (=), another phrase (~) or none.
func gapName(leaf *tree.Node) string {
	name := string(leaf.Parent.Label) + leaf.Word
	switch kind := leaf.Kind(); {
	case leaf.Antecedent == nil || kind != tree.PRO && kind != tree.NPTrace:
		return name
	case leaf.Antecedent.Has(tree.SBJ):
		return name + "="
	}
	return name + "~"
}
