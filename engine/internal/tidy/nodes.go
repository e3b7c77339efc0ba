package tidy

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// The tidying rules change the tree as they go, so most read its nodes directly, and not through a [tree.Tree].

func isVerbPhrase(n *syntax.Node) bool { return n.Label == string(tree.VP) }

func isSubject(n *syntax.Node) bool { return n.Has(string(tree.SBJ)) }

func isPredicate(n *syntax.Node) bool { return n.Has(string(tree.PRD)) }

// isPlainNoun accepts a noun phrase with no function tag, such as an object.
func isPlainNoun(n *syntax.Node) bool { return n.Label == string(tree.NP) && len(n.Functions) == 0 }

func isCoordinator(n *syntax.Node) bool { return tree.Label(n.Label).IsCoordinator() }

func isPunctuation(n *syntax.Node) bool { return tree.Label(n.Label).IsPunctuation() }

func isNoPunctuation(n *syntax.Node) bool { return !isPunctuation(n) }

func isAdverb(n *syntax.Node) bool { return n.Label == string(tree.ADVP) || n.Label == string(tree.RB) }

func isHyphen(n *syntax.Node) bool { return n.Label == string(tree.HYPH) }

func isWh(n *syntax.Node) bool { return strings.HasPrefix(n.Label, "WH") }

// isStranded accepts a preposition's phrase that has no object.
func isStranded(n *syntax.Node) bool {
	return n.Label == string(tree.PP) && len(n.Children) == 1 && n.Children[0].IsLeaf()
}

func isFinite(phrase *syntax.Node) bool {
	for n := range phrase.All() {
		if tag := tree.Label(n.Label); n.IsLeaf() && tag.IsVerb() {
			return tag.IsFinite()
		}
	}
	return false
}

func lemma(word *syntax.Node) string { return english.Lemma(word.Word, tree.Label(word.Label)) }

func lastChild(n *syntax.Node) *syntax.Node { return n.Children[len(n.Children)-1] }

func firstWord(n *syntax.Node) *syntax.Node {
	for !n.IsLeaf() {
		n = n.Children[0]
	}
	return n
}

func lastWord(n *syntax.Node) *syntax.Node {
	for !n.IsLeaf() {
		n = lastChild(n)
	}
	return n
}

// startOfLast returns the place from which all the nodes pass a test.
func startOfLast(nodes []*syntax.Node, test func(*syntax.Node) bool) int {
	start := len(nodes)
	for start > 0 && test(nodes[start-1]) {
		start--
	}
	return start
}

// verbPhraseOf returns the first verb phrase among the children, or nil.
func verbPhraseOf(n *syntax.Node) *syntax.Node {
	if at := slices.IndexFunc(n.Children, isVerbPhrase); at >= 0 {
		return n.Children[at]
	}
	return nil
}

// lowestVerbPhrase goes down from a verb phrase for as long as another ends it.
func lowestVerbPhrase(phrase *syntax.Node) *syntax.Node {
	for isVerbPhrase(lastChild(phrase)) {
		phrase = lastChild(phrase)
	}
	return phrase
}

// asPhrase brackets the nodes, unless they are one such phrase already.
func asPhrase(label tree.Label, nodes []*syntax.Node) *syntax.Node {
	if len(nodes) == 1 && nodes[0].Label == string(label) {
		return nodes[0]
	}
	return &syntax.Node{Label: string(label), Children: slices.Clone(nodes)}
}

// clauseOf makes a clause of a verb phrase alone.
func clauseOf(phrase *syntax.Node, functions ...tree.Function) *syntax.Node {
	clause := asPhrase(tree.S, []*syntax.Node{phrase})
	for _, function := range functions {
		clause.Functions = append(clause.Functions, string(function))
	}
	return clause
}

func opensClauseWith(n *syntax.Node, words ...string) bool {
	return n.Label == string(tree.SBAR) && slices.Contains(words, tree.Fold(firstWord(n).Word))
}

func hasVerb(phrase *syntax.Node) bool {
	return slices.ContainsFunc(phrase.Words(), func(w *syntax.Node) bool { return tree.Label(w.Label).IsVerb() })
}

func hasWord(phrase *syntax.Node, words ...string) bool {
	for n := range phrase.All() {
		if n.IsLeaf() && slices.Contains(words, tree.Fold(n.Word)) {
			return true
		}
	}
	return false
}

// isPlainForm accepts a verb without an ending, be it an infinitive or in the present tense.
func isPlainForm(word *syntax.Node) bool {
	return word.Label == string(tree.VB) || word.Label == string(tree.VBP)
}

// isOwnLemma accepts a word that is spelt as in a dictionary, such as "listen" or "put". It rejects "are" and "taken".
func isOwnLemma(word *syntax.Node) bool { return lemma(word) == tree.Fold(word.Word) }
