package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidySecondSetting makes a second set of complements of the end of "On Monday we saw the castle, and on Tuesday the harbour",
// where it is a clause or a fragment. It leaves "On Monday it rained, and on Tuesday too" and "At six we ate, and then bed".
func tidySecondSetting(n *syntax.Node) {
	and := slices.IndexFunc(n.Children, isCoordinator)
	if and < 1 || and+1 == len(n.Children) || !isS(n) && !isVerbPhrase(n) {
		return
	}
	first, joint, second := n.Children[0], n.Children[1:and+1], n.Children[and+1]
	if first.Label != n.Label || slices.ContainsFunc(n.Children[1:and], isNoPunctuation) || slices.ContainsFunc(n.Children[and+2:], isNoPunctuation) {
		return
	}
	remnants := remnantsAfterSetting(second)
	if remnants == nil {
		return
	}
	if isVerbPhrase(n) {
		if answers(remnants, first) {
			n.Children[and+1] = asPhrase(tree.VP, remnants)
		}
		return
	}
	last := len(first.Children) - 1
	if last < 2 || !isVerbPhrase(first.Children[last]) || !isSetting(first.Children[0]) || !answers(remnants, first.Children[last]) {
		return
	}
	both := asPhrase(tree.VP, slices.Concat(first.Children[last:], joint, []*syntax.Node{asPhrase(tree.VP, remnants)}))
	n.Children = slices.Concat(first.Children[:last], []*syntax.Node{both}, n.Children[and+2:])
}

// tidyPrepositionAsVerb relabels a clause's last verb phrase if it is only a preposition and its object.
func tidyPrepositionAsVerb(n *syntax.Node) {
	phrase := verbPhraseOf(n)
	if !isS(n) || phrase == nil {
		return
	}
	last := lowestVerbPhrase(phrase)
	if last != phrase && len(last.Children) == 2 && last.Children[0].Label == string(tree.IN) && last.Children[1].Label == string(tree.NP) {
		last.Label = string(tree.PP)
	}
}

// tidyFusedSetting parts "wheat" from "autumn" in "In spring he sows barley, and in autumn wheat", since the phrase answers
// to the one that opens the clause. It leaves "In spring he works, and in the summer holidays".
func tidyFusedSetting(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if !isS(n) || at < 2 || n.Children[0].Label != string(tree.PP) {
		return
	}
	holder := n.Children[at]
	for !holder.IsLeaf() && !endsInJoinedPreposition(holder) {
		holder = lastChild(holder)
	}
	if holder.IsLeaf() {
		return
	}
	and := len(holder.Children) - 2
	end := startOfLast(holder.Children[:and], isPunctuation)
	setting, before := holder.Children[and+1], holder.Children[:end]
	if end == 0 || end == and || tree.Fold(firstWord(setting).Word) != tree.Fold(firstWord(n).Word) || !isVerbPhrase(holder) && (end > 1 || !isPredicate(holder)) {
		return
	}
	noun, correlate := setting.Children[1], before[end-1]
	for isVerbPhrase(correlate) {
		correlate = lastChild(correlate)
	}
	remnant := lastChild(noun)
	switch {
	case isPlainNoun(correlate) && endsInObject(noun, lastChild(n.Children[0]), correlate):
		remnant = asPhrase(tree.NP, []*syntax.Node{remnant})
	case correlate.Label == string(tree.ADJP) && remnant.Label == correlate.Label:
		remnant.Functions = []string{string(tree.PRD)}
	default:
		return
	}
	setting.Children[1] = asPhrase(tree.NP, noun.Children[:len(noun.Children)-1])
	joint := slices.Clone(holder.Children[end : and+1])
	if holder.Children = before; end == 1 && before[0].Label == holder.Label {
		holder.Children = before[0].Children
	}
	second := asPhrase(tree.VP, []*syntax.Node{setting, remnant})
	n.Children[at] = asPhrase(tree.VP, slices.Concat(n.Children[at:at+1], joint, []*syntax.Node{second}))
}

// endsInObject accepts "the afternoon history" where "the morning" and "maths" went before: without its last noun it is as
// long as the first setting. It rejects "the school library" after "class", and "Boxing Day" unless the object was a name too.
func endsInObject(noun, setting, object *syntax.Node) bool {
	last := len(noun.Children) - 1
	return last == len(setting.Words()) && tree.Label(noun.Children[last].Label).IsNoun() && tree.Label(noun.Children[last-1].Label).IsNoun() &&
		isName(noun.Children[last]) == isName(object)
}

// endsInJoinedPreposition accepts a phrase that ends in a conjunction, a preposition and a noun phrase of several parts.
func endsInJoinedPreposition(n *syntax.Node) bool {
	last := lastChild(n)
	return len(n.Children) > 2 && isCoordinator(n.Children[len(n.Children)-2]) && last.Label == string(tree.PP) &&
		len(last.Children) == 2 && last.Children[1].Label == string(tree.NP) && len(last.Children[1].Children) > 1
}

// remnantsAfterSetting returns the phrases of a verbless conjunct that opens with a time or a place and goes on, or nil.
func remnantsAfterSetting(conjunct *syntax.Node) (remnants []*syntax.Node) {
	if !slices.Contains([]tree.Label{tree.S, tree.SINV, tree.FRAG, tree.VP}, tree.Label(conjunct.Label)) || !isSetting(conjunct.Children[0]) || hasVerb(conjunct) {
		return nil
	}
	for _, c := range conjunct.Children {
		switch {
		case isSubject(c):
			return nil
		case isVerbPhrase(c):
			remnants = append(remnants, c.Children...)
		default:
			remnants = append(remnants, c)
		}
	}
	return remnants
}

// answers reports whether the first remnant after the setting is of a category that follows the verb of a full verb phrase.
func answers(remnants []*syntax.Node, phrase *syntax.Node) bool {
	at := slices.IndexFunc(remnants[1:], isNoPunctuation)
	return at >= 0 && !remnants[at+1].IsLeaf() && !isAdverb(remnants[at+1]) &&
		slices.ContainsFunc(lowestVerbPhrase(phrase).Children[1:], func(c *syntax.Node) bool { return c.Label == remnants[at+1].Label })
}

// isSetting accepts "on Monday", "last year" and "sometimes", but not "then", which more often leads to something new.
func isSetting(n *syntax.Node) bool {
	return n.Label == string(tree.PP) && !n.Has(string(tree.TPC)) || n.Has(string(tree.TMP)) && tree.Fold(firstWord(n).Word) != "then"
}
