package taught

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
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
		got += plain.Replace(tree.Root.String()) + "\n"
	}
	if err != nil || got != fixture(t, "story.mrg") {
		t.Errorf("got %s, %v", got, err)
	}
}

// The linker's test makes links/trip.labels.bz2 from trip.trees.
func TestTheLinkerIsAskedAboutTreesAndAnswersWithThem(t *testing.T) {
	const linked = "(ROOT (S (NP-SBJ-1 (NNP Zoë)) (VP (VBD came) (S-PRP (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB sing))))) (. .)))"
	text := fixture(t, "trip.txt")
	sentences := engine.Split(text)
	sentences[0].Tree, _ = syntax.ParseTree(strings.ReplaceAll(linked, "-1", ""))
	var asked strings.Builder
	if err := Ask(&asked, text, sentences, plain.Replace); err != nil || asked.String() != fixture(t, "trip.trees") {
		t.Errorf("asked %q, %v", asked.String(), err)
	}
	if trees, err := JoinLinked(os.DirFS("testdata"), os.DirFS("testdata")); err != nil || len(trees) != 1 || trees[0].String() != linked {
		t.Errorf("got %v, %v", trees, err)
	}
	if trees, err := JoinLinked(fstest.MapFS{}, fstest.MapFS{}); err != nil || trees != nil {
		t.Errorf("without the linker's labels: got %v, %v", trees, err)
	}
}

func TestJoinReadsTheChances(t *testing.T) {
	const text = "Cats sleep"
	trees, err := Join(strings.NewReader(header(text)+"\n0\t(S (NNS _) (VBP _))\t1 0 NN 3 0 2 S+VP 6"), text)
	want := []Chance{{syntax.Span{Start: 1, End: 1}, "NN", 0.3}, {syntax.Span{End: 2}, "S+VP", 0.6}}
	if err != nil || !slices.Equal(trees[0].Chances, want) {
		t.Errorf("got %v, %v", trees, err)
	}
}

func TestLabelsThatDoNotFitAreRefused(t *testing.T) {
	const text = "Cats sleep"
	for labels, want := range map[string]string{
		"":                                         "do not start with",
		header(text + "\r\n"):                      "another text",
		header(text) + "\n11\t(S (NN _))":          "line 2 of the labels points outside",
		header(text) + "\n5\t(S (NN 6))":           "a word that the text lacks",
		header(text) + "\n0\t(S (NN cats))":        "a word that the text lacks",
		header(text) + "\n0\t(S (NN _))\t0 2 NP 5": "a damaged chance",
		header(text) + "\n0\t(S (NN _))\t0 1 NP":   "a damaged chance",
		header(text) + "\n0\t(S (NN _) (VB ":       "line 2 of the labels: ",
	} {
		if _, err := Join(strings.NewReader(labels), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", labels, err, want)
		}
	}
	if _, err := JoinAll(os.DirFS("testdata"), fstest.MapFS{}); err == nil || !strings.Contains(err.Error(), "story.txt") {
		t.Errorf("without the text: got %v", err)
	}
}
