package empty

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnIslandThatPlainlyLacksANounPhraseHasAParasiticGap(t *testing.T) {
	const (
		you     = "(NP-SBJ (PRP you))"
		thank   = "(VB thank)"
		friends = "(NP-SBJ (NP (NNS friends)) (PP (IN of)%s))"
		people  = "(NP-SBJ (NP (NNS people)) (SBAR %s))"
	)
	for _, c := range []struct {
		subject, predicate string
		gaps               int
	}{
		{fmt.Sprintf(friends, ""), thank, 2},
		{fmt.Sprintf(friends, " (NP (PRP mine))"), thank, 1},
		{fmt.Sprintf(people, "(WHNP (WP who)) (S (VP (VBP admire)))"), thank, 2},
		{fmt.Sprintf(people, "(WHNP (WP who)) (S (VP (VBP sleep)))"), thank, 1},
		{fmt.Sprintf(people, "(WHNP (WP who)) (S (NP-SBJ (PRP we)) (VP (VBP admire)))"), thank, 1},
		{fmt.Sprintf(people, "(WHNP (WP who)) (S (VP (VBP are) (VP (VBN laughed) (PP (IN at)))))"), thank, 1},
		{you, thank + " (S-PRP (VP (TO to) (VP (VB hire))))", 2},
		{you, thank + " (S-PRP (VP (TO to) (VP (VB hire) (NP (PRP me)))))", 1},
		{you, thank + " (PP-PRP (IN in) (NP (NN order) (S (VP (TO to) (VP (VB hire))))))", 2},
		{you, thank + " (PP-PRP (IN because) (IN of) (NP (PRP me)))", 1},
	} {
		question := fmt.Sprintf("(SBARQ (WHNP (WP Whom)) (SQ (VBD did) %s (VP %s)))", c.subject, c.predicate)
		root := read(parse(t, question))
		smallModel().verbs.annotate(root)
		filler, clause := root.children[0].children[0], root.children[0].children[1]
		gap, first := site{clause.child("VP"), 1}, silence("NP", trace)
		gap.insert(first)
		first.head.linkTo(filler)
		newScope(filler).markPlainParasites(gap)
		if got := silences(write(root)); strings.Count(got, "*T*<Whom>") != c.gaps {
			t.Errorf("%s: want %d gaps", got, c.gaps)
		}
	}
}

func TestAPrepositionInASubjectGetsItsGapBesideTheVerbs(t *testing.T) {
	question := "(SBARQ (WHNP (WP Who)) (SQ (VBP do) (NP-SBJ (NP (NNS critics)) (PP (IN of))) (VP (VB admire))))"
	if got, want := silences(smallModel().Recover(parse(t, question), Options{}).Tree), "Who do critics of *T*<Who> admire *T*<Who>"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
