package english

import (
	"os"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/internal/score"
)

func TestThePackIsSmallAndCreditsItsSources(t *testing.T) {
	if len(data) > 5_000_000 {
		t.Errorf("the pack has %d bytes", len(data))
	}
	pack, err := Pack()
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{"MASC", "CRAFT", "GloVe", "RoBERTa"} {
		if !strings.Contains(strings.Join(pack.Record.Credits, "\n"), source) {
			t.Errorf("no credit for %s in %q", source, pack.Record.Credits)
		}
	}
	if len(pack.Record.Data) == 0 || len(pack.Record.Settings) == 0 {
		t.Errorf("the record is %+v", pack.Record)
	}
}

// How many sentences of data/suite.tsv the shipped pack may get wrong: in all, and of one construction.
// They leave a little room, since builds round differently.
const (
	mostWrong      = 10
	mostWrongOfOne = 2
)

func TestThePackGetsTheClassroomSuiteRight(t *testing.T) {
	file, err := os.Open("../../data/suite.tsv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	cases, err := score.ReadSuite(file)
	if err != nil {
		t.Fatal(err)
	}
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	wrong, total := map[string]int{}, 0
	for _, c := range cases {
		s, err := e.Parse(engine.Tokenize(c.Text), engine.Options{})
		if err != nil || c.Reading == "" {
			t.Fatalf("%s: reading %q, error %v", c.Text, c.Reading, err)
		}
		if c.WhollyRight(s) {
			continue
		}
		t.Logf("%v\n got %s\nwant %s", s.Tree, score.Reading(s), c.Reading)
		total++
		if wrong[c.Construction]++; wrong[c.Construction] > mostWrongOfOne {
			t.Errorf("%s: %d are wrong", c.Construction, wrong[c.Construction])
		}
	}
	if total > mostWrong {
		t.Errorf("%d of %d sentences are wrong", total, len(cases))
	}
}

func TestAQuestionInsideAQuestionIsNotTakenForADisplacedRelative(t *testing.T) {
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	sentences, err := e.Analyze("What did she wonder who bought? Which car did they ask who sold?", engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range sentences {
		if len(s.Empties) != 2 || s.Empties[0].Antecedent.Text != "who" || s.Empties[1].Antecedent.Start != 0 {
			t.Errorf("got %s", s.Tree)
		}
	}
}
