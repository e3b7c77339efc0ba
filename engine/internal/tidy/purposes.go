package tidy

import (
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
