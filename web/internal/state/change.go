package state

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/textbox"
)

// setTree makes tree the item's analysis, as a correction that can be undone.
func (s *State) setTree(it *Item, tree *syntax.Node) *Item {
	next := it.corrected(tree)
	s.change(it, &next, "")
	return &next
}

// corrected returns the item with another tree, and without what held only for the old one.
func (it *Item) corrected(tree *syntax.Node) Item {
	next := *it
	next.Analysis = lesson.WithTree(it.Analysis.Text, it.Analysis.Mark, tree)
	next.Corrected, next.Need, next.Problem = true, "", ""
	next.Coindexed = [2]int{}
	next.Folded, next.Answers, next.Reparse, next.Draft = nil, nil, nil, ""
	if next.Analysis.Text != it.Analysis.Text || len(next.Analysis.Tokens) != len(it.Analysis.Tokens) {
		next.Constraints = nil
	}
	return next
}

// change makes a correction. Corrections in a row with the same burst are undone as one.
func (s *State) change(it, next *Item, burst string) {
	if s.checkpoint(burst) {
		next.previous = it
	}
	s.writeBack(it, next)
	s.replace(*next)
}

// takeBack undoes the last correction of one sentence, whatever has been done to the others since.
func (s *State) takeBack(it *Item, card *Card) {
	if it.previous == nil {
		return
	}
	s.checkpoint("")
	before := *it.previous
	before.ID = it.ID
	if s.rewrite(it, before.Source) {
		s.replace(before)
		card.forget(&before)
	}
}

// writeBack puts the new tree of a pasted item into the text box, where it is then no correction but what was typed.
func (s *State) writeBack(it, next *Item) {
	tree := next.Analysis.Tree
	if !it.Pasted() || !next.Corrected || tree == it.Analysis.Tree {
		return
	}
	source := strings.TrimSpace(next.Draft)
	if !textbox.Says(source, tree) {
		source = textbox.StyleOf(it.Source).Write(tree)
	}
	if s.rewrite(it, source) {
		next.Source, next.Corrected = source, false
		s.Card(it.ID).usedOn = source
	}
}

// rewrite changes the source of a pasted item in the text. It fails if typing has just taken the tree away.
func (s *State) rewrite(it *Item, source string) (done bool) {
	if source == it.Source {
		return true
	}
	earlier := slices.DeleteFunc(slices.Clone(s.Items[:s.index(it.ID)]), func(other *Item) bool { return other.Source != it.Source })
	s.Text, done = textbox.ReplaceTree(s.Text, it.Source, len(earlier), source)
	return done
}
