package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyNames makes a proper noun of "Hall" in "we met in Albert Hall", where it is a common noun beside a proper one.
// It leaves the first word, and a heading, in which capitals say nothing.
func tidyNames(words []*syntax.Node) {
	isProper := func(w *syntax.Node) bool { return w.Label == string(tree.NNP) && english.IsCapitalised(w.Word) }
	for i, word := range words {
		if i == 0 || word.Label != string(tree.NN) || !english.IsCapitalised(word.Word) || len(word.Word) < 2 || isPunctuation(words[i-1]) {
			continue
		}
		if slices.ContainsFunc(words[i-1:min(i+2, len(words))], isProper) && !isHeading(words) {
			word.Label = string(tree.NNP)
		}
	}
}

// isHeading reports whether at least two words in five have a capital.
func isHeading(words []*syntax.Node) bool {
	var capitals, others int
	for _, word := range words {
		switch {
		case isPunctuation(word):
		case tree.Fold(word.Word) == word.Word:
			others++
		default:
			capitals++
		}
	}
	return 3*capitals >= 2*others
}
