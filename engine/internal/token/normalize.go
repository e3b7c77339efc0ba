// Package token cuts running text into sentences and treebank tokens, and gives the form of a token that the models see.
package token

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/tree"
)

var (
	brackets = strings.NewReplacer("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}")
	slashed  = strings.NewReplacer(`\/`, "/", `\*`, "*")
)

// Unescape spells the treebank's -LRB- and its kin as brackets.
func Unescape(word string) string { return brackets.Replace(word) }

// Normalize returns the form of a token that the models see, which is the same however it was typed or
// a corpus spells it. It keeps case, and is never empty unless word is.
func Normalize(word string) string {
	if plain(word) {
		return tree.Completed(word)
	}
	var b strings.Builder
	for _, r := range slashed.Replace(Unescape(tree.Unmarked(tree.Plain(word)))) {
		if ascii, ok := spellings[r]; ok {
			b.WriteString(ascii)
		} else if !unicode.Is(unicode.Mn, r) {
			b.WriteRune(fold(r))
		}
	}
	folded := b.String()
	switch {
	case folded == "":
		return word
	case len(folded) == 1:
		return folded
	case folded == "''":
		return `"`
	case only(folded, "."):
		return "..."
	case only(folded, "-"):
		return "--"
	case only(folded, "!"):
		return "!"
	case only(folded, "?!"):
		return "?"
	}
	return folded
}

func plain(word string) bool {
	for i := range len(word) {
		if c := word[i]; !('a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9') {
			return false
		}
	}
	return true
}

func only(s, set string) bool { return strings.Trim(s, set) == "" }

// spellings holds the characters that take several ASCII ones.
var spellings = map[rune]string{
	'—': "--", '―': "--", '⸺': "--", '⸻': "--", '…': "...", '⋯': "...", '‼': "!", '⁇': "?", '⁈': "?", '⁉': "?",
	'æ': "ae", 'Æ': "Ae", 'œ': "oe", 'Œ': "Oe", 'ß': "ss",
}

// unaccented has the base letter of each character from U+00C0 to U+017F, or a space where there is none.
// Dropping accents makes the composed and decomposed spellings of a word alike without Unicode's tables.
const unaccented = "AAAAAA CEEEEIIII NOOOOO OUUUUY  aaaaaa ceeeeiiii nooooo ouuuuy y" +
	"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi  JjKk LlLlLlLlLlNnNnNn   OoOoOo  " +
	"RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"

// fold maps a character to the ASCII one that does the same work, if there is one.
func fold(r rune) rune {
	switch r {
	case '“', '”', '„', '‟', '″', '«', '»':
		return '"'
	case '‒', '–', '−':
		return '-'
	case '£', '€', '¥', '₹', '₦', '₩', '₽':
		return '$'
	case '‽':
		return '?'
	}
	if 'À' <= r && r <= 'ſ' && unaccented[r-'À'] != ' ' {
		return rune(unaccented[r-'À'])
	}
	return tree.PlainRune(r)
}
