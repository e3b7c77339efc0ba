package state

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
)

// A Tap is a label that a finger touched. With no pointer to rest on it, its meaning has to be asked for.
type Tap struct {
	Node  int
	Gloss string
}

// pick answers a click on a node: it selects while correcting, explains to a finger, and otherwise folds or unfolds.
func (s *State) pick(it *Item, card *Card, e Event) {
	correcting := card.Panel == CorrectPanel && !s.View.Practise && s.Slide == nil
	switch number := s.pickInXBar(it, card, &e); {
	case e.Touch && !correcting && s.Slide == nil:
		card.Tapped = Tap{number, e.Gloss}
	case number == 0 || notation.NodeAt(it.Analysis.Tree, number) == nil:
	case correcting:
		card.choose(it.Analysis.Tree, number, e.Extend)
	default:
		s.toggleFold(it, number)
	}
}

func (s *State) toggleFold(it *Item, number int) {
	switch folded, node := s.FoldedInView(it), notation.NodeAt(it.Analysis.Tree, number); {
	case slices.Contains(folded, number):
		s.fold(it, slices.DeleteFunc(slices.Clone(folded), func(n int) bool { return n == number }))
	case node != nil && !node.IsLeaf():
		s.fold(it, append(slices.Clip(folded), number))
	}
}

// fold changes the lesson, unless that is being presented.
func (s *State) fold(it *Item, folded []int) {
	if s.Slide != nil {
		s.Slide.Folded = &folded
		return
	}
	if s.Card(it.ID).opened = true; !slices.Equal(folded, it.Folded) {
		s.checkpoint("")
		next := *it
		next.Folded = folded
		s.replace(next)
	}
}

// longSentence is the number of tokens past which a whole tree is too tall to read at once.
const longSentence = 30

// Folded returns the phrases of an item that its card draws as triangles.
// Until the user has folded or corrected it, a long sentence is folded to its clauses.
func (s *State) Folded(it *Item) []int {
	if len(it.Folded) > 0 || len(it.Analysis.Tokens) <= longSentence || it.Analysis.Tree == nil || s.Card(it.ID).opened {
		return it.Folded
	}
	return innerClauses(it.Analysis.Tree)
}

// FoldedInView is Folded for the slide if there is one, where the presenter's folds are not the lesson's.
func (s *State) FoldedInView(it *Item) []int {
	if s.Slide != nil && s.Slide.Folded != nil {
		return *s.Slide.Folded
	}
	return s.Folded(it)
}

// innerClauses numbers the clauses that lie within another, so that unfolding one shows the next as triangles.
func innerClauses(tree *syntax.Node) []int {
	// A shorter clause is no taller than the phrases beside it.
	const fewestWords = 4
	var numbers []int
	number := 0
	var visit func(node *syntax.Node, inClause, isBody bool)
	visit = func(node *syntax.Node, inClause, isBody bool) {
		if node.IsClause() && inClause && !isBody && len(node.Words()) >= fewestWords {
			numbers = append(numbers, number)
		}
		number++
		for _, child := range node.Children {
			visit(child, inClause || node.IsClause(), node.Label == "SBAR" || node.Label == "SBARQ")
		}
	}
	visit(tree, false, false)
	return numbers
}
