package parser

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/tree"
)

func TestSpellingSettlesACommaAndAnItemsNumber(t *testing.T) {
	for _, c := range []struct {
		text string
		at   int
		want tree.Label
	}{
		{"Dear Sam ,", 2, tree.Comma},
		{"4 - Name the verb", 0, tree.LS},
		{"4 - 2 is two", 0, ""},
		{"1914 - War breaks out", 0, ""},
		{"4 - wheel drive helps", 0, ""},
		{"Page 4 - Name the verb", 1, ""},
	} {
		if got := spelledTag(strings.Fields(c.text), c.at); got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}
