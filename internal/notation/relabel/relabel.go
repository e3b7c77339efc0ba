// Package relabel shows the Penn tree under other names. It serves each notation that keeps the tree's shape,
// and gives all of them the clause view. Start from [New].
package relabel

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Name is what a node is called.
type Name struct {
	Text, Gloss string
	// Role is written above a phrase's label.
	Role string
	// Needed keeps a tag when tags are hidden.
	Needed bool
}

// A Style names the nodes of one record.
type Style interface {
	// Phrase gives no text to a phrase whose children are to stand in its place.
	Phrase(n *tree.Node) Name
	// Tag gives no text to a word or gap that is to have no label above it. Its gloss is also the word's.
	Tag(leaf *tree.Node) Name
	// Gap gives no text to a gap that is not shown.
	Gap(g *grammar.Gap) Name
	// Antecedent returns the phrase that a gap is shown as linked to, or nil.
	Antecedent(g *grammar.Gap) *tree.Node
}

// A Sheet makes one view of a record.
type Sheet struct {
	record  *grammar.Record
	style   Style
	options figure.Options
	// shown holds the item of each node that has one so far. For a word it is the word, not the tag.
	shown map[*tree.Node]*figure.Item
	// indices holds the subscript of each gap and antecedent.
	indices map[*tree.Node]string
	// verbatim leaves each punctuation mark of a tree in its own phrase.
	verbatim bool
}

// New returns a sheet that shows only the indices that link two things.
func New(r *grammar.Record, style Style, options figure.Options) *Sheet {
	s := &Sheet{record: r, style: style, options: options, shown: map[*tree.Node]*figure.Item{}, indices: map[*tree.Node]string{}}
	if !slices.ContainsFunc(r.Words, func(word *tree.Node) bool { return !isMark(word) }) {
		s.options.HidePunctuation = false
	}
	spare := 0
	for _, g := range r.Gaps {
		antecedent := style.Antecedent(g)
		if antecedent == nil || s.hides(g.Leaf) {
			continue
		}
		if s.indices[antecedent] == "" {
			s.indices[antecedent] = cmp.Or(label.Index(g.Leaf.Source.Index), label.Index(antecedent.Source.Index))
		}
		if s.indices[antecedent] == "" {
			spare = r.FreeIndex(spare)
			s.indices[antecedent] = label.Index(spare)
		}
		s.indices[g.Leaf] = s.indices[antecedent]
	}
	return s
}

// Verbatim makes the sheet show the tree's indices and punctuation as they are written, and returns it.
func (s *Sheet) Verbatim() *Sheet {
	s.verbatim = true
	if !s.options.HideEmpties {
		for _, n := range s.record.Nodes {
			s.indices[n] = label.Index(n.Source.Index) + gapping(n.Source.Gapping)
		}
	}
	return s
}

func gapping(number int) string {
	if number == 0 {
		return ""
	}
	return "=" + strconv.Itoa(number)
}

// isMark accepts the punctuation that may be hidden. A hyphen is part of a word's spelling.
func isMark(n *tree.Node) bool { return n.IsLeaf() && n.IsPunctuation() && !n.Is(tree.HYPH) }

// hides reports whether a word or gap is left out.
func (s *Sheet) hides(leaf *tree.Node) bool {
	if leaf.IsEmpty() {
		return s.options.HideEmpties || s.style.Gap(s.record.Gap(leaf)).Text == ""
	}
	return leaf.Word == "" || s.options.HidePunctuation && isMark(leaf)
}

// Item returns an item without children for a node.
func Item(kind figure.Kind, n *tree.Node, name Name) *figure.Item {
	item := &figure.Item{Kind: kind, Node: n.Number, Span: n.Span, Gap: -1, Role: name.Role,
		Text: figure.Printable(name.Text), Gloss: figure.Printable(name.Gloss), Punctuation: isMark(n)}
	if kind == figure.Gap {
		item.Gap = n.LeafSpan.Start - n.Span.Start
	}
	return item
}

// leaf returns the item of a word or gap, or nil if it is hidden.
func (s *Sheet) leaf(n *tree.Node) *figure.Item {
	if s.hides(n) {
		return nil
	}
	var item *figure.Item
	if n.IsEmpty() {
		item = Item(figure.Gap, n, s.style.Gap(s.record.Gap(n)))
		item.Unsure = n.Source.Unsure
	} else {
		item = Item(figure.Word, n, Name{Text: n.Word, Gloss: s.style.Tag(n).Gloss})
	}
	item.Index, s.shown[n] = s.indices[n], item
	return item
}
