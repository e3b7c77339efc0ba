package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed conjunctions.txt
var conjunctionsFile string

type conjunction struct {
	words, meaning string
	// disguise is the word of another class that the conjunction is built round, or "".
	disguise string
}

var conjunctions = sync.OnceValue(func() (all []conjunction) {
	for _, row := range rows(conjunctionsFile) {
		text := strings.Join(row[1:], " ")
		_, starred, _ := strings.Cut(text, "*")
		disguise, _, _ := strings.Cut(starred, " ")
		words, mayHaveThat := strings.CutSuffix(strings.Replace(text, "*", "", 1), " (that)")
		if all = append(all, conjunction{words, row[0], disguise}); mayHaveThat {
			all = append(all, conjunction{words + " that", row[0], disguise})
		}
	}
	return all
})

// disguises is a set, since it is asked about every word that is parsed.
var disguises = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, c := range conjunctions() {
		words[c.disguise] = c.disguise != ""
	}
	return words
})

// MayDisguiseConjunction reports whether a word in lower case is the noun, participle or adverb of a conjunction such as "in case".
func MayDisguiseConjunction(word string) bool { return disguises()[word] }

// IsDisguisedConjunction accepts "in case" and "provided that", in lower case.
func IsDisguisedConjunction(words string) bool {
	return slices.ContainsFunc(conjunctions(), func(c conjunction) bool { return c.disguise != "" && c.words == words })
}

// MeaningOfOpening returns "condition" for a clause in lower case that opens with "as long as", and so on.
// It returns "" where the clause's first word tells as much by itself.
func MeaningOfOpening(clause string) string {
	for _, c := range conjunctions() {
		if strings.HasPrefix(clause, c.words+" ") {
			return c.meaning
		}
	}
	return ""
}
