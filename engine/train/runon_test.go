package train

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestStatementsAreRunTogether(t *testing.T) {
	var trees []*syntax.Node
	for _, brackets := range []string{
		"(S (NP-SBJ (NNP Jo)) (VP (VBD left)) (. .))", "(NP (DT The) (NN end) (. .))", "(S (NP-SBJ (PRP We)) (VP (VBD stayed)) (. .))",
	} {
		tree, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		trees = append(trees, tree)
	}
	const want = "(ROOT (S (S (NP-SBJ (NNP Jo)) (VP (VBD left))) (S (NP-SBJ (PRP we)) (VP (VBD stayed))) (. .)))"
	if got := runTogether(trees); len(got) != 1 || got[0].String() != want || trees[2].Words()[0].Word != "We" {
		t.Errorf("got %v from %v", got, trees)
	}
}
