package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidySharedAuxiliary makes one coordination of the clauses after the auxiliary of "Will Ann sing and Ben dance?", which serves both.
// It leaves "Will Ann sing, or has Ben left?" and "Will Ann sing, or Ben has lied".
func tidySharedAuxiliary(n *syntax.Node) {
	if n.Label != string(tree.SQ) && n.Label != string(tree.SINV) {
		return
	}
	join := slices.IndexFunc(n.Children[1:], isCoordinator) + 1
	if join == 0 || join+1 == len(n.Children) || !isTenseless(n.Children[join+1]) {
		return
	}
	end := startOfLast(n.Children[:join], isPunctuation)
	first := n.Children[:end]
	if len(first) == 1 && first[0].Label == n.Label {
		first = first[0].Children
	}
	verb := slices.IndexFunc(first, func(c *syntax.Node) bool { return c.IsLeaf() && tree.Label(c.Label).IsVerb() })
	start := slices.IndexFunc(first, func(c *syntax.Node) bool { return isSubject(c) || isTenseless(c) })
	if verb < 0 || start <= verb {
		return
	}
	clause := first[start]
	if start+1 < len(first) {
		clause = asPhrase(tree.S, first[start:])
	}
	if isTenseless(clause) {
		both := asPhrase(tree.S, slices.Concat([]*syntax.Node{clause}, n.Children[end:join+2]))
		n.Children = slices.Concat(first[:start], []*syntax.Node{both}, n.Children[join+2:])
	}
}

// isTenseless accepts "Ben dance", "the plates dry" and "Lee coffee": a clause with a subject, and no finite verb of its own.
func isTenseless(n *syntax.Node) bool {
	if !isS(n) || len(n.Functions) > 0 || len(n.Children) < 2 || !isSubject(n.Children[0]) {
		return false
	}
	return verbPhraseOf(n) == nil || !isFinite(verbPhraseOf(n))
}
