package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

//go:embed names.txt
var namesFile string

// These classes list words in lower case. names.txt says what each is for.
var (
	Titles         = inNames("title")
	NameParts      = inNames("part")
	NameAdjectives = inNames("adjective")
	Months         = inNames("month")
)

func inNames(kind string) Class {
	var words []string
	for _, row := range rows(namesFile) {
		if row[0] == kind {
			words = append(words, row[1:]...)
		}
	}
	slices.Sort(words)
	return Class{words}
}

// IsCapitalised accepts "Hall", but not "hall" or "HALL".
func IsCapitalised(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && !strings.ContainsFunc(word[size:], func(r rune) bool { return !unicode.IsLower(r) })
}
