package grammar

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestWhoDoesTheDeedThatANounNames(t *testing.T) {
	const unlinked, jo = "(NP-SBJ (-NONE- *PRO*)) ", " (NP (NNP Jo))"
	const going, deed = " (S-NOM " + unlinked + "(VP (VBG going)))", " (S " + unlinked + toGo + ")"
	const toRead = " (NP (NP (NNS books)) (SBAR (WHNP-2 (-NONE- 0)) (S " + unlinked + "(VP (TO to) (VP (VB read) (NP (-NONE- *T*-2)))))))"
	did := func(verb, rest string) string { return "(S " + we + "(VP (VBD " + verb + ")" + rest + "))" }
	a := func(noun string) string { return " (NP (DT a) (NN " + noun + ")" + deed + ")" }
	framed := func(preposition, noun string) string {
		return " (PP (IN " + preposition + ") (NP (NP (DT the) (NN " + noun + ")) (PP (IN of)" + going + ")))"
	}
	her := func(noun string) string {
		return "(S (NP-SBJ (PRP$ her) (NN " + noun + ")) (VP (VBZ is) (S-PRD " + unlinked + toGo + ")))"
	}
	itIs := func(predicate string) string {
		return "(S (NP-SBJ (NP (PRP it)) (S (-NONE- *EXP*-3))) (VP (VBZ is) " + predicate + " (S-3 " + unlinked + toGo + ")))"
	}
	check(t, []row{
		{did("gave", jo+a("chance")), "Jo"},
		{did("had", a("mind")), "we"},
		{did("got", a("order")), "we"},
		{did("made", a("request")), "_"},
		{did("foiled", a("attempt")), "_"},
		{did("gave", jo+toRead), "Jo"},
		{did("found", toRead), "we"},
		{did("printed", toRead), "_"},
		{did("visited", jo+framed("in", "hope")), "we"},
		{did("warned", jo+framed("about", "cost")), "_"},
		{did("rose", " (PP (IN in)"+a("effort")+")"), "we"},
		{did("had", " (NP (NP (NN trouble))"+going+")"), "we"},
		{"(S (S-NOM-SBJ " + unlinked + "(VP (VBG going))) (VP (VBD pleased)" + jo + "))", "Jo"},
		{"(S (S-NOM-SBJ " + unlinked + "(VP (VBG going))) (VP (VBD meant)" + jo + "))", "_"},
		{"(S (NP-SBJ (NNS cats)) (VP (MD would) (ADVP (RB rather)) (VP (VB stay) (SBAR (IN than) (S " + unlinked + "(VP (VB go)))))))", "cats"},
		{did("knew", " (ADVP (ADVP (RBR better)) (SBAR (IN than)"+deed+"))"), "we"},
		{"(S (NP-SBJ (NN nothing)) (VP (VBZ is) (ADJP-PRD (ADJP (JJR worse)) (SBAR (IN than)" + deed + "))))", "_"},
		{did("were", " (PP-PRD (IN in)"+a("hurry")+")"), "we"},
		{did("spoke", " (PP (IN of)"+a("hurry")+")"), "_"},
		{did("won", " (PP-MNR (PP (IN by) (NP (NN luck))) (CC and) (PP (IN by)"+going+"))"), "we"},
		{did("sat", " (SBAR-MNR (IN as) (IN if)"+deed+")"), "we"},
		{did("sat", " (SBAR-MNR (IN as) (IN though) (S "+unlinked+"(VP (VBG going))))"), "we"},
		{did("were", " (ADJP-PRD (RB so) (JJ kind) (SBAR (IN as)"+deed+"))"), "we"},
		{did("were", " (ADJP-PRD (JJ angry) (PP (IN with)"+jo+") (PP (IN for)"+going+"))"), "Jo"},
		{did("forgot", " (PP-CLR (IN about)"+going+")"), "we"},
		{did("talked", " (PP-CLR (IN about)"+going+")"), "_"},
		{did("assisted", jo+" (PP (IN in)"+going+")"), "Jo"},
		{did("spent", " (NP (NNS hours)) (PP (IN in)"+going+")"), "we"},
		{"(S " + we + "(, ,) (PP-TMP (IN on)" + going + ") (, ,) (VP (VBD wept)))", "we"},
		{her("aim"), "her"},
		{her("advice"), "_"},
		{itIs("(NP-PRD (PRP$ her) (NN duty))"), "her"},
		{itIs("(ADJP-PRD (JJ kind) (PP (IN of)" + jo + "))"), "Jo"},
		{itIs("(ADJP-PRD (JJ kind))"), "_"},
	}, func(root *syntax.Node) string {
		clauses := Read(root).Clauses
		return words(clauses[len(clauses)-1].Controller)
	})
}
