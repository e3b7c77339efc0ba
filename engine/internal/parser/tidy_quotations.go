package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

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
