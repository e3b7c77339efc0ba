package token

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// referenceEnd returns the end of the "[4]", "[1], [2]", "[citation needed]" or footnote mark that starts at a token, or else
// the token's own place. One that starts the sentence is none.
func (s noted) referenceEnd(start int) int {
	if start == 0 {
		return start
	}
	if s.trailsStop(start) {
		return len(s.words)
	}
	inside, end := s.between(start, "[", "]")
	if len(inside) == 0 {
		return start
	}
	before := s.words[start-1]
	switch {
	case isRemark(inside):
	case isFootLetter(inside) && s.touches(start) && !isAlphanumeric(firstRune(before)):
	case areReferences(inside) && (s.touches(start) || !leadsNoun(before)):
	default:
		return start
	}
	for {
		next := end
		if next < len(s.words) && only(s.words[next], ",-") {
			next++
		}
		inside, after := s.between(next, "[", "]")
		if !areReferences(inside) && !isRemark(inside) && !isFootLetter(inside) {
			return end
		}
		end = after
	}
}

// areReferences accepts "4" and "3, 5-7". It rejects a year and "0, 1".
func areReferences(words []string) bool {
	const mostFigures = 3
	numbers := strings.FieldsFunc(strings.Join(words, " "), func(r rune) bool { return oneOf(" ,;-", r) })
	return len(numbers) > 0 && !slices.ContainsFunc(numbers, func(n string) bool { return !only(n, "0123456789") || n[0] == '0' || len(n) > mostFigures })
}

// isRemark accepts "sic", "note 2", "citation needed" and "by whom?".
func isRemark(words []string) bool {
	const longest = 4
	if len(words) == 0 || len(words) > longest || !startsLower(words[0]) {
		return false
	}
	switch last := len(words) - 1; words[last] {
	case "sic", "edit":
		return last == 0
	case "needed":
		return last > 0
	case "?":
		return strings.HasPrefix(words[last-1], "wh")
	}
	return (words[0] == "note" || words[0] == "nb") && areReferences(words[1:])
}

func isFootLetter(words []string) bool {
	return len(words) == 1 && len(words[0]) == 1 && startsLower(words[0])
}

// leadsNoun accepts the words before the references of "as shown in [3]", "see [3]" and "Later, [3] found it", which are noun phrases.
func leadsNoun(word string) bool {
	word = strings.ToLower(word)
	return slices.Contains([]tree.Label{tree.IN, tree.TO, tree.DT, tree.CC, tree.Comma}, lexicon.ClosedTag(word)) ||
		slices.Contains([]string{"see", "cf.", "e.g.", "is", "was", "that", "(", ";", ":"}, word)
}

// trailsStop reports whether a token follows a stop, and it and all the rest are footnote marks or emoji.
func (s noted) trailsStop(start int) bool {
	if !isStop(s.words[start-1]) && (start < 2 || s.words[start-1] != `"` || !isStop(s.words[start-2])) {
		return false
	}
	for i, word := range s.words[start:] {
		if !isEmoji(word) && !(s.touches(start+i) && only(word, superscripts+"0123456789,") && word != ",") {
			return false
		}
	}
	return true
}
