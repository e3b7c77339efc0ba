package edit

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/seeded"
	"github.com/lacuna/lacuna/internal/tree"
)

const (
	onVerb = "(ROOT (VP (VB see) (NP (NNS cats)) (PP (IN with) (NP (NNS hats)))))"
	onNoun = "(ROOT (VP (VB see) (NP (NP (NNS cats)) (PP (IN with) (NP (NNS hats))))))"
)

func wantTree(t *testing.T, got *syntax.Node, err error, want string) {
	t.Helper()
	if err != nil || got.String() != want {
		t.Errorf("got %v, %v\nwant %s", got, err, want)
	}
}

func TestMoveGoesBothWays(t *testing.T) {
	got, number, err := Move(sample.Parse(t, onVerb).Tree, 5, 3)
	wantTree(t, got, err, onNoun)
	got, _, err = Move(got, number, 1)
	wantTree(t, got, err, onVerb)
	if _, _, err := Move(got, 2, 5); err == nil {
		t.Error("the verb passed its object")
	}
}

func TestMoveKeepsEveryLeafInItsPlace(t *testing.T) {
	leaves := func(root *syntax.Node) (text string) {
		for _, leaf := range tree.New(root).Leaves {
			text += leaf.Word + " "
		}
		return text
	}
	seeded.Check(t, func(t *rapid.T) {
		root := sample.Sentence(t).Tree
		number := rapid.IntRange(1, len(slices.Collect(root.All()))-1).Draw(t, "node")
		for _, parent := range Parents(root, number) {
			if moved, _, err := Move(root, number, parent); err != nil || leaves(moved) != leaves(root) {
				t.Fatalf("%v: %d into %d gave %v, %v", root, number, parent, moved, err)
			}
		}
	})
}

func TestUnbracketLeavesTheChildrenAndNoDanglingIndex(t *testing.T) {
	got, err := Unbracket(sample.Parse(t, "(S (NP-1 (DT the) (NN pie)) (VP (VBN eaten) (NP (-NONE- *-1))))").Tree, 2)
	wantTree(t, got, err, "(ROOT (S (DT the) (NN pie) (VP (VBN eaten) (NP (-NONE- *)))))")
}

func TestAPhraseBecomesAComplementOrAnAdjunct(t *testing.T) {
	for text, number := range map[string]int{onVerb: 5, onNoun: 6, strings.Replace(onNoun, "with", "of", 1): 6} {
		root := sample.Parse(t, text).Tree
		for _, want := range []bool{true, false, true} {
			var err error
			if root, err = SetSelected(root, number, want); err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if got, mayChoose := Selected(root, number); got != want || !mayChoose {
				t.Errorf("%s: complement is %v", root, got)
			}
		}
	}
	if _, mayChoose := Selected(sample.Parse(t, onVerb).Tree, 7); mayChoose {
		t.Error("a preposition's object could be an adjunct")
	}
}

func TestATraceTakesItsAntecedentsCategory(t *testing.T) {
	got, err := Link(sample.Parse(t, "(SBAR (WHADVP (WRB when)) (S (VP (VB go) (NP (-NONE- *T*)))))").Tree, 8, 2)
	wantTree(t, got, err, "(ROOT (SBAR (WHADVP-1 (WRB when)) (S (VP (VB go) (ADVP (-NONE- *T*-1))))))")
}
