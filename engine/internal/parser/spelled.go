package parser

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/tree"
)

// keepAsWord stops an odd word such as "w/" or "L.A." from passing for a mark, which no view would show as a word.
// NFP stays open to it, since that is the tag of ":D".
func (m *Model) keepAsWord(word string, chances []float32) {
	// This keeps a tag to which the network gives no chance at all.
	const least = 1e-20
	tags := m.labels.tags.names
	isMark := func(tag int) bool { return tree.Label(tags[tag]).IsPunctuation() && tree.Label(tags[tag]) != tree.NFP }
	if !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return
	}
	var sum float32
	for tag := range chances {
		if chances[tag] += least; isMark(tag) {
			chances[tag] = 0
		}
		sum += chances[tag]
	}
	for tag := range chances {
		chances[tag] /= sum
	}
}
