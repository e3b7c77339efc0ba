package empty

import (
	"slices"
	"testing"
)

func TestConjunctsThatStopShortShareTheirEnd(t *testing.T) {
	const we, jo, and, comma = "(NP-SBJ (PRP we)) ", "(NP-SBJ (NNP Jo)) ", " (CC and) ", " (, ,)"
	gap := func(label string) string { return " (" + label + " (-NONE- *RNR*-1))" }
	for _, want := range []string{
		"(S (S " + we + "(VP (MD can)" + gap("VP") + "))" + and + "(S " + jo + "(VP (MD will) (RB not)" + gap("VP") + ")) (VP-1 (VB win)))",
		"(S (S " + we + "(VP (MD can)" + gap("VP") + "))" + and + "(S " + we + "(VP (MD will)" + gap("VP") + " (VP-1 (VB win)))))",
		"(VP (VP (VBD was)" + gap("NP") + ")" + and + "(VP (VBZ is)" + gap("NP") + " (NP-PRD-1 (NN king))))",
		"(VP (VP (MD must) (VP (VB be)" + gap("VP") + "))" + and + "(VP (VBZ is)" + gap("VP") + " (VP-1 (VBN mended))))",
		"(VP (VP (VBD said) (ADVP-TMP (RB then))" + gap("SBAR") + ")" + and + "(VP (VBP think)" + gap("SBAR") + ") (SBAR-1 (IN that) (S " + we + "(VP (VBD won)))))",
		"(S (S " + we + "(VP (VBD tried)" + gap("S") + "))" + and + "(S " + jo + "(VP (VBD refused)" + gap("S") + ")) (S-1 (VP (TO to) (VP (VB go)))))",
		"(S (S " + we + "(VP (VBP rely)" + gap("PP") + "))" + and + "(S " + jo + "(VP (VBZ depends)" + gap("PP") + ")) (PP-1 (IN on) (NP (PRP it))))",

		"(S (S " + we + "(VP (MD can)))" + comma + and + "(S " + we + "(VP (MD will) (VP (VB win)))))",
		"(S (S " + jo + "(VP (MD can)))" + and + "(S " + we + "(VP (MD will) (VP (VB win)))))",
		"(S (S " + we + "(VP (MD will))) (: --) (S " + we + "(VP (MD will) (VP (VB win)))))",
		"(S (S " + jo + "(VP (VBD asked))) (CC but) (S " + we + "(VP (VP (MD can) (RB not))" + and + "(VP (MD must) (VP (VB go))))))",
		"(VP (VP (VBD was) (ADVP-LOC-PRD (RB here)))" + and + "(VP (VBZ is) (NP-PRD (NN king))))",
		"(VP (VP (MD would) (RB not) (VP (VB do)))" + and + "(VP (MD would) (RB not) (VP (VB last))))",
		"(VP (VP (VBD did))" + and + "(VP (VBD was) (VP (VBN scolded))))",
		"(S (S " + we + "(VP (VBD slept)))" + and + "(S " + jo + "(VP (VBD refused))) (S (VP (TO to) (VP (VB go)))))",
	} {
		wantMarked(t, finishConjuncts, want)
	}
}

func TestASharedPassiveReplacesEllipsesAndFindsItsSubject(t *testing.T) {
	root := read(parse(t, "(S (S (NP-SBJ (NNP Al)) (VP (VBD was))) (CC and) (S (NP-SBJ (NNP Jo)) (VP (VBZ is))) (VP (VBN paid)))"))
	smallModel().annotate(root)
	whole := root.children[0]
	site{whole.at(0).mainPhrase(), 1}.insert(silence("VP", elided))
	site{whole.at(3), 1}.insert(silence("NP", moved))
	finishConjuncts(root)
	if got, want := silences(write(root)), "Al was *RNR*<paid> and Jo is *RNR*<paid> paid *<Jo>"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAFillersGapIsNotWhereASharedObjectBelongs(t *testing.T) {
	for end, want := range map[string]bool{"(NP (NNS plans))": true, "(NP-TMP (NN today))": false, "(ADVP (RB now))": false} {
		root := read(parse(t, "(VP (VP (VB make)) (CC and) (VP (VB stick) (PP (IN to))) "+end+")"))
		smallModel().annotate(root)
		whole := root.children[0]
		got := []bool{awaitsSharedObject(site{whole.at(0), 1}), awaitsSharedObject(site{whole.at(2).at(1), 1})}
		if slices.Contains(got, !want) {
			t.Errorf("before %s: got %v", end, got)
		}
	}
}
