package lexicon

import (
	_ "embed"
	"strings"
)

//go:embed idioms.txt
var idiomsFile string

// IsPrepositionalVerb accepts a lemma and the words after it that make one verb: "look" and "after", or "put", "up" and "with".
func IsPrepositionalVerb(words ...string) bool {
	return strings.Contains(idiomsFile, "\n"+strings.Join(words, " ")+"\n")
}
