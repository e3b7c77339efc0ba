package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyCluster gives the verb's second set of complements in "gave the book to Ann and the pen to Jo" a verb phrase,
// where the tree makes "the pen" a subject. It leaves "Kim went to Rome and Lee to Paris", which is gapping.
func tidyCluster(n *syntax.Node) {
	if len(n.Children) < 3 || n.Children[1].Label != string(tree.CC) || !isGapped(n.Children[2]) ||
		slices.ContainsFunc(n.Children[3:], func(c *syntax.Node) bool { return !tree.Label(c.Label).IsPunctuation() }) {
		return
	}
	first, and, second := n.Children[0], n.Children[1], n.Children[2]
	cluster := &syntax.Node{Label: string(tree.VP), Children: slices.Concat(second.Children[:1], second.Children[1].Children)}
	switch {
	case n.Label == string(tree.VP) && first.Label == n.Label && objectOf(first) != nil && len(first.Children) > 2:
		n.Children[2], cluster.Children[0].Functions = cluster, nil
	case n.Label != string(tree.S) || len(first.Children) != 2 || !isSubject(first.Children[0]) || first.Children[1].Label != string(tree.VP):
	case isPronoun(first.Children[0]) && isName(objectOf(first.Children[1])) && isName(second.Children[0]) && cluster.Children[1].Label != string(tree.NP):
		// "I met Tom on Monday and Sue on Tuesday."
		cluster.Children[0].Functions = nil
		predicate := asPhrase(tree.VP, []*syntax.Node{first.Children[1], and, cluster})
		n.Children = slices.Concat([]*syntax.Node{first.Children[0], predicate}, n.Children[3:])
	case len(first.Children[1].Children) == 2 && isSmallClause(first.Children[1].Children[1]) && len(cluster.Children) == 2 && isPredicate(cluster.Children[1]):
		// "They painted the fence green and the gate blue."
		predicate := first.Children[1]
		predicate.Children[1] = asPhrase(tree.S, []*syntax.Node{predicate.Children[1], and, asPhrase(tree.S, cluster.Children)})
		n.Children = slices.Concat(first.Children, n.Children[3:])
	}
}

// isGapped accepts a clause of a subject and a verb phrase that has phrases, but no verb.
func isGapped(n *syntax.Node) bool {
	return n.Label == string(tree.S) && len(n.Children) == 2 && isSubject(n.Children[0]) && n.Children[1].Label == string(tree.VP) &&
		!slices.ContainsFunc(n.Children[1].Children, func(c *syntax.Node) bool { return c.IsLeaf() || c.Label == string(tree.VP) })
}

// objectOf returns the noun phrase straight after a verb phrase's verb, or nil.
func objectOf(phrase *syntax.Node) *syntax.Node {
	if len(phrase.Children) > 1 && phrase.Children[1].Label == string(tree.NP) && len(phrase.Children[1].Functions) == 0 {
		return phrase.Children[1]
	}
	return nil
}

func isPronoun(n *syntax.Node) bool {
	return len(n.Children) == 1 && n.Children[0].Label == string(tree.PRP)
}

func isName(n *syntax.Node) bool {
	return n != nil && !slices.ContainsFunc(n.Words(), func(w *syntax.Node) bool { return w.Label != string(tree.NNP) })
}
