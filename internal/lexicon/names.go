package lexicon

import (
	_ "embed"
	"slices"
)

//go:embed names.txt
var namesFile string

// Titles go before a person's name, and NameParts show that a name is not a person's. Both list words in lower case.
var Titles, NameParts = inNames("title"), inNames("part")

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
