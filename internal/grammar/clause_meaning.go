package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func clauseMeaning(n *tree.Node) Meaning {
	text := tree.Fold(n.Text()) + " "
	if opensWithIdiom(n) {
		text = tree.Fold(n.Parent.Text()) + " "
	}
	word := cmp.Or(complementiserOf(n), whOf(n).FirstWord())
	switch {
	case isPurpose(n), statesAim(n):
		return Purpose
	case isComparative(n):
		return Comparison
	case followsNoMatter(n), n.Find(isConceded) != nil:
		return Concession
	case opensWithIdiom(n) && n.Previous().HeadWord().IsWord("far") && word == "as":
		return Extent
	case opensWithIdiom(n) && leavesTimeUnsaid(coreOf(n)):
		return Time
	}
	if meaning := lexicon.MeaningOfOpening(text); meaning != "" && !isToInfinitive(n) {
		return Meaning(meaning)
	}
	switch {
	case word == "so" && !isSetOff(n):
		return Purpose
	case word == "so", (word == "" || word == "that") && n.Is(tree.SBAR) && isResult(n):
		return Result
	case word == "" && isInverted(coreOf(n)) && !coreOf(n).Is(tree.SQ, tree.SBARQ):
		return Condition
	case word == "since" && isPerfect(clauseAbove(n)) && (n.Parent.Is(tree.VP) && !isSetOff(n) || n.Next().IsNominal()) && isPast(coreOf(n)),
		word == "since" && followsPeriod(n):
		return Time
	case word == "since" && taggedMeaning(n) != Time && (n.Has(tree.Purpose, tree.ADV) || !isPerfect(clauseAbove(n))):
		return Reason
	case word == "as" && n.FirstWord() != "just" && taggedMeaning(n) != Manner:
		return meaningOfAs(n)
	case word == "while" && n.Has(tree.ADV):
		return Concession
	}
	return cmp.Or(wordMeaning(word), taggedMeaning(n))
}

// followsPeriod accepts the clauses of "It has been years since we met" and "the first time since he left".
// It rejects that of "We stayed a week, since it rained".
func followsPeriod(n *tree.Node) bool {
	before := n.Previous()
	return !isSetOff(n) && (n.Parent.IsNominal() || isPredicative(before)) && namesTime(before)
}

// meaningOfAs tells "as it was late" and "as he couldn't stay" from "as he left". Only what goes on can name a time, so
// of "as it had attracted her" and "as soldiers might" it says nothing.
func meaningOfAs(n *tree.Node) Meaning {
	clause := coreOf(n)
	verbs := verbsOf(clause)
	if len(verbs) == 0 {
		return taggedMeaning(n)
	}
	last := verbs[len(verbs)-1]
	negated, modal := verbs[0].Next().IsNegation(), verbs[0].Is(tree.MD)
	stative := isPerfect(clause) || len(verbs) == 1 && slices.Contains([]string{"know", "seem", "want", "need"}, lemma(last))
	switch {
	case isState(clause), isWhole(last) && (negated || stative && !modal && isDetached(n)):
		return Reason
	case taggedMeaning(n) == Time && (negated || modal || stative):
		return ""
	}
	return taggedMeaning(n)
}

// isWhole accepts the last verb of "has grown old" and "has left". It rejects those of "as I have said before" and "as we have done",
// which leave their complement to the main clause.
func isWhole(verb *tree.Node) bool {
	completes := func(n *tree.Node) bool {
		return n.Overt() && !n.IsNegation() && !n.Is(tree.ADVP) && !hasAdverbialTag(n)
	}
	base := lemma(verb)
	return slices.ContainsFunc(verb.After(), completes) || lexicon.FrameOf(base).Intransitive && !lexicon.LinkingVerbs.Has(base)
}

// leavesTimeUnsaid accepts "I hoped" and "you can" after "as long as", which then measures a time. It rejects "you try".
func leavesTimeUnsaid(clause *tree.Node) bool {
	last := tree.Last(clause.Words(), (*tree.Node).Overt)
	return last.IsVerb() && (last.Is(tree.MD) || lexicon.VerbsOfWishing.Has(lemma(last)))
}

// isState accepts "it was late" and "she had a cold", but not "it was raining" or "it were".
// After "as" they give a reason, not a time.
func isState(clause *tree.Node) bool {
	verbs := verbsOf(clause)
	return len(verbs) == 1 && (lemma(verbs[0]) == "be" || lemma(verbs[0]) == "have") && verbs[0].Next() != nil
}

func isPast(clause *tree.Node) bool {
	verbs := verbsOf(clause)
	return len(verbs) > 0 && verbs[0].Is(tree.VBD)
}

// isPerfect reports whether a clause has the auxiliary "have", which makes its "since" one of time.
func isPerfect(clause *tree.Node) bool {
	return slices.ContainsFunc(verbsOf(clause), func(verb *tree.Node) bool { return isAuxiliary(verb) && lemma(verb) == "have" })
}
