package tree

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unmarked returns a word without the underscores of "_never_", which stand for italics, and without the index of "he_i" or "he₁".
// It leaves "__", "first_name" and "CO₂".
func Unmarked(word string) string {
	if !strings.ContainsAny(word, "_"+subscripts) {
		return word
	}
	bare := strings.Trim(word, "_")
	if stem, index, _ := strings.Cut(bare, "_"); len(index) == 1 && strings.Contains("ijk123456789", index) {
		bare = stem
	} else if stem := strings.TrimRight(bare, subscripts); endsInLowerCase(stem) {
		bare = stem
	}
	if strings.Contains(bare, "_") || !strings.ContainsFunc(bare, unicode.IsLetter) {
		return word
	}
	return bare
}

const subscripts = "₁₂₃₄₅₆₇₈₉ᵢⱼₖ"

func endsInLowerCase(word string) bool {
	last, _ := utf8.DecodeLastRuneInString(word)
	return unicode.IsLower(last)
}
