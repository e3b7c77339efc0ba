package token

import (
	"strings"
	"unicode"
)

func isAbbreviation(word string) bool { return leading.has(word) || abbreviations.has(word) }

// dotted returns the end of an abbreviation with several full stops at i, such as U.S. or Ph.D., or i.
func (l *lexer) dotted(i int) int {
	near := l.near(i)
	end, stops := i, 0
	for unicode.IsLetter(near.char(end)) && near.dotAt(end+1) {
		end, stops = end+2, stops+1
	}
	if stops >= 2 {
		return end
	}
	first := near.letters(i)
	if end = i + len(first) + 1; first != "" && near.dotAt(end-1) {
		second := near.letters(end)
		if end += len(second); near.dotAt(end) && isAbbreviation(first+"."+second) {
			return end + 1
		}
	}
	return i
}

// abbreviates reports whether the full stop that ends at i belongs to word.
func (l *lexer) abbreviates(word string, i int) bool {
	following := l.char(l.near(i).skip(i, IsSpace))
	next := l.wordAfter(i)
	switch {
	case numbering.has(word) && isDigit(following):
		return word != "no" || !speechVerbs.has(l.previous())
	case startsUpper(word) && len(Normalize(word)) == 1:
		return l.isInitial(word, next, i) || following == ','
	case capitalised.has(word):
		if !startsUpper(word) || starters.has(next) && startsUpper(next) {
			return false
		}
		return isDigit(following) || following == ',' || startsLower(next) || next != "" && ranks.has(word)
	case key(word) == "al":
		return l.previous() == "et"
	}
	if lacksVowels(word) && !isAbbreviation(word) {
		return !startsUpper(next) && (next != "" || isDigit(following)) || following == ',' || startsUpper(word) && next != "" && !starters.has(next)
	}
	// A prefix does not change an abbreviation: ex-Gov.
	return isAbbreviation(word[strings.LastIndexByte(word, '-')+1:])
}

// lacksVowels takes Cllr and bldg, but not BBC, km or hmm.
func lacksVowels(word string) bool {
	return len(word) > 1 && plain(word) && !strings.ContainsAny(word, "aeiouyAEIOUY0123456789") &&
		word[1:] == strings.ToLower(word[1:]) && !noises.has(word) && !units.has(word)
}

// isInitial tells "John F. Kennedy" and "E. coli" from "so did I. Then" and "plan B. Nobody".
func (l *lexer) isInitial(letter, next string, i int) bool {
	previous := l.previous()
	switch {
	case len(next) == 1 && startsUpper(next) && l.dotAt(l.skip(i, IsSpace)+1):
		return true
	case next == "" || labelled.has(previous):
		return false
	case letter == "I" && (!startsUpper(previous) || allUpper(previous) && !strings.HasSuffix(previous, ".")):
		return false
	}
	return !starters.has(next) || startsLower(next) && startsUpper(previous)
}
