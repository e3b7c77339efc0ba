package grammar

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// rolesAfterVerb lists the roles of what follows the first verb.
func rolesAfterVerb(root *syntax.Node) string {
	r := Read(root)
	return join(tree.First(r.Words, (*tree.Node).IsVerb).After(), func(n *tree.Node) string { return string(r.Role(n)) })
}

func TestTheGapOfATimeOrAMeasureHasTheRoleOfItsAnswer(t *testing.T) {
	const gap, them = " (NP (-NONE- *T*-2))", " (NP (PRP them))"
	asked := func(wh, verb, rest string) string {
		return "(SBAR (WHNP-2 " + wh + ") (S " + we + "(VP (VBP " + verb + ")" + rest + ")))"
	}
	howMany := func(noun string) string { return "(WRB how) (JJ many) (NNS " + noun + ")" }
	which := func(noun string) string { return "(WDT which) (NN " + noun + ")" }
	const howMuch = "(WRB how) (JJ much)"
	check(t, []row{
		{asked(which("day"), "open", gap), "adverbial"},
		{asked(which("day"), "prefer", gap), "direct object"},
		{asked(which("day"), "set", " (PRT (RP off))"+gap), "particle; adverbial"},
		{asked(which("door"), "open", gap), "direct object"},
		{asked(which("term"), "define", gap), "direct object"},
		{asked(which("way"), "take", gap), "direct object"},
		{asked(which("way"), "take", them+gap), "direct object; adverbial"},
		{asked(howMany("times"), "forget", gap), "adverbial"},
		{asked(howMany("times"), "pay", them+gap), "direct object; adverbial"},
		{asked(howMany("hours"), "read", gap), "adverbial"},
		{asked(howMany("hours"), "gain", gap), "direct object"},
		{asked(howMany("hours"), "give", them+gap), "indirect object; direct object"},
		{asked(howMany("hours"), "take", them+" (NP-TMP (-NONE- *T*-2))"), "indirect object; direct object"},
		{asked(howMany("hours"), "spend", gap+" (S (NP-SBJ (-NONE- *PRO*)) (VP (VBG reading)))"), "direct object; adverbial"},
		{asked(howMany("miles"), "run", gap), "adverbial"},
		{asked(howMany("miles"), "pave", gap), "direct object"},
		{asked(howMuch, "love", them+gap), "direct object; adverbial"},
		{asked(howMuch, "owe", them+gap), "indirect object; direct object"},
		{asked(howMuch, "care", gap), "adverbial"},
		{asked(howMuch, "weigh", gap), "direct object"},
		{asked(howMuch+" (NN time)", "get", gap), "direct object"},
	}, rolesAfterVerb)
}

func TestATimeIsTheObjectOfAVerbThatNeedsOne(t *testing.T) {
	const lastWeek = " (NP-TMP (JJ last) (NN week))"
	did := func(verb, rest string) string { return "(S " + we + "(VP (VBD " + verb + ")" + rest + "))" }
	check(t, []row{
		{did("enjoyed", lastWeek), "direct object"},
		{did("spent", lastWeek), "direct object"},
		{did("lost", lastWeek), "adverbial"},
		{did("spent", " (NP (PRP it))"+lastWeek), "direct object; adverbial"},
		{"(SBAR (IN than) " + did("spent", lastWeek) + ")", "adverbial"},
		{did("studied", " (NP (CD three) (NNS years))"), "adverbial"},
		{did("studied", " (NP (DT the) (NNS seasons))"), "direct object"},
	}, rolesAfterVerb)
}
