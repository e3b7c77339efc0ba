package grammar

import (
	"cmp"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

func TestWhatAnEllipsisRepeats(t *testing.T) {
	const gap, not = " (VP (-NONE- *?*)))", " (RB n't)"
	pronoun := func(word string) string { return "(NP-SBJ (PRP " + word + ")) " }
	did := func(who string) string { return "(S " + pronoun(who) + "(VP (VBD did)" + gap + ")" }
	and := func(first, second string) string { return "(S " + first + " (CC and) " + second + ")" }
	told := func(whom string) string {
		return "(S " + pronoun("I") + "(VP (VBD told) (NP-1 " + whom + ") (S " + pro + toGo + ")))"
	}
	those := func(index, phrase string) string {
		return "(NP (DT those)) (SBAR (WHNP-" + index + " (WP who)) (S (NP-SBJ (-NONE- *T*-" + index + ")) " + phrase + "))"
	}
	fronted := func(word, clause, rest string) string {
		return "(S (SBAR-ADV (IN " + word + ") " + clause + ") " + we + rest + ")"
	}
	const sluice = "(VP (VBP forget) (SBAR (WHADVP (WRB why)) (S (-NONE- *?*))))"
	check(t, []row{
		{and(told("(PRP her)"), did("she")), "go"},
		{and(told("(NNP Jo)"), did("she")), "go"},
		{and(told("(PRP her)"), did("I")), "nothing"},
		{and(told("(PRP her)"), did("you")), "nothing"},
		{"(S (NP-SBJ " + those("2", "(VP (VBD ran))") + ") (VP (VBD beat) (NP " + those("3", "(VP (VBD did)"+not+gap) + ")))", "ran"},
		{"(S " + we + "(VP (VBD beat) (NP " + those("3", "(VP (VBD did)"+not+gap) + ")))", "nothing"},
		{fronted("If", "(S "+pronoun("I")+"(VP (MD can)"+gap+")", "(VP (MD will) (VP (VB go)))"), "go"},
		{fronted("If", "(S "+pronoun("I")+"(VP (MD can)"+not+gap+")", "(VP (MD will) (VP (VB go)))"), "nothing"},
		{and("(S "+we+"(VP (VBD were) (ADJP-PRD (JJ late))))", "(S "+pronoun("he")+"(VP (MD will)"+gap+")"), "nothing"},
		{and("(S "+we+"(VP (VBP know)))", "(S "+pronoun("it")+"(VP (VBZ is)"+gap+")"), "nothing"},
		{"(S " + we + "(VP (VBD felt) (SBAR-ADV (IN as) (IN if) " + did("we") + ")))", "nothing"},
		{"(S " + we + "(VP (VBP go) (, ,) (INTJ (UH please)) (, ,) (SBAR-ADV (IN if) (S " + we + "(VP (MD can)" + gap + "))))", "go"},
		{and("(S "+we+"(VP (VBP have)"+not+" (NP (NN tea))))", "(S "+pronoun("he")+"(VP (VBZ has)"+gap+")"), "tea"},
		{fronted("If", did("he"), "(VP (MD will) (VP (VB go)))"), "nothing"},
		{fronted("Although", "(S "+pronoun("he")+"(VP (VBD ran)))", "(VP (VBD did)"+not+gap), "ran"},
		{"(S " + we + "(VP (VBP eat) (SBAR-NOM (WHNP-2 (WP what)) (S " + pronoun("we") + "(VP (MD can)" + gap + "))))", "eat"},
		{and("(S "+we+"(VP (VBD were) (ADJP-PRD (JJ late))))", did("he")), "nothing"},
		{and("(S "+we+"(VP (VBD left)))", "(S "+pronoun("I")+"(VP (VBD said) (`` “) "+did("he")+" ('' ”)))"), "nothing"},
		{"(S " + we + "(VP (VBD left) (SBAR-ADV (IN though) (S " + pronoun("I") + sluice + "))))", "we left"},
		{and("(S "+we+"(VP (VBP want) (S "+pro+"(VP (TO to) (VP (VB study) (NP (NN law)))))))", "(S "+pronoun("they")+"(VP (-NONE- *?*) (NP (NN art))))"), "want to study"},
		{"(S " + we + "(VP (VP (VBD left)) (CC but) " + sluice + "))", "we left"},
	}, func(root *syntax.Node) string {
		r := Read(root)
		leaf := tree.Last(r.Empties, func(n *tree.Node) bool { return n.IsGap(tree.Elided) })
		var said []*tree.Node
		for _, n := range r.Gap(leaf).StandsFor {
			said = append(said, n.Words()...)
		}
		return cmp.Or(strings.ReplaceAll(join(said, words), ";", ""), "nothing")
	})
}
