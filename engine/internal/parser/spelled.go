package parser

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/tree"
)

// markTags returns the numbers of the punctuation tags, but for NFP, which is the tag of ":D".
func markTags(tags []string) (marks []int) {
	for id, name := range tags {
		if tag := tree.Label(name); tag.IsPunctuation() && tag != tree.NFP {
			marks = append(marks, id)
		}
	}
	return marks
}

// keepAsWord stops an odd word such as "w/" or "L.A." from passing for a mark, which no view would show as a word.
func (m *Model) keepAsWord(word string, chances []float32) {
	// This keeps a tag to which the network gives no chance at all.
	const least = 1e-20
	if !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return
	}
	for tag := range chances {
		chances[tag] += least
	}
	for _, tag := range m.labels.marks {
		chances[tag] = 0
	}
	var sum float32
	for _, chance := range chances {
		sum += chance
	}
	for tag := range chances {
		chances[tag] /= sum
	}
}
