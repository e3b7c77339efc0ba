package empty

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/arcgv/ordered"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tables"
)

// PaperSettings returns the paper's rounds. It bounds neither the size nor the rarity of a subtree, which a search must.
func PaperSettings() ordered.Settings { return ordered.Settings{Rounds: 1000, Nodes: 5, MinSupport: 5} }

// TrainAsPublished learns by section 3 of the paper, from the trees as they are: the stumps are ordered subtrees of
// the parse tree. It asks the questions of the first release, at the same sites.
func TrainAsPublished(trees []*syntax.Node, s ordered.Settings, progress func(string)) *Model {
	m := &Model{version: identified, atlas: arcgv.NewAtlas()}
	var roots []*node
	for _, tree := range trees {
		roots = append(roots, read(tree))
	}
	m.verbs = learnVerbs(roots)
	// A loaded atlas is closed, so the contexts of the shipped method stay empty.
	m.atlas, _ = arcgv.Load(tables.NewReader(m.Tables()))
	showings := func(yield func(showing) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		for i, tree := range trees {
			root := read(tree)
			blur(root, i%2 == 1, 0, random)
			m.verbs.annotate(root)
			if !yield(showing{gold: hide(root), weight: 1}) {
				return
			}
		}
	}
	t := m.survey(m.learnShapes(showings, DefaultSettings().MinShapeCount), showings, progress)
	examples := make([][]ordered.Example, m.questions())
	t.teach(showings, func(q question, answer bool) {
		examples[q] = append(examples[q], ordered.Example{Tree: t.context.window(), Positive: answer})
	})
	for q := range examples {
		classifier, r := ordered.Train(examples[q], s)
		m.published = append(m.published, classifier)
		progress(fmt.Sprintf("%s: %d examples, %d rounds, %d stumps, %d errors; margin term in %d rounds, least margin %.3f",
			m.name(question(q)), len(examples[q]), r.Rounds, len(classifier), r.Errors, r.Corrected, r.Margin))
	}
	// The stored form has rounded weights.
	m.published = ordered.Load(tables.NewReader(m.Tables()))
	return m
}

// A focus is what a question is about. Any part may be missing.
type focus struct {
	site site
	// gap is an empty node that seeks its antecedent, and phrase the filler or the candidate.
	gap, phrase *node
}

// The marks that show a focus in a tree.
const (
	siteLabel  = "_"
	phraseMark = "?"
)

// windowReach is how many siblings a window shows on each side of the way to its focus.
const windowReach = 2

// window returns the part of the parse tree round the focus: the way up from each of its parts to the parent of the
// phrase that holds them all, and the phrases beside that way, each with its first child.
func (c *context) window() ordered.Tree {
	if c.seen != nil {
		return c.seen
	}
	f := c.focus
	parts := slices.DeleteFunc([]*node{f.site.host, f.gap, f.phrase}, func(n *node) bool { return n == nil })
	highest := parts[0]
	if highest != f.site.host {
		highest = highest.parent
	}
	for _, part := range parts {
		for !highest.dominates(part) {
			highest = highest.parent
		}
	}
	if highest.parent != nil {
		highest = highest.parent
	}
	onWay := func(n *node) bool {
		return n == f.site.host || slices.ContainsFunc(parts, func(part *node) bool { return n != part && n.dominates(part) })
	}
	var show func(n *node, depth int, beside bool)
	show = func(n *node, depth int, beside bool) {
		add := func(label string, depth int) { c.seen = append(c.seen, ordered.Node{Label: label, Depth: depth}) }
		label := n.label
		switch {
		case n.kind != "":
			label = n.kind
		case n.symbol == "AX" || n.symbol == "Vt":
			label = n.symbol
		}
		if n == f.phrase {
			label += phraseMark
		}
		add(label, depth)
		switch {
		case n == f.gap:
			add(siteLabel, depth+1)
			add(n.head.kind, depth+1)
		case n.kind != "":
		case n.isLeaf():
			if !n.isPunctuation() {
				add(strings.Join(strings.Fields(n.lemma), "_"), depth+1)
			}
		case !onWay(n):
			if !beside {
				show(n.children[0], depth+1, true)
			}
		default:
			near := func(child *node) bool {
				return n == f.site.host && child.place >= f.site.place-windowReach && child.place < f.site.place+windowReach ||
					slices.ContainsFunc(n.children, func(o *node) bool {
						return (onWay(o) || o == f.gap || o == f.phrase) && max(o.place-child.place, child.place-o.place) <= windowReach
					})
			}
			for _, child := range n.children {
				if n == f.site.host && child == f.site.right() {
					add(siteLabel, depth+1)
				}
				if near(child) {
					show(child, depth+1, false)
				}
			}
			if n == f.site.host && f.site.right() == nil {
				add(siteLabel, depth+1)
			}
		}
	}
	show(highest, 0, false)
	return c.seen
}

// askAsPublished puts a question about the window round the focus.
func (r *recovery) askAsPublished(q question) (margin float64, reasons []syntax.Reason) {
	margin, stumps := r.published[q].Vote(r.context.window())
	for _, stump := range stumps[:min(len(stumps), maxReasons)] {
		if r.explain {
			// A stump's presence moves the vote by twice its weight, which is how the shipped stumps are given too.
			reasons = append(reasons, syntax.Reason{Text: stump.Subtree.String(), Weight: 2 * stump.Weight, Subtree: stump.Subtree.Syntax()})
		}
	}
	return margin, reasons
}
