package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// modifiesNoun reports whether n follows a noun or noun phrase inside a larger one.
func modifiesNoun(n *tree.Node) bool {
	at := attachmentOf(n)
	return at.Parent.IsNominal() && tree.Last(at.Before(), isContent) != nil && !n.Trace.IsGap(tree.Extraposed)
}

func isContent(n *tree.Node) bool { return !n.IsPunctuation() }

// isReducedRelative recognises "written by the soldier" in "the letters written by the soldier".
func isReducedRelative(n *tree.Node) bool {
	return n.Is(tree.VP, tree.RRC) && !n.IsLeaf() && (n.Trace != nil || !n.Parent.Is(tree.VP, tree.RRC)) && modifiesNoun(n)
}

// isRelative reports whether an SBAR is a relative clause on a noun or on a whole clause.
func isRelative(n *tree.Node) bool {
	wh, at := whOf(n), attachmentOf(n)
	if wh == nil {
		// Before empty nodes are put in, a zero relative has nothing before its S.
		return len(markersOf(n)) == 0 && modifiesNoun(n) && !lexicon.ClauseNouns.Has(headLemma(at.Parent)) && !isResult(n)
	}
	word := wh.FirstWord()
	switch {
	case lexicon.FreeRelativeWords.Has(word) || word == "what" || word == "how" || slices.Contains([]string{"than", "as"}, complementiserOf(n)), followsNoMatter(n),
		followsToughNoun(n), isConceded(wh):
		return false
	case modifiesNoun(n):
		// "The question why" and "no idea who" ask; "the idea which" does not.
		return wh.Silent() || word == "that" || !isAsked(n) || wh.Is(tree.WHNP, tree.WHPP) && at.Parent.FirstWord() != "no"
	case followsIntransitive(n) && lexicon.AskingPronouns.Has(word), followsItsTime(n),
		wh.Silent() && at.Parent.Is(tree.ADVP) && lexicon.IndefinitePlaces.Has(at.Previous().FirstWord()):
		return true
	case at.Parent.Is(tree.ADVP, tree.PP) && wh.Is(tree.WHADVP):
		// "somewhere I can sit", but not "about where I can sit".
		return tree.Last(at.Before(), tree.Labelled(tree.ADVP, tree.PP)) != nil
	}
	return wh.Overt() && !wh.Is(tree.WHADVP) && isSetOff(n) && !n.Has(tree.NOM, tree.SBJ, tree.PRD)
}

// followsIntransitive recognises the clause in "a man came in who wore a hat", even where no *ICH* marks it.
func followsIntransitive(n *tree.Node) bool {
	return n.Parent.Is(tree.VP) && lexicon.VerbsOfAppearing.Has(lemma(mainVerb(n.Parent))) &&
		!hasAdverbialTag(n) && !n.Has(tree.NOM) && !n.Trace.IsGap(tree.Extraposed)
}

// followsItsTime accepts the clause in "remembers the night when it burned" where the tree has it beside
// the object, but not that in "slept all night when it rained".
func followsItsTime(n *tree.Node) bool {
	noun := n.Previous()
	return isJust(whOf(n), "when") && !isSetOff(n) && noun.Is(tree.NP) && noun.FirstWord() == "the" && namesTime(noun) && !isSubject(noun)
}

// relativeKindOf goes by punctuation, except that "that" and a silent pronoun always restrict.
func relativeKindOf(n *tree.Node) syntax.ClauseKind {
	if word := whOf(n).FirstWord(); n.Is(tree.SBAR) && (word == "" || word == "that") {
		return syntax.RestrictiveRelative
	}
	if isSetOff(n) || n.Children[0].IsPunctuation() && !n.Children[0].Is(tree.OpenQuote) {
		return syntax.NonRestrictiveRelative
	}
	return syntax.RestrictiveRelative
}

