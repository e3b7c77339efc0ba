package grammar

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// isTough accepts the clauses of "is easy to read", "is worth reading" and "is a joy to read", whose gap stands for the subject above.
func isTough(c *Clause) bool {
	return c.Wh.Silent() && (c.To != nil && lexicon.ToughAdjectives.Has(lemma(c.Selector)) || followsWorth(c.Node) || followsToughNoun(c.Node))
}

// followsWorth accepts the clause of "worth reading", which has a gap as "easy to read" does.
func followsWorth(clause *tree.Node) bool { return clause.Previous().HeadWord().IsWord("worth") }

// followsToughNoun accepts the infinitives of "The puzzle is a pleasure to solve" and "The essay took a week to write",
// inside the noun phrase or after it. It rejects those of "is a puzzle to solve" and "took a book to read".
func followsToughNoun(clause *tree.Node) bool {
	phrase, wh := clause.Parent, whOf(clause)
	if phrase.Is(tree.VP) {
		phrase = clause.Previous()
	}
	if !phrase.Is(tree.NP) || !wh.Silent() || wh.Trace == nil || !isToInfinitive(clause) || !phrase.Overt() || isThere(spokenSubject(phrase)) {
		return false
	}
	if gap := wh.Trace.Holder(); !gap.Is(tree.NP) || isSubject(gap) || hasAdverbialTag(gap) {
		return false
	}
	verb, noun := lemma(mainVerb(phrase.Parent)), headLemma(phrase)
	if verb == "take" || verb == "cost" {
		return lexicon.PeriodNouns.Has(noun) || lexicon.Outlays.Has(noun) || phrase.Words()[0].Is(tree.Dollar, tree.Pound)
	}
	return lexicon.LinkingVerbs.Has(verb) && lexicon.ToughNouns.Has(noun)
}
