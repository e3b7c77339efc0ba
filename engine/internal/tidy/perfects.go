package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyPerfect makes the tags of "have" or "'d" and of its verb agree, since each word's is chosen apart: "I've not let"
// and "it'd lain" are perfect, and "she'd smoke" is not. Where both will do, as in "I'd put", an adverb may tell.
func tidyPerfect(n *syntax.Node) {
	phrase := verbPhraseOf(n)
	if !isVerbPhrase(n) || phrase == nil {
		return
	}
	auxiliary := n.Children[0]
	short := tree.Fold(auxiliary.Word) == "'d"
	if !short && lemma(auxiliary) != "have" || !tree.Label(phrase.Children[0].Label).IsVerb() || !leadsStraightTo(n, phrase) {
		return
	}
	verb := phrase.Children[0]
	switch past := english.IsPastForm(verb.Word); {
	case past && (auxiliary.Label != string(tree.MD) || verb.Label != string(tree.VB) || looksBack(n)):
		if verb.Label = string(tree.VBN); short {
			auxiliary.Label = string(tree.VBD)
		}
	case !past && short && verb.Label == string(tree.VB):
		auxiliary.Label = string(tree.MD)
	}
}

// leadsStraightTo reports whether only adverbs come between a phrase's verb and the verb phrase in it. The "better" of "I'd better go" is none.
func leadsStraightTo(n, phrase *syntax.Node) bool {
	return !slices.ContainsFunc(n.Children[1:slices.Index(n.Children, phrase)], func(c *syntax.Node) bool {
		word := tree.Fold(lastWord(c).Word)
		return !isAdverb(c) || english.ModalAfterHad.Has(word) || english.ModalAfterWould.Has(word)
	})
}

// looksBack accepts "'d already put it away" and "'d never run so fast before", and rejects "'d never run away".
func looksBack(phrase *syntax.Node) bool {
	last := lastWord(phrase)
	return tree.Fold(firstWord(phrase.Children[1]).Word) == "already" || tree.Fold(last.Word) == "before" && last.Label == string(tree.RB)
}
