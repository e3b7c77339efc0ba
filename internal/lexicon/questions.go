package lexicon

import (
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

// A Question is what a noun phrase may ask in the way that an adverb does.
type Question int

// The questions, after the zero value for none.
const (
	// When is "what time" and "which day".
	When Question = iota + 1
	// HowOften is "how many times".
	HowOften
	// HowLong is "how many more hours".
	HowLong
	// HowMuch is "how much" and "how much more", without a noun.
	HowMuch
	WhichWay
)

// QuestionOf returns the question that a wh-phrase asks. It has none for "which book", "which term" or "how much time",
// which ask for a thing.
func QuestionOf(phrase string) Question {
	words := strings.Fields(tree.Fold(phrase))
	if len(words) < 2 {
		return 0
	}
	last := words[len(words)-1]
	noun := Lemma(last, tree.NNS)
	isPeriod := PeriodNouns.Has(noun) && noun != "term"
	switch opening := words[0] + " " + words[1]; {
	case opening == "how much" && (len(words) == 2 || len(words) == 3 && last == "more"):
		return HowMuch
	case opening == "how many" && last == "times":
		return HowOften
	case opening == "how many" && isPeriod:
		return HowLong
	case len(words) > 2 || words[0] != "what" && words[0] != "which":
		return 0
	case isPeriod:
		return When
	case last == "way":
		return WhichWay
	}
	return 0
}
