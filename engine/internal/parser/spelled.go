package parser

import (
	"slices"
	"strings"
	"unicode"

	english "github.com/lacuna/lacuna/internal/lexicon"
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

// settleBySpelling gives all of a token's chance to the tag that its spelling leaves it, if there is one.
func (m *Model) settleBySpelling(words []string, at int, chances []float32) {
	if tag, known := m.labels.tags.ids[string(spelledTag(words, at))]; known {
		clear(chances)
		chances[tag] = 1
	}
}

// spelledTag knows that a comma at the end of a line is no full stop, and that the 4 of "4 - Name the verb" counts nothing.
func spelledTag(words []string, at int) tree.Label {
	const longestNumber = 2
	switch word := words[at]; {
	case word == ",":
		return tree.Comma
	case at == 0 && len(words) > 3 && len(word) <= longestNumber && strings.Trim(word, "0123456789") == "" &&
		slices.Contains([]string{"-", "–", "—"}, words[1]) && english.IsCapitalised(words[2]):
		return tree.LS
	}
	return ""
}
