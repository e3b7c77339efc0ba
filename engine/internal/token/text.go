package token

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lacuna/lacuna/internal/tree"
)

// A Range is a stretch of text in bytes. End is exclusive.
type Range struct{ Start, End int }

// A text reads each character as its ASCII equivalent, so that one rule serves curly and straight quotes alike.
type text string

// at returns the character at offset i and the offset after it. Past either end there is a space.
func (t text) at(i int) (rune, int) {
	if i < 0 || i >= len(t) {
		return ' ', len(t)
	}
	if t[i] == '`' && i > 0 && i+1 < len(t) && plain(string(t[i-1:i])) && plain(string(t[i+1:i+2])) {
		// Within a word it is a mistyped apostrophe.
		return '\'', i + 1
	}
	if t[i] < utf8.RuneSelf {
		return rune(t[i]), i + 1
	}
	r, size := utf8.DecodeRuneInString(string(t[i:]))
	return fold(r), i + size
}

func (t text) char(i int) rune {
	r, _ := t.at(i)
	return r
}

// dotAt reports whether the byte at i is a full stop.
func (t text) dotAt(i int) bool { return i < len(t) && t[i] == '.' }

func (t text) before(i int) rune {
	_, size := utf8.DecodeLastRuneInString(string(t[:i]))
	return t.char(i - max(size, 1))
}

// skip returns the offset of the first character from i on that does not belong.
func (t text) skip(i int, belongs func(rune) bool) int {
	for i < len(t) {
		r, next := t.at(i)
		if !belongs(r) {
			break
		}
		i = next
	}
	return i
}

// near cuts the text short, for a look ahead that would otherwise make hostile input take quadratic time.
func (t text) near(i int) text { return t[:min(len(t), i+80)] }

// letters returns the run of letters at i, as typed.
func (t text) letters(i int) string { return string(t[i:t.near(i).skip(i, unicode.IsLetter)]) }

// wordAfter returns the word that follows i on the same or a later line, past any opening quote or bracket.
func (t text) wordAfter(i int) string {
	return t.letters(t.near(i).skip(i, func(r rune) bool { return IsSpace(r) || oneOf(`"'([_*`, r) }))
}

// key is the form in which a word is looked up in a list.
func key(word string) string { return strings.ToLower(Normalize(word)) }

// IsSpace reports whether r shows nothing and so belongs to no token, unless it stands inside a word.
func IsSpace(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || tree.IsInvisible(r) }

func isLineBreak(r rune) bool { return oneOf("\n\r\v\f\u0085\u2028\u2029", r) }

func isBlank(r rune) bool { return IsSpace(r) && !isLineBreak(r) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_' }

func oneOf(set string, r rune) bool { return strings.ContainsRune(set, r) }

func anyOf(set string) func(rune) bool { return func(r rune) bool { return oneOf(set, r) } }

func firstRune(word string) rune {
	r, _ := utf8.DecodeRuneInString(word)
	return r
}

func startsUpper(word string) bool { return unicode.IsUpper(firstRune(word)) }

func startsLower(word string) bool { return unicode.IsLower(firstRune(word)) }

func allUpper(word string) bool { return startsUpper(word) && word == strings.ToUpper(word) }