// modifiedBy returns the adjacent phrases that together are the noun phrase that n modifies, or nil.
func modifiedBy(n *tree.Node) []*tree.Node {
	if !modifiesNoun(n) {
		return nil
	}
	before := attachmentOf(n).Before()
	from, to := tree.First(before, isContent), tree.Last(before, isContent)
	if from.Is(tree.NP, tree.WHNP) && !isPossessor(from) {
		to = from
		// Of conjoined noun phrases, take all; of conjoined relative clauses, none.
		if and := tree.Last(before, tree.Labelled(tree.CC)); and != nil {
			to = cmp.Or(tree.First(before[and.Place:], tree.Labelled(tree.NP)), to)
		}
	}
	return before[from.Place : to.Place+1]
}

// isPronoun reports whether a wh-phrase is no more than a relative pronoun, perhaps after a preposition.
// "Whose dog" and "some of which" say more than the noun does.
func isPronoun(wh *tree.Node) bool {
	if wh.Is(tree.WHPP) && !wh.IsLeaf() {
		wh = wh.Children[len(wh.Children)-1]
	}
	return wh.Silent() || len(wh.Words()) == 1 && lexicon.RelativePronouns.Has(wh.FirstWord())
}

// cleftFocusOf returns "John" for the clause in "it was John who left", and "in Paris" for that in "it was in Paris that
// we met". It returns nil for "it is a book that I like" and "it is a pity that he left".
func cleftFocusOf(n *tree.Node) *tree.Node {
	wh, word := whOf(n), complementiserOf(n)
	if !n.Is(tree.SBAR) || word != "" && word != "that" || wh.Overt() && !isPronoun(wh) && wh.FirstWord() != "whose" ||
		isToInfinitive(n) || hasAdverbialTag(n) || isSetOff(n) || !isJust(spokenSubject(n), "it") {
		return nil
	}
	phrase := n.Above(func(above *tree.Node) bool { return !above.Is(tree.NP, tree.PP) })
	verb := mainVerb(phrase)
	if !isBe(verb) {
		return nil
	}
	tagged := clauseAbove(n).Has(tree.CLF)
	if n.Parent != phrase {
		// The parser often takes the focus and the clause for one noun phrase.
		focus := n.Previous()
		if n.Parent.Parent.Is(tree.PP) && n.Parent.Parent.Parent == phrase && wh.FirstWord() != "where" && isName(focus) && focus.Place == 0 {
			return focus
		}
		if n.Parent.Parent == phrase && focus.Is(tree.NP) && (tagged || isName(focus) || wh.Overt() && isDefinite(focus)) {
			return focus
		}
		return nil
	}
	focus := tree.Last(n.Before(), func(c *tree.Node) bool {
		return c.Place > verb.Place && c.Is(tree.NP, tree.PP, tree.ADVP, tree.SBAR, tree.ADJP) && !isSubject(c)
	})
	switch {
	case focus.Is(tree.ADJP), focus != nil && !tagged && slices.ContainsFunc(focus.Before(), isVerdict):
		// "It was clear to Jo that we won."
		return nil
	case tagged, wh != nil && !n.Trace.IsGap(tree.Extraposed) && focus.Is(tree.NP, tree.PP), isName(focus), isTime(focus), focus.Is(tree.SBAR):
		return focus
	case focus.Is(tree.PP) && (n.Trace == nil || focus.HeadWord().IsWord("with", "by", "through", "from") || meaningOf(focus) == Time || isName(focus.Child(tree.NP))), focus.Is(tree.ADVP) && meaningOf(focus) != "":
		return focus
	}
	return nil
}

func isVerdict(n *tree.Node) bool { return n.Is(tree.ADJP) || n.Is(tree.NP) && n.Has(tree.PRD) }

// isName reports whether a noun phrase picks out its referent unaided, so that no relative clause could restrict it.
func isName(n *tree.Node) bool {
	return n.Is(tree.NP) && n.HeadWord().Is(tree.NNP, tree.NNPS, tree.PRP) && !n.Words()[0].IsWord("a", "an")
}

// isDefinite accepts "the dog" and "my aunt", but not "a dog", "the best dog" or "the only dog".
func isDefinite(n *tree.Node) bool {
	words := n.Words()
	return len(words) > 1 && (words[0].IsWord("the", "this", "that", "these", "those") || n.Find(isPossessor) != nil) &&
		!slices.ContainsFunc(words, func(w *tree.Node) bool { return w.Is(tree.JJS, tree.RBS) || lexicon.SinglingWords.Has(w.Lower) })
}
