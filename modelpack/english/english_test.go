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
	for _, source := range []string{"MASC", "CRAFT", "GloVe"} {
		if !strings.Contains(strings.Join(pack.Record.Credits, "\n"), source) {
			t.Errorf("no credit for %s in %q", source, pack.Record.Credits)
		}
	}
	if len(pack.Record.Data) == 0 || len(pack.Record.Settings) == 0 {
		t.Errorf("the record is %+v", pack.Record)
	}
}

// The least shares of data/suite.tsv that the shipped pack must get wholly right: of all its sentences, and of
// those of each construction. They lie a little under what it scores, since builds round differently.
const (
	leastOverall         = 0.96
	leastPerConstruction = 0.6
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
	const overall = "all constructions"
	right, all := map[string]float64{}, map[string]float64{}
	for _, c := range cases {
		s, err := e.Parse(engine.Tokenize(c.Text), engine.Options{})
		if err != nil || c.Reading == "" {
			t.Fatalf("%s: reading %q, error %v", c.Text, c.Reading, err)
		}
		all[overall]++
		all[c.Construction]++
		if c.WhollyRight(s) {
			right[overall]++
			right[c.Construction]++
		} else {
			t.Logf("%v\n got %s\nwant %s", s.Tree, score.Reading(s), c.Reading)
		}
	}
	t.Logf("%v of %v are wholly right", right[overall], all[overall])
	for construction, count := range all {
		least := leastPerConstruction
		if construction == overall {
			least = leastOverall
		}
		if right[construction] < least*count {
			t.Errorf("%s: only %v of %v are wholly right", construction, right[construction], count)
		}
	}
}
