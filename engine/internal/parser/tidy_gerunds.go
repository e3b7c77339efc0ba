package parser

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
	if n.IsLeaf() {
		return
	}
	switch first := n.Children[0]; {
	case n.Label == string(tree.VP) && first.Label == string(tree.NN) && strings.HasSuffix(tree.Fold(first.Word), "ing") &&
		!slices.ContainsFunc(n.Children[1:], func(c *syntax.Node) bool { return c.IsLeaf() || c.Label == string(tree.VP) }):
		first.Label = string(tree.VBG)
	case n.Label == string(tree.SBAR) && len(n.Children) == 2 && isLoneGerund(n.Children[1]) &&
		slices.Contains([]string{"before", "after", "since", "without"}, tree.Fold(first.Word)):
		n.Label, n.Children[1].Functions = string(tree.PP), []string{string(tree.NOM)}
	}
}

// tidyNamedDeed makes a gerund of "choosing a title" in "The next step is choosing a title", where it was read as a continuous tense.
func tidyNamedDeed(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isSubject)
	if n.Label != string(tree.S) || at < 0 {
		return
	}
	above, phrase := n, verbPhraseOf(n)
	for phrase != nil && firstWord(phrase).Label != string(tree.VBG) {
		above, phrase = phrase, verbPhraseOf(phrase)
	}
	if phrase != nil && above != n && lemma(above.Children[0]) == "be" && namesDeed(tree.New(n.Children[at]).Root) && isDeed(tree.New(phrase).Root) {
		above.Children[slices.Index(above.Children, phrase)] = clauseOf(phrase, tree.NOM, tree.PRD)
	}
}

// namesDeed accepts "her job" and "the hardest part", and rejects "the spare part".
func namesDeed(subject *tree.Node) bool {
	noun := subject.HeadWord()
	ranks := func(w *tree.Node) bool { return w.Is(tree.JJS) || english.RankingAdjectives.Has(w.Lower) }
	base := lemma(noun.Source)
	return english.DeedNouns.Has(base) || english.RankedNouns.Has(base) && slices.ContainsFunc(noun.Before(), ranks)
}

// isDeed accepts "guarding the gate", and rejects "spreading", "getting worse" and "driving me mad", which a job may itself be doing.
func isDeed(phrase *tree.Node) bool {
	words := phrase.Words()
	return !english.VerbsOfDeveloping.Has(lemma(words[0].Source)) && phrase.Tagged(tree.PRD) == nil && (len(words) == 1 || !words[1].IsWord("me", "us", "you"))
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
	if phrase.Find(func(n *tree.Node) bool { return n.Is(tree.PP) && len(n.Children) == 1 && n.Children[0].IsLeaf() }) != nil {
		return true
	}
	above := gerund.Parent.Above(func(n *tree.Node) bool { return n.IsClause() || n.Is(tree.NP) })
	isIt := above.IsClause() && above.Tagged(tree.SBJ).HeadWord().IsWord("it")
	return !isIt && phrase.Child(tree.NP, tree.ADJP, tree.VP, tree.S, tree.SBAR) == nil && !english.FrameOf(lemma(gerund.Words()[0].Source)).Intransitive
}

func isLoneGerund(clause *syntax.Node) bool {
	return clause.Label == string(tree.S) && len(clause.Children) == 1 && firstWord(clause).Label == string(tree.VBG)
}
