package token

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// Notes returns the stretches of a sentence that are no part of its grammar: references such as "[4]" and "[3, 5]", an
// editor's "[citation needed]", and any footnote mark or emoji after the stop. None starts the sentence.
func Notes(tokens []syntax.Token) (notes []syntax.Span) {
	s := noted{tokens: tokens}
	for _, t := range tokens {
		s.words = append(s.words, Normalize(t.Text))
	}
	for i := 1; i < len(tokens); i++ {
		if end := s.noteAt(i); end > i {
			notes, i = append(notes, syntax.Span{Start: i, End: end}), end-1
		}
	}
	return notes
}

type noted struct {
	tokens []syntax.Token
	words  []string
}

func (s noted) touches(i int) bool { return s.tokens[i-1].End == s.tokens[i].Start }

// noteAt returns the end of the note that starts at a token, or else the token's own place. "[1], [2]" is one note.
func (s noted) noteAt(start int) int {
	if s.trailsStop(start) {
		return len(s.words)
	}
	inside, end := s.bracketed(start)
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
		inside, after := s.bracketed(next)
		if !areReferences(inside) && !isRemark(inside) && !isFootLetter(inside) {
			return end
		}
		end = after
	}
}

// bracketed returns the words within the square brackets that open at a token, and the place after them.
// It finds none in "[ 4 ]", since that is a treebank's spacing, and a treebank has trees for its references.
func (s noted) bracketed(start int) (inside []string, end int) {
	if start+1 >= len(s.words) || s.words[start] != "[" || !s.touches(start+1) {
		return nil, start
	}
	length := slices.Index(s.words[start:], "]")
	if length < 0 {
		return nil, start
	}
	return s.words[start+1 : start+length], start + length + 1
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
