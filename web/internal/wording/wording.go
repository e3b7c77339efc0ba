// Package wording counts things and tells words apart, for the page's messages and controls.
package wording

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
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
