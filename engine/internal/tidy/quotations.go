package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyQuotedPhrase makes a topic of what is said in `"Very early," said Jo` and "Is it late? he asked", where it was read as an
// adverbial or a subject. It leaves `"Sorry" says it all` and `"If you like," Jo said it again`.
func tidyQuotedPhrase(n *syntax.Node) {
	if n.Label != string(tree.S) && n.Label != string(tree.SINV) || len(n.Children) < 3 {
		return
	}
	quoted := n.Children[0].Label == string(tree.OpenQuote)
	if !quoted && n.Children[1].Word != "?" {
		return
	}
	clause := tree.New(n).Root
	speech, phrase := clause.Find(func(c *tree.Node) bool { return !c.IsPunctuation() }), clause.Child(tree.VP)
	if speech == nil || speech.IsLeaf() || speech.Has(tree.TPC) || speech == phrase || speech.Next() == nil || !reportsSpeech(phrase, clause) {
		return
	}
	if marks := clause.Children[speech.Place+1 : speech.Next().Place]; !quoted || len(marks) > 1 && isCloseQuote(marks[len(marks)-1].Source) {
		speech.Source.Functions = []string{string(tree.TPC)}
	}
}

// tidyReportedQuestion makes a statement of the whole of "Is it far? whispered Jo", which is labelled as the question is.
// It leaves "Who, asked Jo, is there?" and "Is it far? Jo left".
func tidyReportedQuestion(n *syntax.Node) {
	if label := tree.Label(n.Label); label != tree.SQ && label != tree.SBARQ && label != tree.UCP {
		return
	}
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if at < 2 || !slices.ContainsFunc(n.Children[:at], func(c *syntax.Node) bool { return tree.Fold(c.Word) == "?" }) {
		return
	}
	whole := tree.New(n).Root
	question, phrase := whole.Find(func(c *tree.Node) bool { return !c.IsPunctuation() }), whole.Children[at]
	if !question.Is(tree.SQ, tree.SBARQ) || !whole.Children[question.Place+1].IsWord("?") || !isFinite(phrase.Source) {
		return
	}
	switch next := question.Next(); {
	case next.Place > question.Place+2 && !isCloseQuote(n.Children[next.Place-1]):
		return
	case next == phrase:
		n.Label = string(tree.SINV)
	case next.Has(tree.SBJ) && next.Next() == phrase && english.SayingVerbs.Has(lemma(firstWord(phrase.Source))):
		n.Label = string(tree.S)
	default:
		return
	}
	question.Source.Functions = []string{string(tree.TPC)}
}

// reportsSpeech accepts a clause's verb phrase if it has a verb of saying and nothing that is said.
func reportsSpeech(phrase, clause *tree.Node) bool {
	if phrase == nil || !phrase.Children[0].Is(tree.VBD, tree.VBZ) || !english.SayingVerbs.Has(lemma(phrase.Children[0].Source)) {
		return false
	}
	return !slices.ContainsFunc(phrase.Children, func(c *tree.Node) bool {
		return c.Is(tree.OpenQuote) || len(c.Source.Functions) == 0 && (c.IsClause() || c.Is(tree.NP) && clause.Is(tree.S))
	})
}

// tidySpeaker makes "Jo" the subject of `"Good idea," said Jo`, where it stands in the verb phrase as an object would,
// or after it with no part.
func tidySpeaker(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if n.Label != string(tree.SINV) || at < 1 || !isCloseQuote(n.Children[at-1]) && n.Children[at-1].Word != "?" || slices.ContainsFunc(n.Children, isSubject) {
		return
	}
	parts := n.Children[at].Children
	if len(parts) == 1 && at+1 < len(n.Children) && isPlainNoun(n.Children[at+1]) {
		n.Children[at+1].Functions = []string{string(tree.SBJ)}
	}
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
