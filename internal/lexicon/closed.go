package lexicon

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/lacuna/lacuna/internal/tree"
)

//go:embed closed.txt
var closedFile string

var closedTags = sync.OnceValue(func() map[string]tree.Label {
	tags := map[string]tree.Label{}
	for _, row := range rows(closedFile) {
		for _, word := range row[1:] {
			tags[word] = tree.Label(strings.TrimSuffix(row[0], ":"))
		}
	}
	return tags
})

// ClosedTag returns the usual tag of a function word in lower case, and "" for any other word.
func ClosedTag(word string) tree.Label { return closedTags()[word] }
