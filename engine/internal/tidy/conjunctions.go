package tidy

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A conjoined clause is a phrase that holds a disguised conjunction, such as "in case", and then its body.
type conjoined struct{ phrase, body *tree.Node }

func conjoinedClauses(root *syntax.Node) (found []conjoined) {
	for _, phrase := range tree.New(root).Nodes {
		c := conjoined{phrase, lastBody(phrase)}
		if c.body != nil && english.IsDisguisedConjunction(c.opening()) && isAdjunct(phrase) &&
			!slices.ContainsFunc(found, func(outer conjoined) bool { return outer.body == c.body }) {
			found = append(found, c)
		}
	}
	return found
}

// lastBody returns the first S on a phrase's right edge that has a subject, and is an SBAR's or follows a participle with a tense of its own.
func lastBody(n *tree.Node) *tree.Node {
	for len(n.Children) > 0 {
		if n = n.Children[len(n.Children)-1]; n.Is(tree.S) && n.Tagged(tree.SBJ) != nil &&
			(n.Parent.Is(tree.SBAR) || n.Previous().Is(tree.VBN, tree.VBG) && isFinite(n.Source)) {
			return n
		}
	}
	return nil
}

func (c conjoined) conjunction() []*tree.Node {
	return c.phrase.Words()[:c.body.Span.Start-c.phrase.Span.Start]
}

func (c conjoined) opening() string {
	var words []string
	for _, word := range c.conjunction() {
		words = append(words, word.Lower)
	}
	return strings.Join(words, " ")
}

// isAdjunct rejects the phrases in "the law has provided that …" and "by providing that …".
func isAdjunct(phrase *tree.Node) bool {
	host := phrase.Parent
	if !host.Is(tree.VP) && !host.IsClause() || host.Span == phrase.Span || phrase.Has(tree.SBJ, tree.PRD) {
		return false
	}
	verb := tree.First(phrase.Before(), (*tree.Node).IsVerb)
	return !phrase.Is(tree.VP) || host.Is(tree.VP) && verb != nil && host.Find((*tree.Node).IsCoordinator) == nil &&
		!slices.Contains([]string{"be", "have", "get"}, english.Lemma(verb.Word, verb.Label))
}

// join makes one adverbial clause of "in case it rains" or "provided that it is dry". The treebank hangs the body
// from the noun or participle, which makes it a relative clause or an object, with gaps to match.
func (c conjoined) join() {
	var children []*syntax.Node
	for _, word := range c.conjunction() {
		if children = append(children, word.Source); word.IsWord("that", "once") || word.IsVerb() {
			word.Source.Label = string(tree.IN)
		}
	}
	function := tree.ADV
	if c.opening() == "once" {
		function = tree.TMP
	}
	*c.phrase.Source = syntax.Node{Label: string(tree.SBAR), Functions: []string{string(function)}, Children: append(children, c.body.Source)}
}

// tidyReason makes an adverbial clause of the end of "We hurried, for it was late", where it hangs from the verb as an object would.
func tidyReason(n *syntax.Node) {
	if !isVerbPhrase(n) {
		return
	}
	if at := len(n.Children) - 2; at > 1 && n.Children[at-1].Label == string(tree.Comma) && tree.Fold(n.Children[at].Word) == "for" &&
		isS(lastChild(n)) && isFinite(lastChild(n)) {
		n.Children = slices.Replace(n.Children, at, at+2, asPhrase(tree.S, n.Children[at:]))
	}
	if last := lastChild(n); last.Label == string(tree.S) && len(last.Children) == 2 && tree.Fold(last.Children[0].Word) == "for" &&
		last.Children[1].IsClause() && isFinite(last.Children[1]) {
		last.Label, last.Functions, last.Children[0].Label = string(tree.SBAR), []string{string(tree.Purpose)}, string(tree.IN)
	}
}

// tidyAndThen makes an adverbial of the "then" of "sat down and then spoke", which the treebank has either way.
// It leaves "Jo and then Al".
func tidyAndThen(n *syntax.Node) {
	if !isVerbPhrase(n) && !n.IsClause() {
		return
	}
	for at, pair := range slices.Backward(n.Children) {
		if pair.Label == string(tree.CONJP) && len(pair.Children) == 2 && pair.Children[0].Label == string(tree.CC) && tree.Fold(lastWord(pair).Word) == "then" {
			then := asPhrase(tree.ADVP, pair.Children[1:])
			then.Functions = []string{string(tree.TMP)}
			n.Children = slices.Replace(n.Children, at, at+1, pair.Children[0], then)
		}
	}
}
