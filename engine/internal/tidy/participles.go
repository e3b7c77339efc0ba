package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyLinkedParticiple makes an adjective phrase of "trapped" in "felt trapped", since only "be" and "get" form a passive.
func tidyLinkedParticiple(n *syntax.Node) {
	if !isVerbPhrase(n) || !n.Children[0].IsLeaf() {
		return
	}
	rest := n.Children[1:]
	at := slices.IndexFunc(rest, func(c *syntax.Node) bool { return !isAdverb(c) })
	if at < 0 || !isVerbPhrase(rest[at]) || rest[at].Children[0].Label != string(tree.VBN) {
		return
	}
	if base := lemma(n.Children[0]); base != "be" && (english.LinkingVerbs.Has(base) || english.SenseVerbs.Has(base)) {
		rest[at].Label, rest[at].Functions = string(tree.ADJP), []string{string(tree.PRD)}
	}
}

// tidyDamage makes a passive of "was broken", which may tell of the deed or its result, and is taught as the first.
// It leaves "is broken", "was very broken" and "was broke".
func tidyDamage(n *syntax.Node) {
	if !isVerbPhrase(n) || n.Children[0].Label != string(tree.VBD) || lemma(n.Children[0]) != "be" {
		return
	}
	for _, phrase := range n.Children[1:] {
		if phrase.Label != string(tree.ADJP) || !isPredicate(phrase) || len(phrase.Children) != 1 {
			continue
		}
		word := phrase.Children[0]
		if english.MayBeParticiple(word.Word) && english.VerbsOfDamage.Has(english.Lemma(word.Word, tree.VBN)) {
			phrase.Label, phrase.Functions, word.Label = string(tree.VP), nil, string(tree.VBN)
		}
	}
}

// tidyFeeling makes an adjective of "disappointed" in "were disappointed that it rained" and "were disappointed to lose",
// which tell of a feeling and not of a deed. It leaves "were disappointed by it" and "were told that it rained".
func tidyFeeling(n *syntax.Node) {
	phrase := participleAfterBe(n)
	if phrase == nil {
		return
	}
	verb, cause := phrase.Children[0], phrase.Children[1]
	if cause.IsClause() && len(cause.Functions) == 0 && english.VerbsOfStirring.Has(lemma(verb)) && tree.Fold(n.Children[0].Word) != "being" {
		phrase.Label, phrase.Functions, verb.Label = string(tree.ADJP), []string{string(tree.PRD)}, string(tree.JJ)
	}
}

// tidyStrandedPlace makes a preposition of the particle in "was slept in by a king", since the subject is the place slept in.
// It leaves "was flown in" and "has slept in".
func tidyStrandedPlace(n *syntax.Node) {
	phrase := participleAfterBe(n)
	if phrase == nil || phrase.Children[1].Label != string(tree.PRT) {
		return
	}
	verb, particle := phrase.Children[0], phrase.Children[1]
	if word := particle.Children[0]; tree.Fold(n.Children[0].Word) != "'s" &&
		english.VerbsOfOccupying.Has(lemma(verb)) && slices.Contains([]string{"in", "on", "under"}, tree.Fold(word.Word)) {
		particle.Label, particle.Functions, word.Label = string(tree.PP), []string{string(tree.CLR)}, string(tree.IN)
	}
}

// participleAfterBe returns "slept in" for "was slept in". It is nil unless something follows the past participle.
func participleAfterBe(n *syntax.Node) *syntax.Node {
	if !isVerbPhrase(n) {
		return nil
	}
	phrase := verbPhraseOf(n)
	if phrase == nil || len(phrase.Children) < 2 || phrase.Children[0].Label != string(tree.VBN) || lemma(n.Children[0]) != "be" {
		return nil
	}
	return phrase
}

// tidyIntensifier makes one adjective phrase of "soaking wet" in "were soaking wet", which has no continuous tense.
func tidyIntensifier(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if at < 1 || len(n.Children[at].Children) < 2 {
		return
	}
	parts := n.Children[at].Children
	participle, adjective := parts[0], firstWord(parts[1])
	if adjective == lastWord(parts[1]) && english.Intensifies(tree.Fold(participle.Word), tree.Fold(adjective.Word)) && lemma(n.Children[0]) == "be" {
		adjective.Label = string(tree.JJ)
		predicate := &syntax.Node{Label: string(tree.ADJP), Functions: []string{string(tree.PRD)}, Children: []*syntax.Node{participle, adjective}}
		n.Children = slices.Concat(n.Children[:at], []*syntax.Node{predicate}, parts[2:], n.Children[at+1:])
	}
}
