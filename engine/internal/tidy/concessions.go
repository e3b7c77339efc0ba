package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyConcession makes a wh-phrase of the fronted predicate in "fond of dogs though she is" and "fool that he was", so that
// it has a gap. It leaves "as tired as he was" and "happy as a child is happy".
func tidyConcession(n *syntax.Node) {
	if !n.Has(string(tree.ADV)) {
		return
	}
	parts, label, openers := n.Children, tree.WHNP, []string{"that"}
	if isS(n) && len(parts) == 1 && parts[0].Label == string(tree.ADJP) {
		parts, label, openers = parts[0].Children, tree.WHADJP, []string{"though", "as"}
	} else if n.Label != string(tree.SBAR) || !isPlainNoun(parts[0]) {
		return
	}
	if last := len(parts) - 1; parts[last].Label == string(tree.SBAR) {
		parts = slices.Concat(parts[:last], parts[last].Children)
	}
	at := len(parts) - 2
	if at < 1 || !parts[at].IsLeaf() || !hasWord(parts[at], openers...) || !lacksPredicate(parts[at+1]) {
		return
	}
	front := &syntax.Node{Label: string(label), Children: slices.Clone(parts[:at])}
	if hasWord(front, "as", "so", "such") || isPunctuation(lastWord(front)) {
		return
	}
	if at == 1 && !parts[0].IsLeaf() {
		front.Children = parts[0].Children
	}
	n.Label, n.Children = string(tree.SBAR), []*syntax.Node{front, parts[at], parts[at+1]}
}

// lacksPredicate accepts "she is" and "it may seem to you", and rejects "she is here".
func lacksPredicate(clause *syntax.Node) bool {
	phrase := verbPhraseOf(clause)
	if !isS(clause) || phrase == nil || !isFinite(phrase) || !slices.ContainsFunc(clause.Children, isSubject) {
		return false
	}
	phrase = lowestVerbPhrase(phrase)
	completes := func(c *syntax.Node) bool { return isPredicate(c) || isPlainNoun(c) || isS(c) }
	return phrase.Children[0].IsLeaf() && english.LinkingVerbs.Has(lemma(phrase.Children[0])) && !slices.ContainsFunc(phrase.Children, completes)
}
