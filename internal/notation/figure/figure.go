// Package figure holds what is shown of a sentence, in any notation, and writes it as text. It knows no grammar.
// Start from [View].
//
// Whatever is shown leads back to the analysis by its node's number: the node's position in a pre-order
// walk of the sentence's tree, in which the root is 0.
package figure

import (
	"iter"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Options choose what is shown, in any notation. The zero value shows everything.
type Options struct {
	HideEmpties     bool
	HideTags        bool
	HidePunctuation bool
	// Folded holds the numbers of the phrases that a tree shows as triangles.
	Folded []int
}

// A Kind says what an Item shows.
type Kind int

// The kinds of item. Only a Word or a Gap has no children.
const (
	Phrase Kind = iota
	Tag
	Word
	Gap
	// Fold is a folded phrase. Its children are its words and gaps.
	Fold
	Clause
	// Part marks the subject, verb, object or predicate of a clause.
	Part
)

// An Item is one label, word or gap. Its strings hold no control characters.
type Item struct {
	Kind Kind
	// Node is the number of the node shown, or -1 if the tree has none. A word and its tag share a number.
	Node int
	Span syntax.Span
	// Gap is a gap's position in the sentence's Empties, and -1 for any other item.
	Gap  int
	Text string
	// Index is the subscript that ties a gap to its antecedent.
	Index string
	// Role is a phrase's part in its clause, which the School notation writes above the label.
	Role   string
	Gloss  string
	Unsure bool
	// Struck marks a gap that is written as a copy of its antecedent, struck out.
	Struck bool
	// Class groups clauses (main, relative, complement, adverbial, question, nonfinite, other) and
	// parts (subject, verb, object, predicate) for colouring.
	Class string
	// Punctuation is set on a punctuation mark and on its tag.
	Punctuation bool
	Children    []*Item
}

// IsLeaf reports whether the item is a word or a gap.
func (it *Item) IsLeaf() bool { return it.Kind == Word || it.Kind == Gap }

// Leaves returns the words and gaps of the item, from left to right.
func (it *Item) Leaves() []*Item { return View{Items: []*Item{it}}.Leaves() }

// A Link joins a gap to its antecedent.
type Link struct {
	// Antecedent's leaves are always in the view. It may not be so itself, as when it lies in a fold.
	Gap, Antecedent *Item
	// Control tells an understood subject from movement.
	Control bool
	// Head tells the movement of a head from that of a phrase.
	Head bool
	// Note is written on the arrow: the island that it crosses.
	Note string
}

// A View is what is shown of one sentence. As the root is never shown, it may have several top items.
type View struct {
	// Mark is the list marker, or the linguist's *, ? or #, that stands before a clause view.
	Mark  string
	Items []*Item
	Links []Link
	// Tight asks that a tree be drawn with less space in it, where a page or a slide limits its size.
	Tight bool
}

// All yields every item in pre-order.
func (v View) All() iter.Seq[*Item] {
	return func(yield func(*Item) bool) { walk(v.Items, yield) }
}

func walk(items []*Item, yield func(*Item) bool) bool {
	for _, item := range items {
		if !yield(item) || !walk(item.Children, yield) {
			return false
		}
	}
	return true
}

// Leaves returns the words and gaps of the view, from left to right.
func (v View) Leaves() []*Item {
	var leaves []*Item
	for item := range v.All() {
		if item.IsLeaf() {
			leaves = append(leaves, item)
		}
	}
	return leaves
}
