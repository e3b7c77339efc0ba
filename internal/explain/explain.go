// Package explain says in a sentence what each empty node of an analysis means. Start from [Gaps].
// It holds wording alone: what a gap is, it reads in the grammar's record.
package explain

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Gap is the explanation of one empty node.
type Gap struct {
	// Node is the empty leaf's position in a pre-order walk of the tree.
	Node int
	// Construction is a heading, such as "Passive". It and Text are empty for a silent head that a tree's author drew.
	Construction string
	// Text is plain text that quotes the sentence's own words.
	Text   string
	Unsure bool
}

// Gaps explains the empty nodes of a sentence's tree from left to right, as they stand in its Empties.
func Gaps(s syntax.Sentence) []Gap {
	r := grammar.Describe(&s)
	leaves, found := r.Empties, r.Gaps
	if s.Tree != nil && foreign.Is(s.Tree) {
		r, found = grammar.ReadAsPenn(s.Tree)
	}
	var gaps []Gap
	for i, leaf := range leaves {
		explained := Gap{Node: leaf.Number, Unsure: leaf.Source.Unsure}
		if found[i] != nil {
			explained.Construction, explained.Text = gap{found[i], r, s, r.Clause(found[i].Leaf)}.explain()
		}
		gaps = append(gaps, explained)
	}
	return gaps
}

// A gap is an empty leaf in its sentence.
type gap struct {
	*grammar.Gap
	record   *grammar.Record
	sentence syntax.Sentence
	// clause holds the gap. It may be nil.
	clause *grammar.Clause
}

func (g gap) explain() (construction, text string) {
	switch g.Construction {
	case grammar.WhGap:
		return g.whHeading(), g.whTrace()
	case grammar.ParasiticGap:
		return "Parasitic gap", g.whTrace() + " This gap is possible only because there is another for the same phrase."
	case grammar.PassiveGap, grammar.ReducedRelativeGap:
		return g.passive()
	case grammar.RaisingGap:
		return g.raising()
	case grammar.ControlGap:
		return g.control()
	case grammar.ImperativeGap:
		return "Imperative", g.theSubject() + " is an unspoken “you”."
	case grammar.Operator:
		return g.operator()
	case grammar.SilentComplementiser:
		return g.complementiser()
	case grammar.EllipsisGap:
		return "Ellipsis", g.ellipsis()
	case grammar.InterruptionGap:
		return "Parenthesis", "The words around this parenthesis are understood " + g.here() + ", as what is said or thought."
	case grammar.GappingGap:
		return "Gapping", g.omission("The verb")
	case grammar.StrippingGap:
		return "Stripping", g.omission("The predicate")
	case grammar.SluicingGap:
		return "Sluicing", g.sluicing()
	case grammar.UnitGap:
		return "Unit", g.unit()
	}
	if g.StandsFor != nil {
		return g.movedPhrase()
	}
	if g.Construction == grammar.UnknownGap && !g.Leaf.IsGap(tree.Trace) {
		return "Silent element", "Something that is not spoken stands " + g.here() + "."
	}
	return "Gap", g.unlinked()
}
