package ambiguity

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/sample"
)

type anyClass struct{}

func (anyClass) MayBeVerb(string) bool { return true }
func (anyClass) MayBeNoun(string) bool { return true }

func others(t *testing.T, text string) (found []string) {
	t.Helper()
	root, err := syntax.ParseTree(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, other := range append(Others(root, anyClass{}), OtherGaps(root)...) {
		found = append(found, other.Children[0].String())
	}
	return found
}

func TestEachReadingLeadsToTheOther(t *testing.T) {
	for _, pair := range [][2]string{
		{"(VP (VB see) (NP (NNS cats)) (PP (IN with) (NP (NNS hats))))", "(VP (VB see) (NP (NP (NNS cats)) (PP (IN with) (NP (NNS hats)))))"},
		{"(VP (VB vow) (S (VP (TO to) (VP (VB go)))) (NP-TMP (NN today)))", "(VP (VB vow) (S (VP (TO to) (VP (VB go) (NP-TMP (NN today))))))"},
		{"(VP (VBP are) (VP (VBG cooking) (NP (NNS apples))))", "(VP (VBP are) (NP-PRD (JJ cooking) (NNS apples)))"},
		{"(VP (VBD saw) (NP (PRP$ her) (NN duck)))", "(VP (VBD saw) (S (NP-SBJ (PRP her)) (VP (VB duck))))"},
		{"(VP (VBD fed) (NP (PRP$ her) (NN cat)) (NP (NN food)))", "(VP (VBD fed) (NP (PRP her)) (NP (NN cat) (NN food)))"},
		{"(NP (JJ old) (NML (NNS men) (CC and) (NNS women)))", "(NP (NP (JJ old) (NNS men)) (CC and) (NP (NNS women)))"},
		{"(NP (JJ small) (NN animal) (NN clinic))", "(NP (NML (JJ small) (NN animal)) (NN clinic))"},
		{"(VP (VB look) (PRT (RP up)) (NP (NNS streets)))", "(VP (VB look) (PP-DIR (IN up) (NP (NNS streets))))"},
		{"(S (NP-SBJ (NP (NNS men)) (VP (VBG cheating))) (ADVP (RB often)) (VP (VBP fail)))", "(S (NP-SBJ (NP (NNS men)) (VP (VBG cheating) (ADVP (RB often)))) (VP (VBP fail)))"},
		{"(VP (VBD decided) (PP-CLR (IN on) (NP (DT the) (NN boat))))", "(VP (VBD decided) (PP-LOC-ADV (IN on) (NP (DT the) (NN boat))))"},
		{"(SBAR (WHADVP-1 (WRB when)) (S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (IN that) (S (NP-SBJ (PRP he)) (VP (VBD left)))) (ADVP (-NONE- *T*-1)))))",
			"(SBAR (WHADVP-1 (WRB when)) (S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (IN that) (S (NP-SBJ (PRP he)) (VP (VBD left) (ADVP (-NONE- *T*-1))))))))"},
	} {
		for i, text := range pair {
			if got := others(t, text); !slices.Contains(got, pair[1-i]) {
				t.Errorf("%s gave %q", text, got)
			}
		}
	}
}

func TestPlainTreesHaveNoOtherReading(t *testing.T) {
	for _, text := range []string{
		"(S (S-NOM-SBJ (VP (VBG Visiting) (NP (NNS aunts)))) (VP (VBZ is) (ADJP-PRD (JJ dull))))",
		"(VP (VBP are) (VP (VBG cooking) (NP (DT the) (NNS apples))))",
		"(VP (VB see) (NP (PRP them)) (PP (IN with) (NP (NNS hats))))",
		"(VP (VBD relied) (PP-CLR (IN on) (NP (DT the) (NN boat))))",
		"(S (NP-SBJ (NP (NNS men)) (VP (VBG cheating))) (ADVP (RB never)) (VP (VBP fail)))",
		"(VP (VB put) (NP (NNS cups)) (PP-PUT (IN on) (NP (NNS trays))))",
		"(S (NP-SBJ-1 (NNP Jo)) (VP (VBZ is) (ADJP-PRD (JJ eager) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB eat)))))))",
	} {
		if got := others(t, text); len(got) > 0 {
			t.Errorf("%s gave %q", text, got)
		}
	}
}

func TestAReadingKeepsEveryWord(t *testing.T) {
	random, sound := rand.New(rand.NewPCG(1, 2)), data.Trees()
	trees := []*syntax.Node{sample.Parse(t, "(VP (VB Hand) (NP (PRP$ her) (NN dog)) (`` “) (NP (NN food)))").Tree}
	for range 5000 {
		trees = append(trees, sample.Mangled(random, sound).Overt())
	}
	spelling := func(a, b *syntax.Node) bool { return a.Word == b.Word }
	for _, root := range slices.DeleteFunc(trees, func(n *syntax.Node) bool { return n == nil }) {
		for _, other := range Others(root, anyClass{}) {
			if !slices.EqualFunc(other.Words(), root.Words(), spelling) {
				t.Errorf("%s became %s", root, other)
			}
		}
	}
}
