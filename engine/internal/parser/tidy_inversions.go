package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyInversion leaves one subject where a noun phrase follows a lone verb: "there" in "There lived a king",
// and the noun phrase in "Between them was a wall".
func tidyInversion(n *syntax.Node) {
	if n.Label != string(tree.SINV) && (n.Label != string(tree.S) || !slices.ContainsFunc(n.Children, isThere)) {
		return
	}
	clause := tree.New(n).Root
	subject, phrase := clause.Tagged(tree.SBJ), clause.Child(tree.VP)
	if phrase == nil {
		return
	}
	first, verbs := phrase.Children[0], phrase.Source
	switch {
	case subject == nil:
		if noun := first.Next(); first.IsVerb() && noun.Is(tree.NP) && noun.Next() == nil && clause.Tagged(tree.PRD) != nil {
			n.Children = slices.Insert(n.Children, phrase.Place+1, verbs.Children[1:]...)
			noun.Source.Functions, verbs.Children = []string{string(tree.SBJ)}, verbs.Children[:1]
		}
	case !isThere(subject.Source) || subject.Place > phrase.Place:
	case first.Is(tree.VP) && len(first.Children) == 1 && first.Next().Is(tree.NP):
		verbs.Children[0] = first.Children[0].Source
	case len(phrase.Children) == 1 && phrase.Next().Has(tree.SBJ):
		noun := phrase.Next()
		noun.Source.Functions, verbs.Children = nil, append(verbs.Children, n.Children[phrase.Place+1:noun.Place+1]...)
		n.Label, n.Children = string(tree.S), slices.Delete(n.Children, phrase.Place+1, noun.Place+1)
	}
}

// tidyMakingSure gives "make sure that we sat" the adjective phrase of "am sure that we sat". The treebank has an
// inverted clause there, which no view can show as a class would expect.
func tidyMakingSure(n *syntax.Node) {
	if n.Label != string(tree.SINV) && n.Label != string(tree.S) || len(n.Children) != 2 || n.Has(string(tree.ADV)) {
		return
	}
	adjective, clause := n.Children[0], n.Children[1]
	if adjective.Label != string(tree.ADJP) || (clause.Label != string(tree.SBAR) && n.Label != string(tree.SINV)) || !tree.New(adjective).Root.HeadWord().IsWord("sure", "certain") {
		return
	}
	n.Label, n.Functions, adjective.Functions, clause.Functions = string(tree.ADJP), []string{string(tree.PRD)}, nil, nil
}

func isThere(n *syntax.Node) bool {
	return len(n.Children) == 1 && n.Children[0].Label == string(tree.EX)
}
