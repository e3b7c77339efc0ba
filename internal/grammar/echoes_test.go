package grammar

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestAnEchoHasTheAspectAndVoiceOfItsModel(t *testing.T) {
	const singing, paid = "(VP (VBG singing))", "(VP (VBN paid) (NP (-NONE- *-1)))"
	const they, elided = "(NP-SBJ (PRP they))", " (VP (-NONE- *?*))"
	pair := func(first, second string) string {
		return "(S (S " + we + "(VP " + first + ")) (CC and) " + second + ")"
	}
	echo := func(phrase string) string { return "(S " + they + " (VP " + phrase + "))" }
	check(t, []row{
		{pair("(VBP are) "+singing, echo("(VBP are)"+elided)), "are (present) progressive"},
		{pair("(VBP are) "+singing, echo("(MD will)"+elided)), "will (future)"},
		{pair("(VBP are) "+singing, echo("(VBP have) (VP (VBN been)"+elided+")")), "have been (present) perfect progressive"},
		{pair("(VBP have) (VP (VBN been) "+singing+")", echo("(VBP have)"+elided)), "have (present) perfect progressive"},
		{pair("(VBD were) "+paid, echo("(VBD were) (RB n't)"+elided)), "were (past) passive"},
		{pair("(VBD were) "+paid, "(SINV (ADVP (RB so)) (VBD were) "+they+")"), "were (past) passive"},
		{pair("(VBD were) "+paid, "(SINV (CC nor) (VBD were) "+they+" (ADJP-PRD (JJ late)))"), "were (past) sp=late"},
		{pair("(VBP have) (VP (VBN sung))", echo("(VBP are)"+elided)), "are (present)"},
	}, func(root *syntax.Node) string {
		clauses := Read(root).Clauses
		return showPredicate(clauses[len(clauses)-1].Predicate)
	})
}
