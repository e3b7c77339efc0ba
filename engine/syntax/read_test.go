package syntax

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
)

func mustParse(t testing.TB, text string) *Node {
	t.Helper()
	tree, err := ParseTree(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return tree
}

// readAll gives the trees of r one a line, and then the error if there is one.
func readAll(r io.Reader) string {
	var lines []string
	for tree, err := range ReadTrees(r) {
		if err != nil {
			lines = append(lines, err.Error())
		} else {
			lines = append(lines, tree.String())
		}
	}
	return strings.Join(lines, "\n")
}

var treeCases = []struct{ text, want string }{
	{"", ""},
	{"(ROOT (NP (NN dog)))", "(ROOT (NP (NN dog)))"},
	{"( (NP (NN dog)) )", "(ROOT (NP (NN dog)))"},
	{"(TOP(NP(NN dog)))", "(ROOT (NP (NN dog)))"},
	{"(S1 (VP (AUX is)))", "(ROOT (VP (AUX is)))"},
	{"(NP-A (NPB (NN dog)))", "(ROOT (NP-A (NPB (NN dog))))"},
	{"(NN dog)(NN cat)", "(ROOT (NN dog))\n(ROOT (NN cat))"},
	{"\ufeff*x* header *x*\r\n# one\r(NP\r\n\u00a0\t(NN\u00a0dog))\r\n\x1a", "(ROOT (NP (NN dog)))"},
	{"(CD 1\u00a01/2\u00a0)", "(ROOT (CD 1\u00a01/2))"},
	{"(PRN (-LRB- () (NN [x]) (-RRB- )))", "(ROOT (PRN (-LRB- -LRB-) (NN -LSB-x-RSB-) (-RRB- -RRB-)))"},
	{"(-LRB- (NN a))", "(ROOT (-LRB- (NN a)))"},
	{"[\"a\u200bb\" c]", "(ROOT (a_b c))"},
	{"(NP-SBJ=2-1 (-NONE- *T*-3))", "(ROOT (NP-SBJ-1=2 (-NONE- *T*-3)))"},

	{"[S [NP the dog][VP [V bit] [NP Ann]]]", "(ROOT (S (NP (XX the) (XX dog)) (VP (V bit) (NP (XX Ann)))))"},
	{"[.S [.NP ^a<>dog ] [.V' left ] ]", "(ROOT (S (NP (XX a) (XX dog)) (V' (XX left))))"},
	{"[S [NP [Ann]] [V [left]]]", "(ROOT (S (NP (XX Ann)) (V left)))"},
	{"[CP [DP who_i] [C ∅] [TP [DP_j_ Ann] saw t_{i} ->1]]", "(ROOT (CP (DP-1 (XX who)) (C (-NONE- ∅)) (TP (DP-2 (XX Ann)) (XX saw) (-NONE- t-1))))"},
	{"[S [NP-SBJ₁ It] [VP broke [NP *₁] [NP_1 t]]]", "(ROOT (S (NP-SBJ-1 (XX It)) (VP (XX broke) (NP (-NONE- *-1)) (NP (-NONE- t-1)))))"},
	{"[S [N what+>1] [NP [-NONE- *T*-1]] [CD 0]]", "(ROOT (S (N-1 (XX what)) (NP (-NONE- *T*-1)) (CD 0)))"},
	{`["Main clause" [N_pl "ice cream"] [Q "] \[ f(x) [. .]]`, `(ROOT (Main_clause (N_pl (XX ice) (XX cream)) (Q ") (XX -LSB-) (XX f-LRB-x-RRB-) (. .)))`},

	{"(NN a)\r\n  (S (NP (NN b))", "(ROOT (NN a))\nline 2, column 3: this bracket is never closed"},
	{"(ROOT (S (NN a))\n(ROOT (NN b))", "line 1, column 1: this tree is not closed before the next starts on line 2"},
	{"(NN é))", "(ROOT (NN é))\nline 1, column 7: this bracket closes nothing"},
	{"\rThe dog left.", `line 2, column 1: "The" is outside the brackets of any tree`},
	{"(NP (DT the) dog)", `line 1, column 14: the word "dog" needs a tag and brackets of its own`},
	{"(NP (DT the (NN dog)))", `line 1, column 13: the bracket round the word "the" should close before this one opens`},
	{"(S (NP) (VB go))", `line 1, column 4: "NP" needs a word or a phrase after it`},
	{"(S ((NN a)))", "line 1, column 4: this bracket has no label"},
	{"(())", "line 1, column 2: these brackets are empty"},
	{"[S [] a]", "line 1, column 4: these brackets are empty"},
	{strings.Repeat("(S ", 2*MaxDepth), "line 1, column 3001: the tree is more than 1000 brackets deep"},
}

func TestReadTrees(t *testing.T) {
	for _, c := range treeCases {
		if got := readAll(iotest.OneByteReader(strings.NewReader(c.text))); got != c.want {
			t.Errorf("%.80q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestReadTreesReportsTheReadersFailure(t *testing.T) {
	for _, text := range []string{"(NN a) ", "(NN a) (NN"} {
		got := readAll(io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("disk failed"))))
		if want := "(ROOT (NN a))\ndisk failed"; got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestParseTreeSplitsLabels(t *testing.T) {
	got := mustParse(t, "(NP-SBJ-TMP-1=2 (-NONE- *-3) (NN-HL COX-2) f-LRB-x-RRB-)").Children[0]
	want := &Node{Label: "NP", Functions: []string{"SBJ", "TMP"}, Index: 1, Gapping: 2, Children: []*Node{
		{Label: None, Word: "*", Index: 3}, {Label: "NN-HL", Word: "COX-2"}, {Label: Untagged, Word: "f(x)"},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestParseTreeWantsExactlyOne(t *testing.T) {
	for text, column := range map[string]int{" ": 2, "(NN a) (NN b)": 8, "(NN a))": 7, "[N a] b": 7} {
		_, err := ParseTree(text)
		if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Column != column {
			t.Errorf("%q gave %v, want an error in column %d", text, err, column)
		}
	}
}

func TestDeepestTreeCanBeReadAgain(t *testing.T) {
	tree := mustParse(t, strings.Repeat("(S ", MaxDepth)+"a"+strings.Repeat(")", MaxDepth))
	if again := mustParse(t, tree.String()); !reflect.DeepEqual(tree, again) {
		t.Error("the tree changed")
	}
}

func FuzzReadTrees(f *testing.F) {
	for _, c := range treeCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		trees := []*Node{}
		if tree, err := ParseTree(text); err == nil {
			trees = append(trees, tree)
		}
		for tree, err := range ReadTrees(strings.NewReader(text)) {
			if err == nil {
				trees = append(trees, tree)
			} else if _, ok := errors.AsType[*Error](err); !ok {
				t.Fatalf("%v has no position", err)
			}
		}
		for _, tree := range trees {
			if again := mustParse(t, tree.String()); len(again.Words()) != len(tree.Words()) {
				t.Fatalf("%s was read back as %s", tree, again)
			}
		}
	})
}
