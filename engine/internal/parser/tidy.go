package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyWithin tidies a tree unless that would break a constraint.
func tidyWithin(root *syntax.Node, constraints []syntax.Constraint) {
	if len(constraints) == 0 {
		tidy(root)
		return
	}
	tidied := root.Clone()
	if tidy(tidied); !slices.ContainsFunc(constraints, func(c syntax.Constraint) bool { return obeys(root, c) && !obeys(tidied, c) }) {
		*root = *tidied
	}
}

func obeys(root *syntax.Node, c syntax.Constraint) bool {
	if c.Tag != "" {
		return root.Words()[c.Start].Label == c.Tag
	}
	for n, span := range root.Spans() {
		if span == c.Span && n != root && !n.IsLeaf() && (c.Label == "" || n.Label == c.Label) {
			return true
		}
	}
	return false
}

// tidy mends the shapes that score well, one span at a time, though they mislead as a whole.
func tidy(root *syntax.Node) {
	tidyAroundWords(root)
	for n := range root.All() {
		tidyBlend(n)
		tidyBrokenCompound(n)
		tidySubject(n)
		tidyTopic(n)
		tidyConjuncts(n)
		tidyVerbPhrases(n)
		tidyJoinedDependents(n)
		tidyLoosePreposition(n)
		tidySplice(n)
		tidyOrNot(n)
		tidyGerund(n)
		tidyNamedDeed(n)
		tidyOfForHave(n)
		tidyPassivePredicate(n)
		tidyLinkedParticiple(n)
		tidyCausedEvent(n)
		tidyAgent(n)
		tidyFalseAgent(n)
		tidyFalseGapping(n)
		tidySmallClauses(n)
		tidyCluster(n)
		tidyExclaimedWhy(n)
		tidyQuestion(root, n)
		tidyInversion(n)
		tidyQuotedCommand(n)
		tidyAppositive(n)
		tidyMakingSure(n)
		if n.Label != string(tree.NP) || len(n.Children) < 2 {
			continue
		}
		switch last := lastChild(n); {
		case isStacked(last):
			n.Children = append(n.Children[:len(n.Children)-1], last.Children...)
		case last.Label == string(tree.SBAR) && last.Children[0].Label == string(tree.IN) && isRelativeWithThat(tree.New(n).Root):
			that := last.Children[0]
			that.Label, last.Children[0] = string(tree.WDT), &syntax.Node{Label: string(tree.WHNP), Children: []*syntax.Node{that}}
		}
	}
}

// tidyAroundWords applies the rules that survey the whole tree, each only if the sentence has a word that calls for it.
func tidyAroundWords(root *syntax.Node) {
	var disguise, worth, hyphen bool
	for _, word := range root.Words() {
		lower := tree.Fold(word.Word)
		disguise, worth, hyphen = disguise || english.MayDisguiseConjunction(lower), worth || lower == "worth", hyphen || isHyphen(word)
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
}

// isStacked accepts one phrase made of "of physics" and "with long hair", but not of "from Rome" and "to Paris".
func isStacked(n *syntax.Node) bool {
	return n.Label == string(tree.PP) && len(n.Children) > 1 &&
		!slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.Label != string(tree.PP) }) && firstWord(n).Word == "of"
}

// isRelativeWithThat accepts "the song that she sang", whose noun can have no content and whose verb may lack an object.
// It rejects "the news that she sang" and "such a noise that she left".
func isRelativeWithThat(phrase *tree.Node) bool {
	clause, words := phrase.Children[len(phrase.Children)-1], phrase.Words()
	noun, verb := clause.Previous().HeadWord(), words[len(words)-1]
	return len(phrase.Children) == 2 && clause.FirstWord() == "that" && noun.Is(tree.NN, tree.NNS) && noun.Span.End == clause.Span.Start &&
		!english.ClauseNouns.Has(tree.Fold(english.Lemma(noun.Word, noun.Label))) && verb.IsVerb() && verb.Above((*tree.Node).IsClause).Parent == clause &&
		!slices.ContainsFunc(words, func(w *tree.Node) bool { return w.IsWord("so", "such") })
}
