package taught

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lacuna/lacuna/engine"
)

// The teacher's own test makes story.labels.bz2 from story.tokens.
func fixture(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

var plain = strings.NewReplacer("“", `"`, "”", `"`, "’", "'", "ë", "e")

func TestAskWritesWhatTheTeacherReads(t *testing.T) {
	text := fixture(t, "story.txt")
	var got strings.Builder
	if err := Ask(&got, text, engine.Split(text), plain.Replace); err != nil || got.String() != fixture(t, "story.tokens") {
		t.Errorf("got %q, %v", got.String(), err)
	}
}

func TestJoinPutsTheWordsBack(t *testing.T) {
	trees, err := JoinAll(os.DirFS("testdata"), os.DirFS("testdata"))
	var got string
	for _, tree := range trees {
		got += plain.Replace(tree.String()) + "\n"
	}
	if err != nil || got != fixture(t, "story.mrg") {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLabelsThatDoNotFitAreRefused(t *testing.T) {
	const text = "Cats sleep"
	for labels, want := range map[string]string{
		"":                                   "do not start with",
		header(text + "\r\n"):                "another text",
		header(text) + "\n11\t(S (NN _))":    "line 2 of the labels points outside",
		header(text) + "\n5\t(S (NN 6))":     "a word that the text lacks",
		header(text) + "\n0\t(S (NN cats))":  "a word that the text lacks",
		header(text) + "\n0\t(S (NN _) (VB ": "line 2 of the labels: ",
	} {
		if _, err := Join(strings.NewReader(labels), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", labels, err, want)
		}
	}
	if _, err := JoinAll(os.DirFS("testdata"), fstest.MapFS{}); err == nil || !strings.Contains(err.Error(), "story.txt") {
		t.Errorf("without the text: got %v", err)
	}
}
