package tidy

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyGerund makes a gerund's tag and phrases agree. The word that heads the verb phrase of "Swimming is fun" is a verb,
// and "before leaving" is a prepositional phrase, though "while leaving" is a clause.
func tidyGerund(n *syntax.Node) {
	switch first := n.Children[0]; {
	case isVerbPhrase(n) && first.Label == string(tree.NN) && strings.HasSuffix(tree.Fold(first.Word), "ing") &&
		!slices.ContainsFunc(n.Children[1:], func(c *syntax.Node) bool { return c.IsLeaf() || isVerbPhrase(c) }):
		first.Label = string(tree.VBG)
	case n.Label == string(tree.SBAR) && len(n.Children) == 2 && isLoneGerund(n.Children[1]) &&
		slices.Contains([]string{"before", "after", "since", "without"}, tree.Fold(first.Word)):
		n.Label, n.Children[1].Functions = string(tree.PP), []string{string(tree.NOM)}
	}
}

// tidyRejectedDeed makes a prepositional phrase of the end of "walked instead of driving", where the tree has a
// conjunction with nothing like the gerund before it.
func tidyRejectedDeed(n *syntax.Node) {
	const length = 2
	at := len(n.Children) - length
	if !isVerbPhrase(n) || at < 1 || n.Children[at].Label != string(tree.CONJP) || !isLoneGerund(lastChild(n)) ||
		slices.ContainsFunc(n.Children[:at], func(c *syntax.Node) bool { return c.Label == string(tree.S) || isVerbPhrase(c) }) {
		return
	}
	lastChild(n).Functions = []string{string(tree.NOM)}
	n.Children = append(n.Children[:at:at], asPhrase(tree.PP, append(n.Children[at].Children, lastChild(n))))
}

// tidyNamedDeed makes a gerund of "choosing a title" in "The next step is choosing a title", where it was read as a continuous tense.
// Only the sense can settle it, so the gerund is marked unsure.
func tidyNamedDeed(n *syntax.Node) {
	if n.Label != string(tree.S) {
		return
	}
	above, phrase := n, verbPhraseOf(n)
	for phrase != nil && firstWord(phrase).Label != string(tree.VBG) {
		above, phrase = phrase, verbPhraseOf(phrase)
	}
	if phrase == nil || above == n || lemma(above.Children[0]) != "be" {
		return
	}
	if at := slices.IndexFunc(n.Children, isSubject); at >= 0 && namesDeed(tree.New(n.Children[at]).Root, tree.New(phrase).Root) {
		gerund := clauseOf(phrase, tree.NOM, tree.PRD)
		gerund.Unsure, above.Children[slices.Index(above.Children, phrase)] = true, gerund
	}
}

// namesDeed accepts "her job" with "guarding the gate", and "the best part" or "my hobby" with "diving". It rejects plurals, "the spare part",
// and what a job may itself be doing: "moving", "wearing him out", "costing money".
func namesDeed(subject, phrase *tree.Node) bool {
	noun, verb := subject.HeadWord(), phrase.Words()[0]
	ranked := slices.ContainsFunc(noun.Before(), func(w *tree.Node) bool { return w.Is(tree.JJS) || english.RankingAdjectives.Has(w.Lower) })
	if !english.DeedNouns.Has(noun.Lower) && !english.MatterNouns.Has(noun.Lower) && !(ranked && english.RankedNouns.Has(noun.Lower)) ||
		noun.Parent.Child(tree.CC) != nil || english.VerbsOfDeveloping.Has(lemma(verb.Source)) {
		return false
	}
	if len(phrase.Words()) == 1 {
		return ranked || noun.IsWord("hobby", "pastime")
	}
	object := phrase.Child(tree.NP, tree.S, tree.SBAR, tree.INTJ)
	return object != nil && !object.Has(tree.TMP, tree.PRD) && !object.Words()[0].IsWord("me", "us", "you", "him", "her", "them")
}

// tidyWorth makes room for the gap in "The book is worth reading", in the shape that "easy to read" has.
func tidyWorth(root *syntax.Node) {
	for _, n := range afterWorth(root) {
		if word := n.Words()[0]; n.Is(tree.NP) && len(n.Words()) == 1 && strings.HasSuffix(word.Lower, "ing") && english.IsVerb(english.Lemma(word.Lower, tree.VBG)) {
			word.Source.Label = string(tree.VBG)
			*n.Source = *clauseOf(asPhrase(tree.VP, []*syntax.Node{word.Source}))
		}
	}
	for _, n := range afterWorth(root) {
		if isLoneGerund(n.Source) && lacksWhatIsWorthIt(n) {
			n.Source.Functions = nil
			n.Parent.Source.Children[n.Place] = asPhrase(tree.SBAR, []*syntax.Node{n.Source})
		}
	}
}

func afterWorth(root *syntax.Node) []*tree.Node {
	return tree.Filter(tree.New(root).Nodes, func(n *tree.Node) bool { return n.Parent.Is(tree.ADJP) && n.Previous().HeadWord().IsWord("worth") })
}

// lacksWhatIsWorthIt accepts the gerunds of "a book worth reading" and "It is worth waiting for".
// It rejects those of "worth asking Jo", "worth waiting" and "It is worth trying", whose "it" may stand for nothing.
func lacksWhatIsWorthIt(gerund *tree.Node) bool {
	phrase := gerund.Children[0]
	if slices.ContainsFunc(phrase.Source.Children, isStranded) {
		return true
	}
	above := gerund.Parent.Above(func(n *tree.Node) bool { return n.IsClause() || n.Is(tree.NP) })
	isIt := above.IsClause() && above.Tagged(tree.SBJ).HeadWord().IsWord("it")
	return !isIt && phrase.Child(tree.NP, tree.ADJP, tree.VP, tree.S, tree.SBAR) == nil && !english.FrameOf(lemma(gerund.Words()[0].Source)).Intransitive
}

func isLoneGerund(clause *syntax.Node) bool {
	return clause.Label == string(tree.S) && len(clause.Children) == 1 && firstWord(clause).Label == string(tree.VBG)
}
