package score

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

func tree(t *testing.T, text string) *syntax.Node {
	t.Helper()
	tree, err := syntax.ParseTree(text)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestTally(t *testing.T) {
	if got := (Tally{Right: 3, Gold: 4, Got: 6}); got.Precision() != 50 || got.Recall() != 75 || got.F() != 60 {
		t.Errorf("P %v, R %v, F %v", got.Precision(), got.Recall(), got.F())
	}
	if f := (Tally{}).F(); f != 0 {
		t.Errorf("F of nothing is %v", f)
	}
}

func TestTrees(t *testing.T) {
	gold := tree(t, "(S (NP-SBJ-1 (PRP We)) (VP (VBD tried) (S (NP (-NONE- *PRO*-1)) (VP (TO to) (VP (VB get) (PRT (RP up)))))) (. .))")
	got := tree(t, "(S (NP (PRP We)) (VP (VBD tried) (SBAR (-NONE- 0) (S (NP (-NONE- *PRO*)) (VP (TO to) (VP (VB get) (ADVP (RB up)) (. .)))))))")
	var s Trees
	if err := s.Add(gold, got); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ got, want Tally }{
		"pos":      {s.POS, Tally{5, 6, 6}},
		"brackets": {s.Brackets, Tally{7, 7, 8}},
		"clauses":  {s.Clauses, Tally{2, 2, 2}},
		"empties":  {s.Empties, Tally{1, 1, 2}},
		"linked":   {s.Linked, Tally{0, 1, 2}},
		"NP *PRO*": {*s.Types["NP *PRO*"], Tally{0, 1, 1}},
		"SBAR 0":   {*s.Types["SBAR 0"], Tally{0, 0, 1}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
		}
	}
	if err := s.Add(gold, tree(t, "(NP (PRP We))")); err == nil {
		t.Error("trees of different lengths were compared")
	}
}

func TestColumns(t *testing.T) {
	var c Columns
	c.Add([]syntax.Span{{Start: 0, End: 9}, {Start: 0, End: 3}, {Start: 5, End: 9}}, []syntax.Span{{Start: 0, End: 9}, {Start: 5, End: 8}})
	if want := (Columns{Starts: Tally{2, 2, 2}, Ends: Tally{1, 2, 2}, Clauses: Tally{1, 3, 2}}); c != want {
		t.Errorf("got %+v, want %+v", c, want)
	}
}

func TestSuite(t *testing.T) {
	cases, err := ReadSuite(strings.NewReader("# comment\n\npassive\t\" Well , \" [1 it ] was n't sold *-1 for $ 5 *U* .\r\n"))
	if err != nil || len(cases) != 1 {
		t.Fatal(cases, err)
	}
	if want := `"Well," it wasn't sold for $5.`; cases[0].Text != want || cases[0].Construction != "passive" {
		t.Errorf("got %+v, want the text %s", cases[0], want)
	}
	right := `(S ('' ") (UH Well) (, ,) ('' ") (NP-1 (PRP it)) (VP (VBD was) (RB n't) (VP (VBN sold) (NP (-NONE- *-1)) (PP (IN for) (NP ($ $) (CD 5) (-NONE- *U*))))) (. .))`
	if !cases[0].Right(tree(t, right)) {
		t.Error("the right tree failed")
	}
	for _, change := range [][2]string{{"*-1", "*"}, {"*-1", "*T*-1"}, {"(-NONE- *U*)", ""}, {"(S ", "(FRAG "}, {"(VP (VBD", "(ADJP (VBD"}, {"(UH", "(NN"}} {
		if cases[0].Right(tree(t, strings.Replace(right, change[0], change[1], 1))) {
			t.Errorf("the tree passed with %q for %q", change[1], change[0])
		}
	}
}

func TestSuiteMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"\nno tab":      "line 2, column 1: expected a construction's name, a tab and a sentence",
		"a\tit ] fell":  "line 1, column 3: a ] in this sentence closes nothing",
		"a\t[1 it fell": "line 1, column 3: [1 in this sentence is never closed",
		"a\tfell *-2":   "line 1, column 3: this sentence has no [2 for *-2",
		"a\t0":          "line 1, column 3: this sentence has no words",
	} {
		if _, err := ReadSuite(strings.NewReader(text)); err == nil || err.Error() != want {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestResolvedClausesIgnorePunctuation(t *testing.T) {
	gold := tree(t, "(S (NP (PRP I)) (VP (VBD said) (S (NP (PRP it)) (VP (VBD fell)))) (. .))")
	var s Trees
	s.AddResolved(gold, []syntax.Span{{Start: 0, End: 4}, {Start: 0, End: 5}, {Start: 1, End: 4}, {Start: 4, End: 5}})
	if want := (Tally{Right: 1, Got: 2, Gold: 2}); s.Resolver != want {
		t.Errorf("got %+v, want %+v", s.Resolver, want)
	}
}

func TestASuiteMayGiveKindsAndRoles(t *testing.T) {
	s := syntax.Sentence{Tree: tree(t, "(S (NP-1 (PRP We)) (VP (VBD tried) (S (NP (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go))))))")}
	grammar.Describe(&s)
	for reading, want := range map[string]bool{
		"": true,
		"#= main, infinitive; We = subject of go": true,
		"#= main, purpose; We = subject of go":    false,
		"#= main, infinitive; We = object of go":  false,
	} {
		cases, err := ReadSuite(strings.NewReader("control\t[1 We ] tried *PRO*-1 to go\n" + reading))
		if err != nil || cases[0].WhollyRight(s) != want {
			t.Errorf("%q: error %v, for the reading %q", reading, err, Reading(s))
		}
	}
}
