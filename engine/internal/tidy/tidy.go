// Package tidy mends the shapes of a parse that score well, one span at a time, though they mislead as a whole. Start from [Tree].
package tidy

import (
	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// Tree applies every rule to a tree without empty nodes, in place. The words keep their order.
func Tree(root *syntax.Node) {
	tidyAroundWords(root)
	for n := range root.All() {
		if n.IsLeaf() {
			continue
		}
		tidyOpeningMarks(root, n)
		tidyDoubledClause(n)
		tidyOpeningQuote(n)
		tidyNoDoubt(root, n)
		tidyBlend(n)
		tidyLooseClause(n)
		tidyAuxiliary(n)
		tidyMainVerb(n)
		tidyBrokenCompound(n)
		tidyHyphenedVerb(n)
		tidyComment(n)
		tidySubject(n)
		tidyFloatedSubject(root, n)
		tidyAside(n)
		tidyLooseNoun(n)
		tidyFocus(root, n)
		tidyCorrelative(n)
		tidyAddress(n)
		tidyAddressedCommand(n)
		tidyTopic(n)
		tidyLetAlone(n)
		tidyConjuncts(n)
		tidySharedEnd(n)
		tidySharedStandard(n)
		tidyReportedQuestion(n)
		tidyQuotedPhrase(n)
		tidySpeaker(n)
		tidyVerbPhrases(n)
		tidyLastPredicate(n)
		tidyLeadingParticiple(n)
		tidyLoosePredicate(n)
		tidyNestedPredicate(n)
		tidyJoinedDependents(n)
		tidyLoosePreposition(n)
		tidyHowever(n)
		tidyAndThen(n)
		tidyAbsolute(n)
		tidySplice(n)
		tidyLastClause(root, n)
		tidyReason(n)
		tidyOrNot(n)
		tidyGerund(n)
		tidyNamedDeed(n)
		tidyRejectedDeed(n)
		tidyOfForHave(n)
		tidyPerfect(n)
		tidyPassivePredicate(n)
		tidyLinkedParticiple(n)
		tidyDamage(n)
		tidyStrandedPlace(n)
		tidyFeeling(n)
		tidyIntensifier(n)
		tidyLateObject(n)
		tidyCausedEvent(n)
		tidyCausedDeed(n)
		tidyPerceivedDeeds(n)
		tidyAgent(n)
		tidyFalseAgent(n)
		tidyFalseGapping(n)
		tidySmallClauses(n)
		tidyCluster(n)
		tidyPrepositionAsVerb(n)
		tidyFusedSetting(n)
		tidySecondSetting(n)
		tidyContrast(n)
		tidyRemnant(n)
		tidyExclaimedWhy(n)
		tidyExclamation(root, n)
		tidyCommandBeforeQuestion(n)
		tidySharedAuxiliary(n)
		tidyQuestion(root, n)
		tidyAskedRelative(n)
		tidyLoneWh(n)
		tidyLatePreposition(n)
		tidyConcession(n)
		tidyFiller(n)
		tidySecondWh(n)
		tidyCount(n)
		tidyLoneSubject(n)
		tidyInversion(n)
		tidyStraySubject(n)
		tidyLateSubject(n)
		tidyComparedSubject(n)
		tidyFrontedSubject(n)
		tidyFrontedPredicate(n)
		tidyQuotedCommand(n)
		tidyFalseCommand(n)
		tidyCommandToHave(n)
		tidyAppositive(n)
		tidyQuantifiedObject(n)
		tidyMakingSure(n)
		tidyJudgedDeed(n)
		tidyJudgedFact(n)
		tidyOpenQuestion(n)
		tidyLooseComplement(n)
		tidyAdjectivesPhrase(n)
		tidyLastModifier(n)
		tidyPlaceToBe(n)
		tidyUse(root, n)
		tidyDestination(n)
		tidyComparedPhrases(n)
		tidyReducedRelative(n)
		tidyCleft(n)
		tidyPartedComplement(n)
		tidyUnderWay(n)
		tidyPartedDegree(n)
		tidyPartedMessage(n)
	}
}

// tidyAroundWords applies the rules that survey the whole tree, each only if the sentence has a word that calls for it.
func tidyAroundWords(root *syntax.Node) {
	var disguise, worth, hyphen, quote bool
	words := root.Words()
	tidyNames(words)
	for _, word := range words {
		lower := tree.Fold(word.Word)
		disguise, worth, hyphen = disguise || english.MayDisguiseConjunction(lower), worth || lower == "worth", hyphen || isHyphen(word)
		quote = quote || isCloseQuote(word)
	}
	if disguise {
		for _, clause := range conjoinedClauses(root) {
			clause.join()
		}
	}
	if worth {
		tidyWorth(root)
	}
	if hyphen {
		tidyCompounds(root)
	}
	if quote {
		tidyTitles(root)
	}
}
