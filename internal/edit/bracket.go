package edit

import (
	"errors"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Bracket makes a phrase, labelled XP, of a run of words without parsing again, and returns its number.
// Phrases that it would cross give up their children.
func Bracket(tree *syntax.Node, words syntax.Span) (*syntax.Node, int, error) {
	tree = tree.Clone()
	if words.Start < 0 || words.End-words.Start < 2 || words.End > len(tree.Words()) {
		return nil, 0, errors.New("choose two words or more first")
	}
	spans := map[*syntax.Node]syntax.Span{}
	var parent *syntax.Node
	for node, span := range tree.Spans() {
		if spans[node] = span; parent == nil && span.Contains(words) {
			parent = node
		}
	}
	if spans[parent] == words {
		return nil, 0, errors.New("these words are a phrase already")
	}
	for i := 0; i < len(parent.Children); {
		if child := parent.Children[i]; spans[child].Crosses(words) {
			parent.Children = slices.Replace(parent.Children, i, i+1, child.Children...)
		} else {
			i++
		}
	}
	first := slices.IndexFunc(parent.Children, func(n *syntax.Node) bool { return spans[n].End > words.Start })
	last := slices.IndexFunc(parent.Children, func(n *syntax.Node) bool { return spans[n].End >= words.End })
	phrase := &syntax.Node{Label: "XP", Children: slices.Clone(parent.Children[first : last+1])}
	parent.Children = slices.Replace(parent.Children, first, last+1, phrase)
	return tree, numberOf(tree, phrase), nil
}
