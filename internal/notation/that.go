package notation

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// AllowsThat reports whether "that" could be spoken at the start of an SBAR. It cannot before an
// infinitive, beside another subordinating word, or before the gap in "Who do you think __ left?".
func AllowsThat(clause *syntax.Node) bool {
	body := childOf(clause, "S")
	if childOf(clause, "IN") != nil {
		return false
	}
	if subject := childOf(body, "NP"); subject != nil && subject.Overt() == nil && !strings.HasPrefix(clause.Children[0].Label, "WH") {
		return false
	}
	for phrase := body; phrase != nil && childOf(phrase, "VBD", "VBZ", "VBP", "MD") == nil; {
		if childOf(phrase, "TO") != nil {
			return false
		}
		if next := childOf(phrase, "VP"); next != nil {
			phrase = next
		} else {
			phrase = childOf(phrase, "S")
		}
	}
	return true
}

// childOf returns the first child with one of the labels, or nil. A nil node has no children.
func childOf(n *syntax.Node, labels ...string) *syntax.Node {
	if n != nil {
		for _, child := range n.Children {
			if slices.Contains(labels, child.Label) {
				return child
			}
		}
	}
	return nil
}
