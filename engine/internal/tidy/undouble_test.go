package tidy

import (
	"cmp"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestUndouble(t *testing.T) {
	for given, want := range map[string]string{
		"(NP-SBJ (NP-1 (NP (PRP it))))":                   "(NP-SBJ-1 (PRP it))",
		"(NP (NP-TMP (NN today)))":                        "(NP-TMP (NN today))",
		"(NP-SBJ (NP (PRP it)) (S (-NONE- *EXP*-1)))":     "",
		"(NP-1 (NP-2 (PRP it)))":                          "",
		"(S (VP (VB go) (ADVP (ADVP (RB far)) (RB on))))": "",
	} {
		root, err := syntax.ParseTree(given)
		if err != nil {
			t.Fatal(err)
		}
		if Undouble(root); root.Children[0].String() != cmp.Or(want, given) {
			t.Errorf("%s became %s", given, root)
		}
	}
}
