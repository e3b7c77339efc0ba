package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyExclamation makes a clause of "Oh, how late it is!", where the wh-phrase and the rest lie side by side in a fragment.
// It makes a fragment of "What a pity he left!", since he left no pity, but leaves "What a pity it is!".
func tidyExclamation(root, n *syntax.Node) {
	if n.Label != string(tree.FRAG) && n.Label != string(tree.SBAR) {
		return
	}
	at := slices.IndexFunc(n.Children, isS) - 1
	if at < 0 || !isWh(n.Children[at]) || !slices.Contains([]string{"how", "what"}, tree.Fold(firstWord(n.Children[at]).Word)) {
		return
	}
	whole := tree.New(n).Root
	wh, clause := whole.Children[at], whole.Children[at+1]
	switch {
	case !clause.Tagged(tree.SBJ).Overt() || !isFinite(clause.Source):
	case judgesFact(wh, clause):
		n.Label, n.Children[at+1] = string(tree.FRAG), asPhrase(tree.SBAR, n.Children[at+1:at+2])
	case (n == root.Children[0] || whole.Has(tree.TPC)) && tree.First(wh.Before(), outweighsExclamation) == nil:
		n.Label = string(tree.SBAR)
	}
}

// outweighsExclamation accepts the first word of "Odd, how late it is", which the clause is about.
func outweighsExclamation(n *tree.Node) bool {
	return n.Overt() && !n.Is(tree.INTJ, tree.CC, tree.ADVP, tree.PP) && !n.Has(tree.VOC)
}

// judgesFact accepts the two parts of "What a shame you cannot come", and rejects those of "What a relief that was".
func judgesFact(wh, clause *tree.Node) bool {
	words, phrase := wh.Words(), clause.Child(tree.VP)
	if phrase == nil || len(words) < 3 || !words[1].IsWord("a") || !english.VerdictsOnFacts.Has(words[len(words)-1].Lower) {
		return false
	}
	last := lowestVerbPhrase(phrase.Source)
	return !english.LinkingVerbs.Has(lemma(firstWord(last))) || slices.ContainsFunc(last.Children, isPredicate)
}

// tidyExclaimedWhy makes an interjection of the first word of "Why, it is you!" and "Why, who is it?", but not of "Why, then, is it you?".
func tidyExclaimedWhy(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return c.Label == string(tree.WHADVP) })
	if at < 0 || at+2 >= len(n.Children) || n.Children[at+1].Label != string(tree.Comma) {
		return
	}
	why := tree.New(n).Root.Children[at]
	if len(why.Children) == 1 && why.FirstWord() == "why" && (why.Parent.Is(tree.S) || why.Next().IsWh()) {
		why.Source.Label, why.Children[0].Source.Label = string(tree.INTJ), string(tree.UH)
	}
}
