// Package xbar derives the X-bar tree of a sentence by rule from the grammar's record, and says what a syntax course
// asks of it: relations, c-command, Case, binding and islands. A tree that is already in a course's own terms is taken as
// it was written. Start from [New]. docs/xbar.md gives the analyses.
package xbar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/notation/figure"
)

// A Tree is the X-bar tree of one sentence.
//
// Its words, gaps and whole phrases have the numbers of the nodes that they stand for in the analysis.
// Its other nodes are numbered on from the last of those.
type Tree struct {
	record   *grammar.Record
	switches Switches
	root     *node
	nodes    map[int]*node
	// written is set if the tree is its author's own.
	written bool
	// steps holds where each gap's arrow leads.
	steps []step
	// Verdict says which binding principles the last two phrases given to [Tree.Coindex] obey or break.
	Verdict string
}

type step struct {
	gap, to *node
	island  string
}

// moved returns the head or phrase that takes a step. The "n't" of "hasn't" joins its verb only in T.
func (s step) moved() *node {
	h := s.to.origin()
	if last := len(h.children) - 1; last > 0 && h.level == headLevel && s.gap.parent.is(catV) && h.children[last].is(catNeg) {
		return h.children[0]
	}
	return h
}

// New derives the tree. Of the switches, only Case applies to a tree that is taken as written.
func New(r *grammar.Record, switches Switches) *Tree {
	t := &Tree{record: r, switches: switches, nodes: map[int]*node{}, written: foreign.Is(r.Root.Source)}
	if t.written {
		t.root, t.switches = written(r.Tree), Switches{Case: switches.Case}
	} else {
		t.root = derive(r, switches)
		index(t.root)
		bindReflexives(t.root)
	}
	for n := range t.root.all() {
		if n.level != leafLevel || !n.silent {
			continue
		}
		if to := nextInChain(n); to != nil {
			t.steps = append(t.steps, step{n, to, islandCrossed(n, to)})
		}
	}
	if switches.Case {
		markCase(t.root, func(n *node) bool { return r.IsExpletive(n.source) })
	}
	if t.switches.Copies {
		writeCopies(t.root)
	}
	t.number()
	return t
}

func (t *Tree) number() {
	next := len(t.record.Nodes)
	for n := range t.root.all() {
		source := n.source
		if only := n.children; n.level == headLevel && source == nil && len(only) == 1 && only[0].level == leafLevel && !only[0].silent {
			// A word and its tag share a number.
			source = only[0].source
		}
		switch {
		case n == t.root:
		case source != nil && (t.nodes[source.Number] == nil || t.nodes[source.Number] == n.parent):
			n.number = source.Number
		default:
			n.number, next = next, next+1
		}
		t.nodes[n.number] = cmp.Or(t.nodes[n.number], n)
	}
}

func (t *Tree) label(n *node) string {
	if n.text != "" {
		return n.text
	}
	name := string(n.category)
	if n.is(catT) && t.switches.IP {
		name = "I"
	}
	return name + [...]string{headLevel: "", barLevel: "'", phraseLevel: "P"}[n.level]
}

// A viewer makes the items of one view.
type viewer struct {
	*Tree
	figure.Options
	shown map[*node]*figure.Item
	// words counts those that lie before the next item.
	words int
}

// View returns what is drawn of the tree.
func (t *Tree) View(options figure.Options) figure.View {
	v := viewer{Tree: t, Options: options, shown: map[*node]*figure.Item{}}
	view := figure.View{Items: v.below(t.root)}
	for _, s := range t.steps {
		from, to := v.shown[s.gap], v.shown[s.to]
		if from != nil && to != nil && !slices.Equal(to.Leaves(), []*figure.Item{from}) {
			view.Links = append(view.Links, figure.Link{Gap: from, Antecedent: to, Control: s.gap.isPRO(), Head: s.to.level == headLevel, Note: s.island})
		}
	}
	return view
}

func (v *viewer) below(n *node) (items []*figure.Item) {
	for _, child := range n.children {
		if v.isHiddenBar(child) {
			items = append(items, v.below(child)...)
		} else {
			items = append(items, v.items(child)...)
		}
	}
	return items
}

// isHiddenBar accepts a bar level that is an only daughter or has one, unless it shows that its sister is no complement.
func (t *Tree) isHiddenBar(n *node) bool {
	return t.switches.HideBars && n.level == barLevel &&
		(len(n.parent.children) == 1 || len(n.children) == 1 && n.parent.child(Adjunct) == nil && n.relation != Conjunct)
}

func (v *viewer) items(n *node) []*figure.Item {
	item := &figure.Item{Kind: figure.Phrase, Node: n.number, Gap: -1, Text: figure.Printable(v.label(n)), Gloss: figure.Printable(v.gloss(n)), Role: figure.Printable(n.role)}
	if n.index != 0 && (!v.HideEmpties || isAnaphor(n) || v.sharedWithoutGap(n)) {
		item.Index = label.Index(n.index)
	}
	if n.level == leafLevel {
		return v.leaf(n, item)
	}
	if item.Children = v.below(n); len(item.Children) == 0 {
		return nil
	}
	item.Span = syntax.Span{Start: item.Children[0].Span.Start, End: item.Children[len(item.Children)-1].Span.End}
	bare := !slices.ContainsFunc(item.Children, func(c *figure.Item) bool { return c.Kind != figure.Word })
	switch {
	case n.level == headLevel && len(n.children) == 1 && n.children[0].level == leafLevel:
		if item.Kind, item.Punctuation = figure.Tag, item.Children[0].Punctuation; v.HideTags && item.Index == "" {
			return item.Children
		}
	case slices.Contains(v.Folded, n.number), bare && len(n.children) > 1 && v.written && !v.HideTags:
		item.Kind, item.Children = figure.Fold, item.Leaves()
	}
	v.shown[n] = item
	return []*figure.Item{item}
}

// sharedWithoutGap reports whether another phrase with words has n's index.
func (v *viewer) sharedWithoutGap(n *node) bool {
	for m := range v.root.all() {
		if m != n && m.index == n.index && m.level != leafLevel && m.gap() == nil {
			return true
		}
	}
	return false
}

func (v *viewer) leaf(n *node, item *figure.Item) []*figure.Item {
	if n.silent {
		item.Kind, item.Span = figure.Gap, syntax.Span{Start: v.words, End: v.words}
		if n.source != nil {
			item.Gap, item.Unsure = n.source.LeafSpan.Start-n.source.Span.Start, v.written && n.source.Source.Unsure
		}
		if copied, ok := strings.CutPrefix(item.Text, "⟨"); ok {
			item.Text, item.Struck = strings.ReplaceAll(strings.TrimSuffix(copied, "⟩"), "\u00a0", " "), true
		}
	} else {
		item.Kind, item.Span = figure.Word, syntax.Span{Start: n.words[0].Span.Start, End: n.words[len(n.words)-1].Span.End}
		item.Punctuation, v.words = label.IsPunctuation(n.source.Source.Label), item.Span.End
	}
	if n.silent && v.HideEmpties || item.Punctuation && v.HidePunctuation && len(v.record.Words) > 1 {
		return nil
	}
	v.shown[n] = item
	return []*figure.Item{item}
}
