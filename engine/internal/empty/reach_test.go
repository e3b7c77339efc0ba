package empty

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAFillerReachesOnlyTheClausesThatItCanLeave(t *testing.T) {
	const (
		how, why, what = "(WHADVP (WRB How))", "(WHADVP (WRB Why))", "(WHNP (WP What))"
		hours          = "(WHNP (WRB How) (JJ many) (NNS hours))"
		slept          = "(S (NP (PRP she)) (VP (VBD slept)))"
		toSleep        = "(S (VP (TO to) (VP (VB sleep))))"
	)
	for _, c := range []struct {
		filler, subject, predicate string
		reaches                    bool
	}{
		{how, "he", "(VB feel) (SBAR (IN after) " + slept + ")", false},
		{how, "he", "(VB feel) (SBAR (IN if) " + slept + ")", false},
		{how, "he", "(VB know) (SBAR " + slept + ")", false},
		{how, "he", "(VB think) (SBAR " + slept + ")", true},
		{how, "he", "(VB want) " + toSleep, true},
		{how, "he", "(VB feel) " + toSleep, false},
		{why, "he", "(VB want) " + toSleep, false},
		{why, "he", "(VB think) (SBAR " + slept + ")", false},
		{why, "you", "(VB think) (SBAR " + slept + ")", true},
		{hours, "he", "(VB spend) (S (VP (VBG sleeping)))", false},
		{hours, "he", "(VB enjoy) (S (VP (VBG sleeping)))", true},
		{hours, "it", "(VB take) (NP (PRP him)) " + toSleep, false},
		{hours, "he", "(VB want) " + toSleep, true},
		{what, "he", "(VB buy) (SBAR (IN before) " + slept + ")", false},
		{what, "he", "(VB leave) (SBAR (IN before) (S (NP (PRP she)) (VP (VBD slept) (PP (IN on)))))", true},
	} {
		question := fmt.Sprintf("(SBARQ %s (SQ (VBD did) (NP (PRP %s)) (VP %s)))", c.filler, c.subject, c.predicate)
		root := read(parse(t, question))
		smallModel().verbs.annotate(root)
		s := newScope(root.children[0].children[0])
		if slices.ContainsFunc(s.withinReach(s.sites), func(at site) bool { return at.host.head.lemma == "sleep" }) != c.reaches {
			t.Errorf("%s: want reach %v", question, c.reaches)
		}
	}
}

func TestAPrepositionHasRoomForOneGap(t *testing.T) {
	for object, want := range map[string]bool{"": true, "(NP (-NONE- *T*))": false} {
		root := read(parse(t, "(SBAR (WHNP (WP what)) (S (NP (PRP we)) (VP (VBD played) (PP (IN on) "+object+"))))"))
		smallModel().verbs.annotate(root)
		s := newScope(root.children[0].children[0])
		if slices.ContainsFunc(s.withRoom(s.sites), func(at site) bool { return at.host.is("PP") }) != want {
			t.Errorf("with the object %q, want room %v", object, want)
		}
	}
}

func TestATimeIsNoPartOfAnObject(t *testing.T) {
	for noun, want := range map[string]bool{"time": false, "dish": true} {
		root := read(parse(t, "(SBAR (WHNP (WDT what) (NN "+noun+")) (S (NP (PRP we)) (VP (VBD served) (NP (NN dinner)))))"))
		smallModel().verbs.annotate(root)
		s := newScope(root.children[0].children[0])
		if slices.ContainsFunc(s.withRoom(s.sites), func(at site) bool { return at.host.is("NP") || at.right().is("NP", "VP") }) != want {
			t.Errorf("for the %s, want room %v", noun, want)
		}
	}
}

func TestWorthTakesTheGapOfItsOwnClause(t *testing.T) {
	const whatItIsWorth = "(SBAR (WHNP (WP what)) (S (NP-SBJ (PRP it)) (VP (VBZ is) (ADJP-PRD (JJ worth)))))"
	for brackets, want := range map[string]bool{
		whatItIsWorth: true,
		"(SBARQ (WHNP (WP Who)) (SQ (VP (VBZ knows) " + whatItIsWorth + ")))":             false,
		"(SBARQ (WHNP (WP What)) (SQ (VP (VBZ is) (ADJP-PRD (JJ worth) (NP (PRP it))))))": false,
	} {
		root := read(parse(t, brackets))
		smallModel().verbs.annotate(root)
		if _, found := newScope(root.children[0].children[0]).ruledGap(spelledOut); found != want {
			t.Errorf("%s: got %v", brackets, found)
		}
	}
}

func TestAConjunctAfterAnInvertedSubjectHasNoPartInWhatWasFronted(t *testing.T) {
	const out, ran, dog = "(SINV (ADVP-TPC (RB Out)) ", "(VP (VBD ran)) ", "(NP-SBJ (DT the) (NN dog)) "
	for brackets, want := range map[string]bool{
		out + ran + dog + "(CC and) " + ran + ")":                       true,
		out + "(VBD did) " + dog + ran + ")":                            false,
		"(S (ADVP-TPC (RB Out)) " + dog + ran + "(CC and) " + ran + ")": false,
	} {
		if got := followsInvertedSubject(read(parse(t, brackets)).children[0].last("VP")); got != want {
			t.Errorf("%s: got %v", brackets, got)
		}
	}
}

func TestAClauseAfterSuchIsAResultAndLacksNothing(t *testing.T) {
	for noun, want := range map[string]bool{"(PDT such) (DT a) (NN book)": false, "(DT the) (NN book)": true} {
		root := parse(t, "(S (NP-SBJ (PRP It)) (VP (VBD was) (NP-PRD (NP "+noun+") (SBAR (S (NP-SBJ (PRP we)) (VP (VBD read)))))))")
		if got := smallModel().Recover(root, Options{}).Tree.String(); strings.Contains(got, "*T*") != want {
			t.Errorf("%s: want a trace %v", got, want)
		}
	}
}
