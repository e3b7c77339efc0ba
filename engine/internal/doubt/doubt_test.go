package doubt

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
	"github.com/lacuna/lacuna/internal/tree"
)

func TestTrainingFindsTheChancesThatMadeTheExamples(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(1, 1)), Model{0: 1.5, 6: -1, 9: 0.5}
	examples := make([]Example, 1500)
	for i := range examples {
		signs := Signs{0: random.NormFloat64(), 3: random.NormFloat64(), 6: random.NormFloat64(), 9: 1}
		examples[i] = Example{signs, random.Float64() < truth.chance(signs)}
	}
	var set tables.Set
	Train(examples).AddTo(&set)
	got, err := Load(set)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range truth {
		if math.Abs(got[i]-want) > 0.2 {
			t.Errorf("weight %d is %.2f, want about %.2f", i, got[i], want)
		}
	}
}

func TestLoad(t *testing.T) {
	if m, err := Load(nil); m != nil || err != nil {
		t.Errorf("without the table: got %v, %v", m, err)
	}
	for want, values := range map[string][]float32{"version 2": {2, 0}, "damaged": {signsVersion, 0}} {
		var set tables.Set
		set.PutFloats(table, values)
		if _, err := Load(set); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheNarrowestChoiceIsMarked(t *testing.T) {
	const brackets = "(S (NP (PRP I)) (VP (VBD said) (SBAR (-NONE- 0) (S (NP (PRP we)) (VP (VBD ran) (ADVP (RB home)))))) (. .))"
	for _, test := range []struct {
		doubt  float64
		clause syntax.Span
		gap    int
		chance float64
		want   string
	}{
		{0.1, syntax.Span{Start: 2, End: 5}, 2, 0.9, ""},
		{0.6, syntax.Span{Start: 2, End: 5}, 2, 0.9, "S:we"},
		{0.6, syntax.Span{Start: 1, End: 4}, 2, 0.9, "S:I"},
		{0.6, syntax.Span{Start: 2, End: 5}, 2, 0.7, "-NONE-:"},
		{0.6, syntax.Span{Start: 0, End: 5}, 4, 0.7, "S:we"},
	} {
		root, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		e := Evidence{tree: tree.New(root), decisions: []empty.Decision{{Position: test.gap, Chance: test.chance}}}
		e.chances.Clauses = []parser.Chance{{Span: test.clause, Right: 0.8}}
		e.Mark(test.doubt)
		var got string
		for n := range root.All() {
			if n.Unsure {
				got += n.Label + ":"
				if words := n.Words(); len(words) > 0 {
					got += words[0].Word
				}
			}
		}
		if got != test.want {
			t.Errorf("%+v: marked %q", test, got)
		}
	}
}
