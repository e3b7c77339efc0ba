package explain

import (
	"testing"

	"github.com/lacuna/lacuna/internal/sample"
)

func TestDifferencesAreSaidInPlainWords(t *testing.T) {
	for _, c := range [][4]string{
		{"(S (NP-SBJ (PRP I)) (VP (VBD saw) (NP (NNS cats)) (PP (IN with) (NP (NNS hats)))))", "“with hats” goes with “saw”.",
			"(S (NP-SBJ (PRP I)) (VP (VBD saw) (NP (NP (NNS cats)) (PP (IN with) (NP (NNS hats))))))", "“with hats” describes “cats”."},
		{"(S (NP-SBJ (PRP I)) (VP (VBD saw) (NP (PRP$ her) (NN duck))))", "“her” is a possessive; “duck” is a noun.",
			"(S (NP-SBJ (PRP I)) (VP (VBD saw) (S (NP-SBJ (PRP her)) (VP (VB duck)))))", "“her” is a pronoun; “duck” is a verb."},
		{"(NP (JJ old) (NNS men) (CC and) (NNS women))", "“old” describes both “men and women”; “men” is joined to “women”.",
			"(NP (NP (JJ old) (NNS men)) (CC and) (NP (NNS women)))", "“old” describes “men”; “old men” is joined to “women”."},
		{"(S (NP-SBJ-1 (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ ready) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB eat)))))))", "“It” is the subject of “eat”.",
			"(S (NP-SBJ (PRP It)) (VP (VBZ is) (ADJP-PRD (JJ ready) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB eat) (NP (-NONE- *T*-1)))))))))", "“It” is the object of “eat”."},
	} {
		a, b := sample.Parse(t, c[0]), sample.Parse(t, c[2])
		if got := [2]string{Difference(a, b), Difference(b, a)}; got != [2]string{c[1], c[3]} {
			t.Errorf("%s: %q", a.Text, got)
		}
	}
}

func TestGapsOfAnAuthorsOwnTreeAreExplained(t *testing.T) {
	gaps := Gaps(sample.Parse(t, "[CP [C] [TP [DP_i The vase] [T' [T was] [VP [V broken] [DP t_i]]]]]"))
	if len(gaps) != 2 || gaps[0].Text != "" || gaps[1].Construction != "Passive" {
		t.Errorf("%+v", gaps)
	}
}
