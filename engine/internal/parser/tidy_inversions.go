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

// tidySpeaker makes "Jo" the subject of `"Good idea," said Jo`, where it stands in the verb phrase as an object would.
func tidySpeaker(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if n.Label != string(tree.SINV) || at < 1 || n.Children[at-1].Label != string(tree.CloseQuote) || slices.ContainsFunc(n.Children, isSubject) {
		return
	}
	parts := n.Children[at].Children
	if len(parts) > 1 && len(parts[0].Words()) == 1 && isFinite(parts[0]) && parts[1].Label == string(tree.NP) {
		parts[1].Functions = []string{string(tree.SBJ)}
		n.Children = slices.Concat(n.Children[:at], []*syntax.Node{asPhrase(tree.VP, parts[:1])}, parts[1:], n.Children[at+1:])
	}
}

// tidyQuotedCommand gives "Run" its clause in `"Run!" shouted Jo`, where it is a second verb phrase of Jo's.
func tidyQuotedCommand(n *syntax.Node) {
	if n.Label != string(tree.SINV) || len(n.Children) < 2 || n.Children[0].Label != string(tree.OpenQuote) || !isVerbPhrase(n.Children[1]) {
		return
	}
	command := tree.New(n).Root.Children[1]
	closing := tree.First(command.After(), tree.Labelled(tree.CloseQuote))
	if command.Words()[0].Is(tree.VB) && tree.First(closing.After(), tree.Labelled(tree.VP)) != nil {
		n.Children[1] = asPhrase(tree.S, n.Children[1:2])
		command.Source.Functions, n.Children[1].Functions = nil, []string{string(tree.IMP), string(tree.TPC)}
	}
}

// tidyFalseCommand takes the tag of a command from the whole of `"Run!" Jo shouted`, whose own verb has a tense.
func tidyFalseCommand(n *syntax.Node) {
	phrase := verbPhraseOf(n)
	if !n.Has(string(tree.IMP)) || phrase == nil || !slices.ContainsFunc(n.Children, isSubject) {
		return
	}
	if verb := tree.Label(firstWord(phrase).Label); verb == tree.VBD || verb == tree.VBZ {
		n.Functions = slices.DeleteFunc(n.Functions, func(f string) bool { return f == string(tree.IMP) })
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
