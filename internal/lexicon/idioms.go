package lexicon

import (
	_ "embed"
	"slices"
	"strings"
)

//go:embed idioms.txt
var idiomsFile string

// IsPrepositionalVerb accepts a lemma and the words after it that make one verb: "look" and "after", or "put", "up" and "with".
func IsPrepositionalVerb(words ...string) bool {
	return strings.Contains(idiomsFile, "\n"+strings.Join(words, " ")+"\n")
}

var formulas = []string{"believe me", "come on", "excuse me", "forgive me", "hang on", "hold on", "mind you", "pardon me", "thank you", "trust me"}

// IsFormula accepts, in lower case, a clause that opens a sentence as an interjection would: "excuse me".
func IsFormula(words string) bool { return slices.Contains(formulas, words) }

// IsReciprocal accepts the pronouns of two words, in lower case.
func IsReciprocal(words string) bool { return words == "each other" || words == "one another" }
