// Package wording counts things and tells words apart, for the page's messages and controls.
package wording

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
)

// Count puts a number before a noun: "1 gap", "2 gaps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// IsWord tells a word or number from a punctuation mark.
func IsWord(token syntax.Token) bool {
	return strings.ContainsFunc(token.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

// Clings reports whether two items of a clause view were typed with no space between them, as in "don't".
// A word does not cling to a bracket or label before it.
func Clings(tokens []syntax.Token, before, item *notation.Item) bool {
	at := item.Span.Start
	if at == 0 || at == item.Span.End || before.Span.End != at || tokens[at-1].End != tokens[at].Start {
		return false
	}
	return !IsWord(tokens[at]) || before.Kind == notation.Word && (item.Kind == notation.Word || !IsWord(tokens[at-1]))
}
