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
	if len(inside) == 0 || start == 0 || leadsNoun(s.words[start-1]) || !slices.ContainsFunc(inside, func(word string) bool { return isYear(word) || pointers.has(word) }) ||
		slices.ContainsFunc(inside, func(word string) bool { return citedTag(word) == "" }) {
		return start
	}
	return end
}

// citation returns a parenthesis that has a noun phrase for each stretch between commas.
func (s noted) citation(span syntax.Span) *syntax.Node {
	leaves := s.leaves(span, citedTag)
	leaves[0].Label, leaves[len(leaves)-1].Label = string(tree.OpenBracket), string(tree.CloseBracket)
	whole := &syntax.Node{Label: string(tree.PRN)}
	var phrase *syntax.Node
	for _, leaf := range leaves {
		if tag := tree.Label(leaf.Label); tag.IsPunctuation() && (tag != tree.HYPH || phrase == nil) {
			whole.Children, phrase = append(whole.Children, leaf), nil
			continue
		}
		if phrase == nil {
			phrase = &syntax.Node{Label: string(tree.NP)}
			whole.Children = append(whole.Children, phrase)
		}
		phrase.Children = append(phrase.Children, leaf)
	}
	return whole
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
