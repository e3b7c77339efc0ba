package empty

import (
	"strings"
	"testing"
)

func TestAPhraseThatIsBracketedTwiceFindsItsPart(t *testing.T) {
	const act = "(VP (TO to) (VP (VB act)))"
	for _, want := range []string{
		"(S (NP-SBJ (NP (NN Time)) (S (-NONE- *ICH*-1))) (VP (VBD came) (ADVP (RB now)) (S-1 " + act + ")))",
		"(S (NP-SBJ (NP (NN Time))) (VP (VBD began) (S " + act + ")))",
		"(S (NP-SBJ (NP (NN Time))) (VP (VBD came) (S-PRP " + act + ")))",
		"(S (NP-SBJ (NN Time)) (VP (VBD came) (S " + act + ")))",
		"(VP (VBD got) (NP (NP (NN mail)) (PP (-NONE- *ICH*-1))) (PP-TMP (IN at) (NP (NN noon))) (PP-1 (IN from) (NP (NNP Jo))))",
		"(VP (VBD got) (NP (NP (NN mail))) (PP (IN from) (NP (NNP Jo))))",
		"(VP (VBD got) (NP (NP (NN mail))) (ADVP (RB now)) (SBAR (IN because) (S (NP-SBJ (PRP we)) (VP (VBD asked)))))",
	} {
		wantMarked(t, linkParted, want)
	}
}

func TestANounIsNotTheSubjectOfItsOwnInfinitive(t *testing.T) {
	root := read(parse(t, "(S (NP-SBJ (NP (NNS Attempts))) (VP (VBD were) (VP (VBN made) (S (VP (TO to) (VP (VB act)))))))"))
	smallModel().annotate(root)
	clause, gap := root.children[0], silence("NP", moved, "SBJ")
	site{clause.mainPhrase().child("S"), 0}.insert(gap)
	gap.head.linkTo(clause.subject())
	linkParted(root)
	if got, want := silences(write(root)), "Attempts *ICH*<*PRO*> were made *<Attempts> *PRO* to act"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAFrontedAdjectiveLeavesItsComplementBehind(t *testing.T) {
	for _, c := range []struct {
		adjective, end string
		left           bool
	}{
		{"fond", "(PP (IN of) (NP (PRP us)))", true},
		{"pleased", "(PP (IN with) (NP (PRP us)))", true},
		{"glad", "(S (VP (TO to) (VP (VB go))))", true},
		{"tall", "(PP (IN in) (NP (NNS feet)))", false},
		{"busy", "(PP-TMP (IN with) (NP (NN time)))", false},
		{"hard", "(S (VP (TO to) (VP (VB go))))", false},
	} {
		root := read(parse(t, "(SBAR (WHADJP (WRB how) (JJ "+c.adjective+")) (S (NP-SBJ (NNP Jo)) (VP (VBD was) "+c.end+")))"))
		smallModel().annotate(root)
		clause, gap := root.children[0], silence("ADJP", trace, "PRD")
		site{clause.child("S").mainPhrase(), 1}.insert(gap)
		gap.head.linkTo(clause.at(0))
		linkRemnants(root)
		if got := silences(write(root)); strings.Contains(got, extraposed) != c.left {
			t.Errorf("got %s", got)
		}
	}
}
