package grammar

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestTheGapOfATimeWayReasonOrPlace(t *testing.T) {
	const gap, located = " (NP (-NONE- *T*-2))", " (NP-LOC (-NONE- *T*-2))"
	relative := func(noun, wh, phrase string) string {
		return "(NP (NP (NN " + noun + ")) (SBAR (WHNP-2 " + wh + ") (S " + we + "(VP " + phrase + "))))"
	}
	const silent, that, which = "(-NONE- 0)", "(WDT that)", "(WDT which)"
	check(t, []row{
		{relative("time", silent, "(VBP read)"+gap), "adverbial ADVP WHADVP"},
		{relative("way", that, "(VBP learn)"+gap), "adverbial ADVP WHADVP"},
		{relative("reason", silent, "(VBP worry)"+gap), "adverbial ADVP WHADVP"},
		{relative("time", silent, "(VBP waste) (NP (NN food))"+gap), "adverbial ADVP WHADVP"},
		{relative("place", silent, "(VBP arrive)"+located), "adverbial ADVP WHADVP"},
		{relative("place", silent, "(VBP visit) (NP (NNP Jo))"+located), "adverbial ADVP WHADVP"},
		{relative("nowhere", silent, "(VBP play)"+gap), "adverbial ADVP WHADVP"},
		{relative("somewhere", silent, "(VBP visit)"+gap), "direct object NP WHNP"},
		{relative("time", silent, "(VBP waste)"+gap), "direct object NP WHNP"},
		{relative("day", which, "(VBP celebrate)"+gap), "direct object NP WHNP"},
		{relative("place", silent, "(VBP paint)"+gap), "direct object NP WHNP"},
		{relative("place", silent, "(VBP visit)"+located), "direct object NP WHNP"},
		{relative("book", silent, "(VBP read)"+gap), "direct object NP WHNP"},
		{relative("way", silent, "(VBP are)"+gap), "subject predicate NP WHNP"},
	}, func(root *syntax.Node) string {
		r := Read(root)
		g := r.Gaps[len(r.Gaps)-1]
		return string(g.Role) + " " + string(r.Category(g.Holder)) + " " + string(r.Category(g.Leaf.Antecedent))
	})
}

func TestTheGapOfHowAfterAVerbOfSense(t *testing.T) {
	how := func(phrase string) string {
		return "(SBAR (WHADVP-2 (WRB how)) (S " + we + "(VP " + phrase + " (ADVP-MNR (-NONE- *T*-2)))))"
	}
	check(t, []row{
		{how("(VBP look)"), "subject predicate"},
		{how("(VBP feel) (PP-CLR (IN about) (NP (PRP it)))"), "subject predicate"},
		{how("(VBP look) (PP-CLR (IN for) (NP (PRP it)))"), "adverbial"},
		{how("(VBP taste) (NP (PRP it))"), "adverbial"},
		{how("(VBP sing)"), "adverbial"},
	}, func(root *syntax.Node) string { return string(Read(root).Gaps[0].Role) })
}

func TestAFrontedSoIsAPredicateOnlyAfterALinkingVerb(t *testing.T) {
	so := func(verb string) string {
		return "(SINV (ADVP-PRD-TPC-2 (RB so)) (MD shall) " + we + "(VP (VB " + verb + ") (ADVP-PRD (-NONE- *T*-2))))"
	}
	check(t, []row{{so("reap"), "adverbial"}, {so("be"), "subject predicate"}}, func(root *syntax.Node) string { return string(Read(root).Gaps[0].Role) })
}
