package empty

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestAContractionIsVotedOnAsItsFullWord(t *testing.T) {
	const safe = "(S (NP-SBJ (PRP It)) (VP (VBZ is) (RB not) (ADJP-PRD (JJ safe)) (S (VP (TO to) (VP (VB swim))))))"
	const told = "(S (NP-SBJ (PRP She)) (VP (VBZ has) (VP (VBN been) (VP (VBN told) (S (VP (TO to) (VP (VB go))))))))"
	const tried = "(S (NP-SBJ (PRP I)) (VP (MD would) (VP (VB have) (VP (VBN tried) (S (VP (TO to) (VP (VB go))))))))"
	short := strings.NewReplacer(" is)", " 's)", " has)", " ’s)", " not)", " n't)", " would)", " 'd)", " have)", " 've)")
	for _, full := range []string{safe, told, tried} {
		want, got := smallModel().Recover(parse(t, full), Options{}), smallModel().Recover(parse(t, short.Replace(full)), Options{})
		if len(want.Decisions) == 0 || !slices.Equal(got.Decisions, want.Decisions) || got.Tree.String() != short.Replace(want.Tree.String()) {
			t.Errorf("got %v, %v\nwant %v, %v", got.Tree, got.Decisions, want.Tree, want.Decisions)
		}
	}
}

func TestTheFullAuxiliaryLabelsItsContraction(t *testing.T) {
	for given, want := range map[string]string{
		"(S (NP-SBJ (PRP He)) (VP (VBZ has) (VP (VBN moved))))":                  "He 's moved",
		"(S (NP-SBJ (PRP He)) (VP (VBZ is) (VP (VBN moved))))":                   "He 's moved *<He>",
		"(S (NP-SBJ (PRP We)) (VP (VBD had) (VP (VBN moved))))":                  "",
		"(S (NP-SBJ (PRP He)) (VP (VBZ has) (VP (VBN moved) (NP (PRP it)))))":    "",
		"(S (NP-SBJ (PRP He)) (VP (VBZ is) (VP (VBN spoken) (PP-CLR (IN to)))))": "",
	} {
		var got string
		for _, tree := range smallModel().contracted([]*syntax.Node{parse(t, given)}) {
			got += silences(tree)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", given, got, want)
		}
	}
}
