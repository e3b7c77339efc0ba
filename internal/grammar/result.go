package grammar

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// isResult accepts the clauses of "so tired that she slept" and "she was so happy that she cried".
// It rejects that of "I am so glad that you came", which says what the speaker is glad of.
func isResult(n *tree.Node) bool {
	site := n.Site()
	degree := site.Parent
	if degree.Is(tree.VP) && !n.Trace.IsGap(tree.Extraposed) {
		degree = tree.Last(site.Before(), tree.Labelled(tree.ADJP, tree.ADVP, tree.NP))
	}
	if degree.Is(tree.ADJP) && isJust(degree, "such") {
		// "Such was the noise that we left."
		return true
	}
	if !degree.Is(tree.ADJP, tree.ADVP, tree.NP) || len(degree.Words()) < 2 || !degree.Words()[0].IsWord("so", "such") {
		return false
	}
	return !degree.Is(tree.ADJP) || !lexicon.FeelingAdjectives.Has(headLemma(degree)) || followsFrom(coreOf(n), clauseAbove(site))
}

// followsFrom accepts "she cried" or "I could cry" after "was so happy": the same person does something next.
// It rejects "you came" and "we would win".
func followsFrom(clause, above *tree.Node) bool {
	verbs, subject, feeler := verbsOf(clause), subjectOf(clause), subjectOf(above)
	if len(verbs) == 0 {
		return false
	}
	same := isJust(feeler, subject.FirstWord()) || !feeler.HeadWord().Is(tree.PRP) && isJust(subject, "he", "she", "they", "it")
	simplePast := verbs[0].Is(tree.VBD) && lemma(verbs[0]) != "be" && lemma(verbs[0]) != "have"
	return same && (verbs[0].IsWord("could") || isPast(above) && simplePast)
}

// statesAim accepts the clause of "He died that others might live", whose verb takes no clause. It rejects that of "He said that it might".
func statesAim(n *tree.Node) bool {
	if complementiserOf(n) != "that" {
		return false
	}
	phrase, verbs := n.Parent, verbsOf(coreOf(n))
	if phrase.Is(tree.ADVP) {
		phrase = phrase.Parent
	}
	if !phrase.Is(tree.VP) || n.Trace != nil || len(verbs) == 0 || !verbs[0].IsWord("may", "might") || phrase.Child(tree.PRT) != nil || isResult(n) {
		return false
	}
	base := lemma(mainVerb(phrase))
	return lexicon.VerbsOfMoving.Has(base) || lexicon.VerbsOfToiling.Has(base) || lexicon.VerbsOfStriving.Has(base)
}
