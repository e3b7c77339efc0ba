package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyUse makes room for the silent wh-word of "Use this to write with" and "They wanted the kite to play with", which stands
// for the object. It leaves "I had ten to start with" and "What did you use it to write on?".
func tidyUse(root, n *syntax.Node) {
	if !isVerbPhrase(n) || !n.Children[0].IsLeaf() {
		return
	}
	clause := lastChild(n)
	if !isS(clause) || !endsStranded(clause) || tree.New(root).Of(n).Above(hasFrontedPhrase) != nil {
		return
	}
	at := len(n.Children) - 1
	switch verb := lemma(n.Children[0]); {
	case len(clause.Children) == 1 && objectOf(n) != nil && (len(clause.Functions) > 0 || n.Children[at-1] != objectOf(n)):
		n.Children[at] = purposeOf(clause.Children[0])
	case len(clause.Children) == 2 && at == 1 && isSubject(clause.Children[0]) && (verb == "want" || verb == "need") &&
		tree.Fold(lastWord(clause).Word) == "with":
		// Most others can be adverbs: "We want it to live on".
		clause.Children[0].Functions = nil
		n.Children = []*syntax.Node{n.Children[0], clause.Children[0], purposeOf(clause.Children[1])}
	}
}

func purposeOf(infinitive *syntax.Node) *syntax.Node {
	purpose := asPhrase(tree.SBAR, []*syntax.Node{clauseOf(infinitive)})
	purpose.Functions = []string{string(tree.Purpose)}
	return purpose
}

// endsStranded accepts "to write with" and "to put bread on", but not "to be looked at" or "to begin with".
func endsStranded(clause *syntax.Node) bool {
	infinitive := lastChild(clause)
	if !isVerbPhrase(infinitive) || firstWord(infinitive).Label != string(tree.TO) {
		return false
	}
	phrase := lowestVerbPhrase(infinitive)
	verb, last := firstWord(phrase), lastChild(phrase)
	return verb.Label == string(tree.VB) && isStranded(last) && !last.Has(string(tree.DIR)) &&
		!english.IsComment(tree.New(infinitive).Root.Text())
}

// hasFrontedPhrase reports whether something that opens n may have left a gap further down.
func hasFrontedPhrase(n *tree.Node) bool {
	return n.Child(tree.WHNP) != nil || n.Tagged(tree.TPC) != nil || n.Is(tree.SBAR) && n.Parent.Is(tree.NP, tree.ADJP)
}

// tidyDestination makes a prepositional phrase of the end of "went to sleep" and "goes back to work", which MASC has either way.
// It leaves "is going to sleep" and "went to work the pump".
func tidyDestination(n *syntax.Node) {
	if !isVerbPhrase(n) || n.Children[0].Label == string(tree.VBG) || !n.Children[0].IsLeaf() {
		return
	}
	at := slices.IndexFunc(n.Children, isS)
	if at < 0 || at > 2 || at == 2 && tree.Fold(lastWord(n.Children[1]).Word) != "back" || len(n.Children[at].Children) != 1 {
		return
	}
	infinitive := n.Children[at].Children[0]
	if len(infinitive.Children) != 2 || infinitive.Children[0].Label != string(tree.TO) || !isVerbPhrase(infinitive.Children[1]) {
		return
	}
	to, goal, rest := infinitive.Children[0], infinitive.Children[1].Children[0], infinitive.Children[1].Children[1:]
	completes := func(c *syntax.Node) bool { return isPlainNoun(c) || isCoordinator(c) || c.Label == string(tree.PRT) }
	if word := tree.Fold(goal.Word); word != "sleep" && word != "work" || lemma(n.Children[0]) != "go" || slices.ContainsFunc(rest, completes) {
		return
	}
	to.Label, goal.Label = string(tree.IN), string(tree.NN)
	phrase := asPhrase(tree.PP, []*syntax.Node{to, asPhrase(tree.NP, []*syntax.Node{goal})})
	phrase.Functions = []string{string(tree.DIR)}
	n.Children = slices.Concat(n.Children[:at], []*syntax.Node{phrase}, rest, n.Children[at+1:])
}
