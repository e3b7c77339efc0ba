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
	for _, clause := range conjoinedClauses(root) {
		clause.join()
	}
	for n := range root.All() {
		if isBlendedSmallClause(n) {
			n.Children[0].Functions, n.Children[1] = []string{string(tree.SBJ)}, n.Children[1].Children[0]
		}
		if isBlendedPairOfVerbs(n) {
			n.Children[0] = &syntax.Node{Label: string(tree.VP), Children: []*syntax.Node{n.Children[0]}}
		}
		tidyQuestion(root, n)
		tidyInversion(n)
		if n.Label != string(tree.NP) || len(n.Children) < 2 {
			continue
		}
		switch last := n.Children[len(n.Children)-1]; {
		case isStacked(last):
			n.Children = append(n.Children[:len(n.Children)-1], last.Children...)
		case last.Label == string(tree.SBAR) && last.Children[0].Label == string(tree.IN) && isRelativeWithThat(tree.New(n).Root):
			that := last.Children[0]
			that.Label, last.Children[0] = string(tree.WDT), &syntax.Node{Label: string(tree.WHNP), Children: []*syntax.Node{that}}
		}
	}
}

// isBlendedSmallClause accepts "her fit" after "keeps" where it is bracketed both as one clause and as an object
// beside a clause. The treebank has each, but not the blend.
func isBlendedSmallClause(n *syntax.Node) bool {
	if n.Label != string(tree.S) || len(n.Children) != 2 {
		return false
	}
	object, inner := n.Children[0], n.Children[1]
	return object.Label == string(tree.NP) && inner.Label == string(tree.S) && len(inner.Children) == 1 && inner.Children[0].Has(string(tree.PRD))
}

// isBlendedPairOfVerbs accepts "cook and eat" where only the second verb has a phrase of its own. It rejects "can and eat".
func isBlendedPairOfVerbs(n *syntax.Node) bool {
	if n.Label != string(tree.VP) || len(n.Children) != 3 || n.Children[1].Label != string(tree.CC) {
		return false
	}
	first, second := n.Children[0], n.Children[2]
	return first.IsLeaf() && second.Label == string(tree.VP) && len(second.Children) == 1 && second.Children[0].Label == first.Label
}

// isStacked accepts one phrase made of "of physics" and "with long hair", but not of "from Rome" and "to Paris".
func isStacked(n *syntax.Node) bool {
	return n.Label == string(tree.PP) && len(n.Children) > 1 &&
		!slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.Label != string(tree.PP) }) && n.Words()[0].Word == "of"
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
