package xbar

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/tree"
)

// Rename gives a clause view of the same sentence the labels, gaps and indices of this tree, so that the two agree.
func (t *Tree) Rename(v figure.View) {
	if t.written {
		return
	}
	indices := map[string]int{}
	for item := range v.All() {
		if n := t.nodes[item.Node]; item.Kind == figure.Gap && n != nil {
			// A gap that is itself an antecedent has that index after its own.
			own, _, _ := strings.Cut(item.Index, ",")
			if indices[own] = n.index; n.text == null {
				item.Text = null
			}
		}
	}
	for item := range v.All() {
		// An expletive "it" has no trace beside it in this tree.
		item.Children = slices.DeleteFunc(item.Children, func(c *figure.Item) bool { return c.Kind == figure.Gap && t.record.At(c.Node).IsGap(tree.Extraposed) })
		var own []string
		for index := range strings.SplitSeq(item.Index, ",") {
			if index != "" && indices[index] != 0 {
				own = append(own, label.Index(indices[index]))
			}
		}
		item.Index = strings.Join(slices.Compact(own), ",")
		source := t.record.At(item.Node)
		if item.Kind != figure.Clause || source == nil {
			continue
		}
		// What follows the wh-phrase of a direct question is no phrase.
		name := "C'"
		if n := t.nodes[item.Node]; n != nil {
			name = t.label(n)
		}
		if _, kind, ok := strings.Cut(item.Text, " "); ok {
			name += " " + kind
		}
		item.Text = name
	}
}
