package grammar

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Describe sets the Clauses and Empties of a sentence, and the tags of its Tokens, from its Tree.
// If the tokens are not the tree's words, they are looked for in Text after Mark; if they are
// not there either, Text becomes the words with spaces between. Without a tree, tokens and text stay.
func Describe(s *syntax.Sentence) {
	if s.Tree != nil {
		tokenise(s, s.Tree.Words())
	}
	nodes := survey(s.Tree)
	s.Clauses = clauses(nodes)
	s.Empties = empties(s, nodes)
}

func tokenise(s *syntax.Sentence, leaves []*syntax.Node) {
	tokens := make([]syntax.Token, len(leaves))
	if fits(s, leaves) {
		copy(tokens, s.Tokens)
	} else if !locate(tokens, s, leaves) {
		spelling := make([]string, len(leaves))
		start := 0
		for i, leaf := range leaves {
			spelling[i] = leaf.Word
			tokens[i] = syntax.Token{Text: leaf.Word, Start: start, End: start + len(leaf.Word)}
			start = tokens[i].End + 1
		}
		s.Text, s.Mark = strings.Join(spelling, " "), ""
	}
	for i, leaf := range leaves {
		tokens[i].Tag = leaf.Label
	}
	s.Tokens = tokens
}

// fits reports whether the tokens are the leaves, and lie in order within the text.
func fits(s *syntax.Sentence, leaves []*syntax.Node) bool {
	if len(s.Tokens) != len(leaves) {
		return false
	}
	end := 0
	for i, token := range s.Tokens {
		if token.Text != leaves[i].Word || token.Start < end || token.End < token.Start || token.End > len(s.Text) {
			return false
		}
		end = token.End
	}
	return true
}

// locate fills tokens with the places of the leaves in the text. It fails if the text has more to read.
func locate(tokens []syntax.Token, s *syntax.Sentence, leaves []*syntax.Node) bool {
	visible := func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
	_, rest, _ := strings.Cut(s.Text, s.Mark)
	for i, leaf := range leaves {
		skipped, after, found := strings.Cut(rest, leaf.Word)
		if !found || strings.ContainsFunc(skipped, visible) {
			return false
		}
		rest = after
		end := len(s.Text) - len(rest)
		tokens[i] = syntax.Token{Text: leaf.Word, Start: end - len(leaf.Word), End: end}
	}
	return !strings.ContainsFunc(rest, visible)
}
