package token

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// pointers name a place in a text.
var pointers = listOf(`p. pp. figure figures fig. figs. table tables section chapter appendix equation`)

// citationEnd returns the end of the "(2004)", "(Smith & Lee, p. 45)" or "(Figure 2)" that starts at a token, or else the token's
// own place. It finds none in "(built in 1889)" or "as in (Smith, 2004)".
func (s noted) citationEnd(start int) int {
	inside, end := s.between(start, "(", ")")
	if start == 0 || leadsNoun(s.words[start-1]) || !slices.ContainsFunc(inside, func(word string) bool { return isYear(word) || pointers.has(word) }) ||
		slices.ContainsFunc(inside, func(word string) bool { return citedTag(word) == "" }) {
		return start
	}
	return end
}

// citation returns a parenthesis that holds one flat noun phrase.
func (s noted) citation(span syntax.Span) *syntax.Node {
	return &syntax.Node{Label: string(tree.PRN), Children: []*syntax.Node{
		{Label: string(tree.OpenBracket), Word: s.tokens[span.Start].Text},
		{Label: string(tree.NP), Children: s.leaves(syntax.Span{Start: span.Start + 1, End: span.End - 1}, citedTag)},
		{Label: string(tree.CloseBracket), Word: s.tokens[span.End-1].Text},
	}}
}

// isYear accepts "1859" and "2004b".
func isYear(word string) bool {
	figures := strings.TrimRight(word, "abcdef")
	return len(figures) == 4 && len(word) <= 5 && only(figures, "0123456789") && "1500" <= figures && figures < "2100"
}

// citedTag returns the tag that a word has in a citation, or "" if it has no place in one.
func citedTag(word string) tree.Label {
	switch word {
	case ",":
		return tree.Comma
	case ";", ":":
		return tree.Colon
	case "-", "--":
		return tree.HYPH
	case "&", "and":
		return tree.CC
	case "et", "al", "al.", "e.g.", "cf.", "van", "von", "de", "der":
		return tree.FW
	}
	switch {
	case pointers.has(word):
		return tree.NN
	case isDigit(firstRune(word)):
		return tree.CD
	case startsUpper(word):
		return tree.NNP
	}
	return ""
}
