package clause

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
	"github.com/lacuna/lacuna/internal/tables"
)

const rained = "(S (NP (PRP It)) (VP (VBD rained)) (. .))"

// fixture is a model of stumps, in the numbers that packs store. It must stay readable as it is.
func fixture() (set tables.Set) {
	for _, c := range []struct {
		name   string
		shapes []byte
		texts  []string
		// Each feature has one stump: its leaf for absent, then for present.
		leaves []int32
	}{
		{"starts", []byte{0, 255, 0, 0, 5, 1, 0, 0, 4, 1, 0, 1}, []string{"", "", ""}, []int32{-1024, 1024, 0, 1024, 0, -512}},
		{"ends-alone", nil, nil, nil},
		{"ends", []byte{1, 0, 0, 0, 2, 0, 0, 0}, []string{"rained", "O"}, []int32{-512, 512, 0, 1024}},
		{"second-bracket", []byte{4, 1, 12, 2}, []string{""}, []int32{-512, 512}},
		{"third-bracket", nil, nil, nil},
		{"candidates", []byte{3, 2, 0, 0}, []string{"VP . "}, []int32{-512, 1024}},
	} {
		set.PutBytes(c.name+".shapes", c.shapes)
		set.PutStrings(c.name+".texts", c.texts)
		set.PutInts(c.name+".depth", []int32{1})
		set.PutInts(c.name+".tests", []int32{1, 2, 3}[:len(c.texts)])
		set.PutInts(c.name+".leaves", c.leaves)
	}
	return set
}

func TestStoredFormat(t *testing.T) {
	m, err := Load(fixture())
	if err != nil {
		t.Fatal(err)
	}
	want := []syntax.Candidate{
		{Span: syntax.Span{End: 3}, Confidence: 2, Taken: true, Outcome: takenAsBest},
		{Span: syntax.Span{End: 2}, Confidence: -1, Taken: true, Outcome: takenInDoubt},
	}
	if got := m.Split(parse(t, rained), false).Candidates; !reflect.DeepEqual(got, want) {
		t.Errorf("candidates %v, want %v", got, want)
	}
}

func TestLoadGivesTheSameModel(t *testing.T) {
	trained := train(t)
	loaded, err := Load(trained.Tables())
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range corpus(t) {
		if got, want := loaded.Split(s, true), trained.Split(s, true); !reflect.DeepEqual(got, want) {
			t.Errorf("loaded: %v\ntrained: %v", got, want)
		}
	}
}

func TestLoadNamesAMissingTable(t *testing.T) {
	for i, table := range fixture() {
		if _, err := Load(slices.Delete(fixture(), i, i+1)); err == nil || !strings.Contains(err.Error(), table.Name) {
			t.Errorf("without %s: error %v", table.Name, err)
		}
	}
}

func TestLoadRefusesImpossibleFeatures(t *testing.T) {
	for name, shapes := range map[string][]byte{
		"unknown kind":      {6, 0, 0, 0, 5, 1, 0, 0, 4, 1, 0, 1},
		"beyond the window": {0, 4, 0, 0, 5, 1, 0, 0, 4, 1, 0, 1},
		"unknown region":    {5, 4, 0, 0, 5, 1, 0, 0, 4, 1, 0, 1},
		"unknown element":   {5, 0, 13, 0, 5, 1, 0, 0, 4, 1, 0, 1},
		"a feature twice":   {5, 1, 0, 0, 5, 1, 0, 0, 4, 1, 0, 1},
		"cut short":         {0, 0, 0, 0, 5, 1, 0, 0, 4, 1, 0},
	} {
		set := fixture()
		set[0].Data = shapes
		if _, err := Load(set); err == nil || !strings.Contains(err.Error(), "starts.shapes") {
			t.Errorf("%s: error %v", name, err)
		}
	}
}

func TestDamagedTablesAreRefusedOrHarmless(t *testing.T) {
	sound, s := train(t).Tables(), parse(t, said)
	seeded.Check(t, func(t *rapid.T) {
		set := slices.Clone(sound)
		table := &set[rapid.IntRange(0, len(set)-1).Draw(t, "table")]
		start := rapid.IntRange(0, len(table.Data)).Draw(t, "start")
		end := min(start+rapid.IntRange(0, 2).Draw(t, "length"), len(table.Data))
		table.Data = slices.Concat(table.Data[:start], rapid.SliceOfN(rapid.Byte(), 0, 2).Draw(t, "bytes"), table.Data[end:])
		if m, err := Load(set); err == nil {
			checkRecord(t, m.Split(s, true))
		}
	})
}

func TestLoadRefusesALaterFeatureSet(t *testing.T) {
	set := fixture()
	set.PutInts("version", []int32{version + 1})
	if _, err := Load(set); err == nil || !strings.Contains(err.Error(), "of version 2") {
		t.Errorf("error %v", err)
	}
}
