package tree

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func parse(t *testing.T, brackets string) *Tree {
	t.Helper()
	root, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatalf("%s: %v", brackets, err)
	}
	return New(root)
}

func TestHeadWord(t *testing.T) {
	for brackets, want := range map[string]string{
		"(NP (DT the) (NN dog) (NN food))":                                                   "food",
		"(NP (NP (DT the) (NN man)) (PP (IN in) (NP (NN black))))":                           "man",
		"(NP (NP (NNP Jo) (POS 's)) (NN dog))":                                               "dog",
		"(S (NP-SBJ (PRP I)) (VP (MD can) (VP (VB go))) (. .))":                              "can",
		"(SBAR (IN that) (S (NP-SBJ (PRP I)) (VP (VBD went))))":                              "that",
		"(SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBD saw) (NP (-NONE- *T*-1)))))": "saw",
		"(PP (ADVP (RB right)) (IN on) (NP (NN time)))":                                      "on",
		"(ADJP (RB very) (JJ fond) (PP (IN of) (NP (PRP it))))":                              "fond",
		"(WHADJP (DT the) (JJR older))":                                                      "older",
		"(WHADVP (WRB how) (RB much) (RBR faster))":                                          "faster",
		"(NP (-NONE- *PRO*))":                                                                "*PRO*",
		"(ODD (, ,) (FW x) (FW y))":                                                          "x",
	} {
		if got := parse(t, brackets).Root.HeadWord().Word; got != want {
			t.Errorf("%s: got %s, want %s", brackets, got, want)
		}
	}
}

func TestChain(t *testing.T) {
	for brackets, want := range map[string]string{
		"(S (NP-1 (NNP Jo)) (VP (VBZ seems) (S (NP-2 (-NONE- *-1)) (VP (VBN loved) (NP (-NONE- *-2))))))": "NP[] NP[Jo]",
		"(S (NP-1 (-NONE- *-2)) (VP (VBD saw) (NP-2 (-NONE- *-1))))":                                      "NP[] NP[]",
		"(S (NP-1 (-NONE- *-1)) (VP (VBD left)))":                                                         "",
		"(S (NP (-NONE- *-7)) (VP (VBD left)))":                                                           "",
	} {
		empties := parse(t, brackets).Empties
		var got []string
		for _, n := range empties[len(empties)-1].Chain() {
			got = append(got, string(n.Label)+"["+n.Text()+"]")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", brackets, got, want)
		}
	}
}

func TestAMovedClauseIsUnderstoodAtItsTrace(t *testing.T) {
	tr := parse(t, "(S (S-TPC-1 (NP (PRP I)) (VP (VBD won))) (NP (PRP she)) (VP (VBD said) (SBAR (-NONE- 0) (S (-NONE- *T*-1)))))")
	moved := tr.Root.Child(S).Tagged(TPC)
	if site := moved.Site(); !site.Is(SBAR) || site.Binder() != moved || !site.Previous().IsWord("said") {
		t.Errorf("the site is %v", site.Source)
	}
}

func TestNodesAgreeWithTheirSource(t *testing.T) {
	tr := parse(t, "(S (NP-1 (PRP It)) (VP (VBZ ’S) (VP (VBN lost) (NP (-NONE- *-1)))) (. .))")
	for source, span := range tr.Root.Source.Spans() {
		n := tr.Of(source)
		if n.Span != span || tr.At(n.Number) != n || len(n.All()) != len(slices.Collect(source.All())) {
			t.Errorf("%v: %+v", source, n)
		}
		for _, m := range tr.Nodes {
			if want := m == n || m.Above(func(a *Node) bool { return a == n }) != nil; n.Dominates(m) != want {
				t.Errorf("%v dominates %v: want %v", source, m.Source, want)
			}
		}
	}
	if !tr.Words[1].IsWord("'s") {
		t.Errorf("got %q", tr.Words[1].Lower)
	}
}
