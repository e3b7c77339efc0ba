package foreign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/sample"
)

func TestClausesAndRolesOfTreesWithoutPennTags(t *testing.T) {
	for text, want := range map[string]string{
		"[S [NP Dogs] [VP bark]]":                                                                                     "[main: Dogs bark]",
		"[S [NP I] [VP think [S that [NP she] [VP left]]]]":                                                           "[main: I think [complement: that [complement: she left]]]",
		"[S [NP [Det The] [N man] [S [NP who] [VP [V left]]]] [VP [V smiled]]]":                                       "[main: The man [restrictive relative: who [restrictive relative: left]] smiled]",
		"[S [NP John_i] [VP tried [S [NP PRO_i] [VP to [VP leave]]]]]":                                                "[main: John tried [infinitive: to leave]] subject:leave",
		"[CP [DP_1 What] [C' [C_2 did] [TP [DP you] [T' [T t_2] [VP [V' [V see] [DP t_1]]]]]]]":                       "[question: What [question: did you see]] object:see",
		"[CP [C] [TP [DP_1 The vase] [T' [T was] [VP [V broken] [DP t_1] [CP [C because] [TP [DP it] [VP fell]]]]]]]": "[main: The vase was broken [adverbial: because [adverbial: it fell]]] object:broken",
		"(IP-MAT (NP-SBJ (PRO He)) (VBD said) (CP-THT (C 0) (IP-SUB (NP-SBJ (PRO it)) (VBD rained))))":                "[main: He said [complement: it rained]]",
	} {
		s := sample.Parse(t, text)
		got, _, _ := strings.Cut(s.Brackets(), "\n")
		for _, e := range s.Empties {
			if e.Of != nil {
				got += fmt.Sprintf(" %s:%s", e.Role, e.Of.Text)
			}
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestGapsAreCopiedInTheAuthorsTerms(t *testing.T) {
	const (
		passive  = "(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN eaten) (NP (-NONE- *-1)))))"
		control  = "(S (NP-SBJ-1 (PRP I)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go))))))"
		relative = "(NP (NP (NNS men)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBD saw) (NP (-NONE- *T*-1))))))"
	)
	for _, c := range [][3]string{
		{passive, "[S It was eaten]", "[S [NP_1 It] was eaten [NP *_1]]"},
		{passive, "[TP [DP It] [T' [T was] [VP [V' [V eaten]]]]]", "[TP [DP_1 It] [T' [T was] [VP [V' [V eaten] [DP t_1]]]]]"},
		{passive, "[TP [DP It] [T was] [VP [V eaten] [DP t]]]", "[TP [DP_1 It] [T was] [VP [V eaten] [DP t_1]]]"},
		{passive, "[TP [DP_3 It] [T was] [VP [DP t_3] [V eaten]]]", "[TP [DP_3 It] [T was] [VP [DP t_3] [V eaten]]]"},
		{control, "[TP [DP I] [VP tried [CP [C] [TP [T to] [VP go]]]]]", "[TP [DP_1 I] [VP tried [CP [C] [TP [DP PRO_1] [T to] [VP go]]]]]"},
		{relative, "[DP men [CP [C' [C] [TP [DP I] [VP saw]]]]]", "[DP men [CP [DP_1 Op] [C' [C] [TP [DP I] [VP saw [DP t_1]]]]]]"},
	} {
		got, _ := foreign.WithGaps(sample.Parse(t, c[1]).Tree, sample.Parse(t, c[0]).Tree)
		if want := sample.Parse(t, c[2]).Tree; got.String() != want.String() {
			t.Errorf("%s\n got %s\nwant %s", c[1], got, want)
		}
	}
}

func TestATreeEndsWhereItsAuthorMeantIt(t *testing.T) {
	for _, c := range [][2]string{
		{`\Tree [.S [.NP a ] b ].S`, " So."},
		{"\\begin{forest}\n\n[S [a]]\n\\end{forest}", "\nSo."},
		{`\Forest{[S [a]]}`, " So."},
		{"S [NP a] [VP b]]", "\nSo."},
		{"[S [NP a]\n\n  [VP b]]", "\n\nSo."},
		{"[S [NP a]\n\n[VP b]]", "\n\nSo."},
		{"[S [NP a] [VP b]", "\n\n[S [NP c] [VP d]]"},
		{"[S [NP a] [VP b]", "\n\nSo [it] is]."},
		{"", "NP (the short form) is common."},
	} {
		text := c[0] + c[1]
		length := foreign.Extent(text)
		if text[0] == '[' {
			length = foreign.Balanced(text, 0)
		}
		if length != len(c[0]) {
			t.Errorf("%q: the tree is %q", text, text[:length])
		}
	}
}
