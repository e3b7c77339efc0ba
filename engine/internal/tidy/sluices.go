package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyLoneWh gives a clause to the end of "Somebody won, but who?", which makes room for the gap.
func tidyLoneWh(n *syntax.Node) {
	at := len(n.Children) - 2
	if n.Label != string(tree.UCP) && !isS(n) || at < 2 || !isS(n.Children[0]) || n.Children[at+1].Word != "?" || !isCoordinator(n.Children[at-1]) {
		return
	}
	wh := n.Children[at]
	if wh.Label == string(tree.SBARQ) && len(wh.Children) == 1 {
		wh = wh.Children[0]
	}
	if isWh(wh) {
		n.Children[at] = asPhrase(tree.SBAR, []*syntax.Node{wh})
	}
}

// tidyLatePreposition makes one phrase of the end of "She left, but I don't know who with", which is "with whom" turned round.
// It leaves "I don't know how to", whose "to" is an infinitive's.
func tidyLatePreposition(n *syntax.Node) {
	for i := 0; i < len(n.Children); i++ {
		clause, end := n.Children[i], i+1
		if clause.Label != string(tree.SBAR) || !isWh(clause.Children[0]) || len(clause.Children) > 2 {
			continue
		}
		words := clause.Words()
		if len(words) == 1 && end < len(n.Children) && isStranded(n.Children[end]) {
			words, end = append(words, firstWord(n.Children[end])), end+1
		}
		if len(words) != 2 || !mayFollowItsObject(words[0], words[1]) {
			continue
		}
		object := &syntax.Node{Label: string(tree.WHNP), Children: words[:1:1]}
		if words[0].Label == string(tree.WRB) {
			object.Label = string(tree.WHADVP)
		}
		words[1].Label = string(tree.IN)
		clause.Children = []*syntax.Node{asPhrase(tree.WHPP, []*syntax.Node{object, words[1]})}
		n.Children = slices.Delete(n.Children, i+1, end)
	}
}

// mayFollowItsObject accepts "what for", "who to" and "where from". It rejects "what to" and "what if".
func mayFollowItsObject(wh, preposition *syntax.Node) bool {
	return slices.Contains(latePrepositions[tree.Fold(wh.Word)], tree.Fold(preposition.Word))
}

var latePrepositions = map[string][]string{
	"who":   {"about", "against", "at", "by", "for", "from", "of", "to", "with"},
	"what":  {"about", "against", "at", "by", "for", "from", "in", "of", "on", "with"},
	"where": {"for", "from", "to"},
}
