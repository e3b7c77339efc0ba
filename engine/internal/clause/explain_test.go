package clause

import (
	"slices"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestWording(t *testing.T) {
	for _, test := range []struct {
		view *viewpoint
		f    feature
		want string
	}{
		{fromWord, feature{kind: tagAt, text: "VBD"}, "this word is a past-tense verb"},
		{fromWord, feature{kind: tagAt, place: 3, text: "GW"}, "the third word after this one is tagged GW"},
		{fromWord, feature{kind: wordAt, place: -1, text: "if"}, "the word before this one is “if”"},
		{fromWord, feature{kind: tagAt, place: 1}, "this word ends the sentence"},
		{fromWord, feature{kind: chunkAt, place: 1}, "this word is near the end of the sentence"},
		{fromWord, feature{kind: tagAt, place: -2}, "this word is near the start of the sentence"},
		{fromWord, feature{kind: chunkAt, text: "NP"}, "this word is in a noun group"},
		{fromWord, feature{kind: chunkAt, place: -2, text: "VP"}, "the second word group before this one is a verb group"},
		{fromWord, feature{kind: patternOf, place: left}, "there is no verb group, linking word or punctuation up to here"},
		{fromWord, feature{kind: countIn, place: right, element: comma, count: 2}, "there are 2 commas after this word"},
		{fromCandidate, feature{kind: tagAt, place: -1}, "its first word begins the sentence"},
		{fromCandidate, feature{kind: countIn, place: inside, element: verbChunk}, "there is no verb group inside it"},
		{fromCandidate, feature{kind: patternOf, place: inside, text: "that/IN VP ( that/RB "},
			"the outline inside it is: linking “that” + verb group + opening parenthesis + “that”"},
	} {
		if got := test.view.tell(test.f); got != test.want {
			t.Errorf("%+v: %q, want %q", test.f, got, test.want)
		}
	}
}

func TestReasons(t *testing.T) {
	m, err := Load(fixture())
	if err != nil {
		t.Fatal(err)
	}
	r := m.Split(parse(t, rained), true)
	for _, test := range []struct{ got, want []syntax.Reason }{
		// The fixture weighs that a verb follows, and that one does, apart. A reader is told once.
		{r.Starts[0].Reasons, []syntax.Reason{{Text: "this word begins the sentence", Weight: 4}, {Text: "there is one verb group after this word", Weight: 1}}},
		{r.Starts[1].Reasons, []syntax.Reason{{Text: "there is no verb group after this word", Weight: -1}}},
		{r.Ends[1].Reasons, []syntax.Reason{{Text: "this word is “rained”", Weight: 2}}},
		{r.Candidates[0].Reasons, []syntax.Reason{{Text: "the outline inside it is: verb group + end mark", Weight: 3}}},
	} {
		if !slices.Equal(test.got, test.want) {
			t.Errorf("reasons %v, want %v", test.got, test.want)
		}
	}
}
