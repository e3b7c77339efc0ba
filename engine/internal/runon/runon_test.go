package runon

import (
	"slices"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func sentences(t *testing.T, brackets ...string) (trees []*syntax.Node) {
	t.Helper()
	for _, text := range brackets {
		tree, err := syntax.ParseTree(text)
		if err != nil {
			t.Fatal(err)
		}
		trees = append(trees, tree)
	}
	return trees
}

func TestStatementsAreRunTogether(t *testing.T) {
	trees := sentences(t, "(S (NP-SBJ (PRP I)) (VP (VBP know)) (. .))", "(S (NP-SBJ (NNP Jo)) (VP (VBD left)) (. .))",
		"(NP (DT The) (NN end) (. .))", "(S (NP-SBJ (PRP We)) (VP (VBD stayed)) (. .))")
	const want = "(ROOT (S (S (NP-SBJ (NNP Jo)) (VP (VBD left))) (S (NP-SBJ (PRP we)) (VP (VBD stayed))) (. .)))"
	if got := Pairs(trees); len(got) != 1 || got[0].String() != want || trees[3].Words()[0].Word != "We" {
		t.Errorf("got %v from %v", got, trees)
	}
}

func TestPairsAreFewAndVaried(t *testing.T) {
	trees := slices.Repeat(sentences(t,
		"(S (NP-SBJ (PRP We)) (VP (VBD stayed)) (. .))",
		"(S (NP-SBJ (NNP Jo)) (VP (VBD left)) (. .))",
		"(S (S (NP-SBJ (NNS Dogs)) (VP (VBD barked))) (CC and) (S (NP-SBJ (PRP I)) (VP (VBD ran))) (. .))",
		"(S (ADVP-TMP (RB Soon)) (NP-SBJ (PRP it)) (VP (VBD rained)) (. .))",
		"(S (SBAR-ADV (IN If) (S (NP-SBJ (PRP it)) (VP (VBZ rains)))) (NP-SBJ (PRP we)) (VP (VBP stay)) (. .))",
		"(SQ (VBD Did) (NP-SBJ (PRP it)) (VP (VB rain)) (. ?))",
	), 500)
	read, made := 0, 0
	for _, tree := range trees {
		read += len(tree.Words())
	}
	starts := map[string]bool{}
	for _, pair := range Pairs(trees) {
		made += len(pair.Words())
		halves := pair.Children[0].Children
		starts[halves[len(halves)-2].Words()[0].Word] = true
	}
	if share := float64(made) / float64(read); len(starts) != 6 || share < 0.015 || share > 0.025 {
		t.Errorf("the pairs hold %.3f of the words, and their second halves start with %v", share, starts)
	}
}
