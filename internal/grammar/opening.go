package grammar

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// openingOf returns the clause that holds the complementiser or wh-phrase: n, or the first of conjoined SBARs.
func openingOf(n *tree.Node) *tree.Node {
	for {
		first := n.Find(func(c *tree.Node) bool { return !c.IsPunctuation() && !c.Is(tree.CC) })
		if !first.Is(tree.SBAR) || !isMember(first) {
			return n
		}
		n = first
	}
}

// whOf returns the wh-phrase, overt or silent, that opens a clause, or nil.
func whOf(n *tree.Node) *tree.Node { return openingOf(n).Find((*tree.Node).IsWh) }

// isConceded accepts the first word of "Tired as she was", "Much as I like it" and "Try as she might", but not of "just as she left".
func isConceded(n *tree.Node) bool {
	return n.Up().Is(tree.SBAR) && n.Overt() && (n.IsWh() || n.Is(tree.VP) || n.Has(tree.TPC) || isJust(n, "much")) &&
		(n.Next().IsWord("as", "though") || n.Next().IsWord("that") && n.Is(tree.WHNP) && n.HeadWord().IsNoun() && n.Parent.Has(tree.ADV))
}

// markersOf returns the subordinating words of an SBAR: "because", "so that", "in order for".
func markersOf(n *tree.Node) []*tree.Node {
	if !n.Is(tree.SBAR) {
		return nil
	}
	return tree.Filter(openingOf(n).Children, func(c *tree.Node) bool { return c.IsLeaf() && c.Overt() && (!c.Is(tree.CC) || opensReason(c)) })
}

// opensReason accepts the "for" of "We hid, for it rained", which the treebank tags as either kind of conjunction.
func opensReason(word *tree.Node) bool {
	return word.IsWord("for") && word.Parent.Is(tree.SBAR) && word.Previous() == nil
}

// complementiserOf returns the first subordinating word of an SBAR in lower case, or "".
// It passes over the adverb in "only if" and "just as".
func complementiserOf(n *tree.Node) string {
	markers := markersOf(n)
	for len(markers) > 1 && markers[0].IsWord("only", "just", "even", "not") {
		markers = markers[1:]
	}
	if len(markers) == 0 {
		return ""
	}
	return markers[0].Lower
}

// allowsThat reports whether "that" could be spoken at the start of an SBAR. It cannot before an infinitive,
// after "worth", beside another subordinating word, or before the gap in "Who do you think __ left?".
func allowsThat(n *tree.Node) bool {
	if !n.Is(tree.SBAR) || n.Child(tree.IN) != nil || whOf(n).Overt() || isToInfinitive(n) || followsWorth(n) {
		return false
	}
	return whOf(n) != nil || !subjectOf(coreOf(n)).Silent()
}

// isIndependent reports whether no clause or verb phrase holds n.
func isIndependent(n *tree.Node) bool {
	return n.Above(func(above *tree.Node) bool { return above.IsClause() || above.Is(tree.VP, tree.PP, tree.NP) }) == nil
}

// attachmentOf returns the phrase that stands for a clause or modifier beside the word that it goes with:
// itself, its trace, or the coordination or parenthesis that holds it.
func attachmentOf(n *tree.Node) *tree.Node {
	for n.Parent != nil && n.Trace == nil && (isMember(n) || n.Parent.Is(tree.PRN, tree.UCP, tree.RRC) || n.Is(tree.VP) && n.Parent.Is(tree.VP)) {
		n = n.Parent
	}
	return n.Site()
}

// isPredicative recognises the clause in "that is why she left".
func isPredicative(n *tree.Node) bool {
	return n.Has(tree.PRD) || isBe(tree.Last(n.Before(), func(c *tree.Node) bool { return !c.Is(tree.RB) }))
}

// isDetached reports whether a clause stands before the subject, or after a comma, where no complement would.
func isDetached(n *tree.Node) bool {
	if n.Trace != nil || isSubject(n) || n.Has(tree.PRD) {
		return false
	}
	return n.Parent.IsClause() && mainVerb(n.Parent) == nil || n.Parent.Is(tree.VP) && isSetOff(n)
}

// predicateWordOf returns the word that says most of a clause's subject: "unclear" in "is unclear", and else the main verb.
func predicateWordOf(clause *tree.Node) *tree.Node {
	verbs := verbsOf(clause)
	if len(verbs) == 0 {
		return smallPredicateOf(clause).HeadWord()
	}
	verb := verbs[len(verbs)-1]
	if predicate := tree.First(verb.After(), tree.Labelled(tree.ADJP, tree.NP)); predicate != nil && lexicon.LinkingVerbs.Has(lemma(verb)) {
		return predicate.HeadWord()
	}
	return verb
}

// smallPredicateOf returns what a clause with a subject and no verb says of that subject, or nil.
func smallPredicateOf(clause *tree.Node) *tree.Node {
	if tagged := clause.Tagged(tree.PRD); tagged != nil {
		return tagged
	}
	if clause == nil {
		return nil
	}
	rest := clause.Children
	if subject := subjectOf(clause); subject != nil && !clause.Is(tree.SINV) {
		rest = subject.After()
	}
	if main := tree.First(rest, tree.Labelled(tree.NP, tree.ADJP, tree.UCP)); main != nil {
		return main
	}
	return tree.First(rest, tree.Labelled(tree.PP, tree.ADVP, tree.PRT))
}
