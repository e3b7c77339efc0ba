package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyPassivePredicate makes a small clause of "unwise" in "was thought unwise", so that the passive's trace has a place.
func tidyPassivePredicate(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if at < 1 || len(n.Children[at].Children) < 2 {
		return
	}
	parts := n.Children[at].Children
	auxiliary, verb, predicate := n.Children[0], parts[0], parts[1]
	if verb.Label != string(tree.VBN) || predicate.Label != string(tree.ADJP) || !isPredicate(predicate) {
		return
	}
	base := lemma(verb)
	mayBePerfect := tree.Fold(auxiliary.Word) == "'s" && english.AdjectiveLinkers.Has(base)
	if lemma(auxiliary) == "be" && english.ECMVerbs.Has(base) && !mayBePerfect {
		parts[1] = asPhrase(tree.S, parts[1:2])
	}
}

// tidyLateObject gives the verb both phrases of "makes clear the risks", which the treebank has as an inverted clause without a verb.
func tidyLateObject(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 2 || !n.Children[0].IsLeaf() || n.Children[1].Label != string(tree.SINV) {
		return
	}
	if parts := n.Children[1].Children; len(parts) == 2 && parts[0].Label == string(tree.ADJP) && parts[1].Label == string(tree.NP) &&
		!english.MayLinkAdjective(lemma(n.Children[0])) {
		parts[0].Functions, parts[1].Functions = []string{string(tree.PRD)}, nil
		n.Children = slices.Replace(n.Children, 1, 2, parts...)
	}
}

// tidyCausedEvent makes one clause of "bread to rise" after "causes", where the infinitive was read as a relative or a purpose.
func tidyCausedEvent(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 2 || !n.Children[0].IsLeaf() || n.Children[1].Label != string(tree.NP) {
		return
	}
	object, rest := n.Children[1], n.Children[2:]
	var subject, clause *syntax.Node
	switch last := lastChild(object); {
	case len(object.Children) == 2 && object.Children[0].Label == string(tree.NP) && last.Label == string(tree.SBAR) && len(last.Children) == 1:
		subject, clause = object.Children[0], last.Children[0]
	case len(rest) > 0 && rest[0].Has(string(tree.Purpose)):
		subject, clause, rest = object, rest[0], rest[1:]
	default:
		return
	}
	if clause.Label == string(tree.S) && len(clause.Children) == 1 && firstWord(clause).Label == string(tree.TO) &&
		slices.Contains([]string{"cause", "enable", "permit"}, lemma(n.Children[0])) {
		subject.Functions = []string{string(tree.SBJ)}
		n.Children = slices.Concat([]*syntax.Node{n.Children[0], asPhrase(tree.S, []*syntax.Node{subject, clause.Children[0]})}, rest)
	}
}

// tidyCausedDeed makes an infinitive of the "cut" in "had the barber cut her hair", which has its object and so is no passive.
// It leaves "had her hair cut" and "had Jo read a story", which may be one.
func tidyCausedDeed(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 2 || n.Children[1].Label != string(tree.S) || !slices.ContainsFunc(n.Children[1].Children, isSubject) {
		return
	}
	phrase := verbPhraseOf(n.Children[1])
	if phrase == nil || len(phrase.Children) < 2 || !takesBareVerb(lemma(n.Children[0])) {
		return
	}
	verb, object := phrase.Children[0], phrase.Children[1]
	if base := lemma(verb); verb.Label == string(tree.VBN) && base == tree.Fold(verb.Word) && !english.GivingVerbs.Has(base) &&
		isPlainNoun(object) {
		verb.Label = string(tree.VB)
	}
}

// tidyPerceivedDeeds makes an infinitive of the "creak" in "heard the owl hoot and the branches creak", as the first verb is.
func tidyPerceivedDeeds(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 2 || !isS(n.Children[1]) || !takesBareVerb(lemma(n.Children[0])) {
		return
	}
	afterInfinitive := false
	for _, clause := range n.Children[1].Children {
		if phrase := verbPhraseOf(clause); isS(clause) && phrase != nil {
			verb := firstWord(phrase)
			if afterInfinitive && isPlainForm(verb) && isOwnLemma(verb) {
				verb.Label = string(tree.VB)
			}
			afterInfinitive = verb.Label == string(tree.VB)
		}
	}
}

// takesBareVerb accepts a lemma such as "make" or "see".
func takesBareVerb(base string) bool {
	return english.CausativeVerbs.Has(base) || english.PerceptionVerbs.Has(base)
}
