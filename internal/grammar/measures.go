package grammar

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// askedBy returns "what time" or "how many miles" for its gap, which has the role that the answer would have there.
// For any other phrase, the gap of a lone "what" among them, it returns n.
func askedBy(n *tree.Node) *tree.Node {
	if wh := n.Binder(); isNominalTrace(n) && len(wh.Words()) > 1 && wh.Words()[0].IsWord("what", "which", "how") {
		return wh
	}
	return n
}

// isMeasure accepts "three times", "very much" and "most of the way", but not "a lot of trouble".
func isMeasure(n *tree.Node) bool {
	if of := n.Child(tree.PP); of.FirstWord() == "of" {
		return of.Child(tree.NP) != nil && isMeasure(of.Child(tree.NP))
	}
	return lexicon.PeriodNouns.Has(headLemma(n)) || lexicon.MeasureWords.Has(headLemma(n))
}

// isDuration accepts the phrase in "lasted two hours" and "studied a year", but not in "wasted two hours" or "studied the seasons".
func isDuration(verb, n *tree.Node) bool {
	if !n.Is(tree.NP) || !lexicon.PeriodNouns.Has(headLemma(n)) {
		return false
	}
	base := lemma(verb)
	return lexicon.VerbsOfLasting.Has(base) || lexicon.VerbsOfToiling.Has(base) && n.FirstWord() != "the"
}

// isDistance accepts the phrase in "travels sixty miles", but not in "measured sixty miles" or "walked the last mile".
func isDistance(verb, n *tree.Node) bool {
	phrase := askedBy(n)
	return n.Is(tree.NP) && phrase.Overt() && lexicon.Distances.Has(headLemma(phrase)) && !phrase.Words()[0].IsWord("the", "this", "that") &&
		lexicon.VerbsOfMoving.Has(lemma(verb))
}

// isAllotted accepts the period in "gave us an hour", "were allowed two days" and "took me a week", even if it is tagged as an adverbial.
// It rejects those of "gave it last week", "was given three times", "was given one morning" and "took lessons an hour".
func isAllotted(verb, n *tree.Node) bool {
	phrase, receiver := askedBy(n), tree.Last(n.Before(), isContent)
	if !n.Is(tree.NP) || !phrase.Overt() || !receiver.Is(tree.NP) || receiver.Previous() != verb || hasAdverbialTag(receiver) || n.Next().Is(tree.NP) {
		return false
	}
	base := lemma(verb)
	takesTime := base == "take" && (isName(receiver) && !isJust(receiver, "it") || isJust(spokenSubject(verb), "it"))
	if !lexicon.VerbsOfAllotting.Has(base) && !takesTime {
		return false
	}
	first, noun := phrase.Words()[0], headLemma(phrase)
	return lexicon.PeriodNouns.Has(noun) && noun != "time" && (first.IsWord("a", "an", "another", "how") || first.Is(tree.CD) && !first.IsWord("one"))
}

// isTimeAsObject accepts the time in "I hate Monday" and "She spent last week in bed", since those verbs need an object.
// It rejects those of "what she spent last week", "more than she spent last week" and "We lost last week".
func isTimeAsObject(verb, n *tree.Node) bool {
	if !isTime(n) || headLemma(n) == "time" || n.Place != verb.Place+1 || isPassive(verb) {
		return false
	}
	if base := lemma(verb); !lexicon.TransitiveVerbs.Has(base) && !lexicon.VerbsOfPassingTime.Has(base) {
		return false
	}
	other := tree.First(n.After(), func(m *tree.Node) bool {
		return m.Is(tree.NP, tree.SBAR) && !hasAdverbialTag(m) || m.Is(tree.S) && isToInfinitive(m) && !m.Has(tree.Purpose)
	})
	return other == nil && !clauseAbove(verb).Previous().IsWord("than", "as")
}

// asksCircumstance accepts the gaps of "What time does it open __?", "Which way did he take them __?" and "How much has it grown __?".
// It rejects those of "Which day do you prefer __?", "How much time did you get __?" and "How much did it cost __?".
func asksCircumstance(verb, n *tree.Node) bool {
	wh := askedBy(n)
	if wh == n {
		return false
	}
	base := lemma(verb)
	if lexicon.LinkingVerbs.Has(base) && !n.Previous().Is(tree.NP, tree.ADJP) {
		return false
	}
	switch lexicon.QuestionOf(wh.Text()) {
	case lexicon.HowOften:
		return true
	case lexicon.When, lexicon.WhichWay:
		return n.Previous().Is(tree.NP, tree.ADJP, tree.PRT) || !lexicon.VerbsOnCircumstances.Has(base)
	case lexicon.HowLong:
		return !lexicon.VerbsOnCircumstances.Has(base) && !lexicon.VerbsOfCounting.Has(base)
	case lexicon.HowMuch:
		return lexicon.VerbsOfDegree.Has(base)
	}
	return false
}
