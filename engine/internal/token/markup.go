package token

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

// optional holds the words that a handout puts in brackets, to show that they may be left out.
var optional = []string{"that", "which", "who", "whom", "to", "for", "of"}

// markup returns a tag for each token that only marks up the others, and "" for the rest. Those are the stars of "**very** good",
// all but the text of a link in Markdown, the brackets of "I think (that) she left", and a gap that a linguist has typed.
func (s noted) markup() []tree.Label {
	tags, opener := make([]tree.Label, len(s.words)), -1
	for i, word := range s.words {
		inside, end := s.between(i, "(", ")")
		switch link := s.linkEnd(i); {
		case len(inside) == 1 && slices.Contains(optional, inside[0]) && end < len(s.words) && isAlphanumeric(firstRune(s.words[end])):
			tags[i], tags[end-1] = tree.OpenBracket, tree.CloseBracket
		case link > i:
			tags[i], tags[link-4], tags[link-3], tags[link-2], tags[link-1] = tree.NFP, tree.NFP, tree.NFP, tree.NFP, tree.NFP
		case s.isTypedGap(i), word == "_" && s.touches(i):
			tags[i] = tree.NFP
		case !only(word, "*"):
		case opener >= 0 && s.words[opener] == word && s.touches(i):
			tags[opener], tags[i], opener = tree.NFP, tree.NFP, -1
		case s.touches(i+1) && !(s.touches(i) && isAlphanumeric(firstRune(s.words[i-1]))):
			opener = i
		}
	}
	return tags
}

// linkEnd returns the end of the "[text](https://example.org)" that starts at a token, or else the token's own place.
func (s noted) linkEnd(start int) int {
	text, middle := s.between(start, "[", "]")
	if address, end := s.between(middle, "(", ")"); len(text) > 0 && s.touches(middle) && len(address) == 1 && strings.Contains(address[0], "://") {
		return end
	}
	return start
}

// isTypedGap accepts "__", "t_i" and the "PRO" of "wants PRO to leave". A longer line is a blank for a pupil to fill, and so a word.
func (s noted) isTypedGap(i int) bool {
	switch typed := s.tokens[i].Text; s.words[i] {
	case "__", "∅":
		return i > 0
	case "t", "e":
		return typed != s.words[i] && tree.Unmarked(typed) == typed[:1]
	case "PRO":
		return i+1 < len(s.words) && (s.words[i+1] == "to" || s.words[i+1] == "not")
	}
	return false
}
