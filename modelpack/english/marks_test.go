package english

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/internal/tree"
)

var straighten = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")

// quoteTags returns the tags of a text's quotation marks and lone apostrophes, in order.
func quoteTags(t *testing.T, e *engine.Engine, text string) (tags []string) {
	t.Helper()
	sentences, err := e.Analyze(text, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range sentences {
		for _, token := range s.Tokens {
			if word := straighten.Replace(token.Text); word == `"` || word == "'" {
				tags = append(tags, token.Tag)
			}
		}
	}
	return tags
}

func TestQuotationMarksFaceTheWayTheyWereTyped(t *testing.T) {
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	for curly, want := range map[string]string{
		"“We won. They lost.”":                       "`` ''",
		"“Come in. Sit down. It is cold outside.”":   "`` ''",
		"“Look. That is what I saw,” he said.":       "`` ''",
		"He said, “She said “no” to me.”":            "`` `` '' ''",
		"“She said ‘no’ to me,” he said. “Why?”":     "`` `` '' '' `` ''",
		"They call it ‘luck’ at the boys’ school.":   "`` '' POS",
		"She asked, “Who is there? I heard a door.”": "`` ''",
	} {
		for _, text := range []string{curly, straighten.Replace(curly)} {
			if got := strings.Join(quoteTags(t, e, text), " "); got != want {
				t.Errorf("%s: got %s, want %s", text, got, want)
			}
		}
	}
}

func TestAnOddlySpelledWordIsNoPunctuation(t *testing.T) {
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range []string{"b/c", "w/", "L.A."} {
		for _, frame := range []string{"i like it %s it is so warm .", "Good luck %s it & call me :)", "sell it now %s it is going to fall ."} {
			s, err := e.Parse(engine.Pretokenized(fmt.Sprintf(frame, word)), engine.Options{})
			if err != nil {
				t.Fatal(err)
			}
			for _, token := range s.Tokens {
				if token.Text == word && tree.Label(token.Tag).IsPunctuation() {
					t.Errorf("%s: %s is tagged %s", s.Text, word, token.Tag)
				}
			}
		}
	}
}
