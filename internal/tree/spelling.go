package tree

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Fold returns a word as word lists have it: [Plain], [Unmarked] and in lower case.
func Fold(word string) string { return strings.ToLower(Completed(Unmarked(Plain(word)))) }

// Plain returns a word as it would be typed on an English keyboard, but for its accents and double quotation marks. It has
// no ligature, soft hyphen or full-width form, and a straight apostrophe.
func Plain(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || r == '`' }) || strings.Trim(word, "`") == "" {
		return word
	}
	var b strings.Builder
	for _, r := range word {
		if 'ﬀ' <= r && r <= 'ﬆ' {
			b.WriteString(ligatures[r-'ﬀ'])
		} else if !IsInvisible(r) {
			b.WriteRune(PlainRune(r))
		}
	}
	return cmp.Or(b.String(), word)
}

var ligatures = [...]string{"ff", "fi", "fl", "ffi", "ffl", "st", "st"}

// PlainRune is [Plain] for a character that stands for one other.
func PlainRune(r rune) rune {
	switch r {
	case '‘', '’', '‚', '‛', '′', '‵', '`', '´', 'ʼ', '‹', '›', '｀':
		return '\''
	case '‐', '‑':
		return '-'
	case '。':
		return '.'
	}
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// IsInvisible reports whether r takes no room on the page: a soft hyphen, a joiner, a direction mark and the like.
func IsInvisible(r rune) bool { return r >= '\u00ad' && unicode.Is(unicode.Cf, r) }

// Completed returns "they" for what is left of a "their" that was written for "they're" and cut in two, and else the word.
func Completed(word string) string {
	if word == "thei" || word == "Thei" {
		return word[:3] + "y"
	}
	return word
}

// Unmarked returns a word without the underscores of "_never_", which stand for italics, and without the index of "he_i" or "he₁".
// It leaves "__", "first_name" and "CO₂".
func Unmarked(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r == '_' || r > unicode.MaxASCII }) {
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
