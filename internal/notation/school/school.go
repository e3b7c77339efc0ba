// Package school shows an analysis in the terms of school grammar: as a [Picture] for pupils, as a tree or as brackets.
package school

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/notation/relabel"
	"github.com/lacuna/lacuna/internal/notation/treebank"
	analysis "github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/tree"
)

// blank stands for a gap.
const blank = "__"

// Tree returns the tree.
func Tree(r *grammar.Record, terms analysis.Terms, options figure.Options) figure.View {
	return relabel.New(r, newStyle(r, terms), options).Tree()
}

// Clauses returns the words and gaps in their clauses and parts. The sentence's own clauses are
// used only where it has no tree, and the record is that of its bare words.
func Clauses(r *grammar.Record, clauses []syntax.Clause, terms analysis.Terms, options figure.Options) figure.View {
	s := newStyle(r, terms)
	brackets := s.brackets()
	if !slices.ContainsFunc(r.Nodes[1:], func(n *tree.Node) bool { return !n.IsLeaf() }) {
		brackets = relabel.SpanBrackets(r, clauses, func(e glossary.Entry) string { return e.Name })
	}
	return relabel.New(r, s, options).Clauses(brackets)
}

type style struct {
	*analysis.Analysis
	terms analysis.Terms
	// clauses holds those that a pupil counts, under their nodes, and parts the parts of those.
	clauses map[*tree.Node]*analysis.Clause
	parts   map[*tree.Node]analysis.Part
}

func newStyle(r *grammar.Record, terms analysis.Terms) style {
	s := style{analysis.Read(r), terms, map[*tree.Node]*analysis.Clause{}, map[*tree.Node]analysis.Part{}}
	for _, c := range s.Clauses {
		s.clauses[c.Source.Node] = c
		for _, p := range slices.Concat(c.Parts, s.SilentParts(c)) {
			s.parts[p.Node] = p
		}
	}
	return s
}

func (s style) Phrase(n *tree.Node) relabel.Name {
	entry := glossary.Category(n.Label)
	name := relabel.Name{Text: entry.Name, Gloss: entry.Gloss}
	switch c := s.ClauseAt(n); {
	case s.clauses[n] != nil:
		name = named(s.terms.Clause(s.clauses[n]), s.clauses[n].Gloss())
	case c != nil && s.Verbal(c) != "":
		name = s.verbalName(c)
	case s.merges(n):
		name.Text = ""
	case !glossary.IsCategory(n.Label):
		name = treebank.Phrase(s.Record, n)
	case n.Parent.Is(tree.Root) && (n.IsClause() || n.Is(tree.UCP) && len(s.Mains()) > 1):
		name = named(s.terms.Type(s.Type), s.terms.Defines(s.Type))
	}
	if p, marked := s.parts[n]; marked {
		name.Role = s.terms.Part(p)
	}
	return name
}

// merges makes one bracket of "because it was raining", one verb phrase of "is going to rain", and no clause of "the barn red".
func (s style) merges(n *tree.Node) bool {
	if _, marked := s.parts[n]; n.Parent == nil || marked || n.Silent() != n.Parent.Silent() {
		return false
	}
	if c := s.ClauseAt(n.Parent); n.Is(tree.VP) && (n.Parent.Is(tree.VP) || c != nil && !c.Finite && !c.Independent && !c.Subject.Overt()) {
		return s.Record.Role(n) != grammar.Conjunct
	}
	c := s.ClauseAt(n)
	return n.IsClause() && (n.Parent.IsClause() || c != nil && !c.Finite && n.Parent.Is(tree.VP))
}

// Tag keeps that of a verb when tags are hidden, since it is what marks the verb.
func (s style) Tag(leaf *tree.Node) relabel.Name {
	entry := glossary.ForWord(s.Record, leaf)
	name := relabel.Name{Text: entry.Name, Gloss: entry.Gloss, Needed: leaf.IsVerb()}
	if leaf.IsPunctuation() {
		name.Text = ""
	} else if !leaf.IsEmpty() && s.Classes[leaf.Span.Start].Gloss() != "" {
		class := s.Classes[leaf.Span.Start]
		name.Text, name.Gloss = s.terms.Class(class), named(s.terms.Class(class), class.Gloss()).Gloss
	}
	return name
}

// Gap shows no silent word that could not be spoken.
func (s style) Gap(g *grammar.Gap) relabel.Name {
	switch c := s.Record.Clause(g.Leaf); {
	case g.Construction == grammar.ImperativeGap:
		return relabel.Name{Text: "(you)", Gloss: "the understood subject of a command"}
	case g.Leaf.IsGap(tree.Null) && c != nil && c.AllowsThat && !g.Holder.IsClause() && !g.Holder.Parent.Silent():
		return relabel.Name{Text: "(that)", Gloss: "a word that may be left out"}
	case g.Leaf.IsGap(tree.Null, tree.Unit):
		return relabel.Name{}
	case g.Leaf.IsGap(tree.Trace, tree.NPTrace) && !g.IsControlled():
		return relabel.Name{Text: blank, Gloss: "place where words that stand elsewhere are understood"}
	case g.Construction == grammar.UnknownGap:
		return relabel.Name{Text: g.Leaf.Word, Gloss: glossary.ForGap(g).Gloss}
	}
	return relabel.Name{Text: blank, Gloss: glossary.ForGap(g).Gloss}
}

// Antecedent links the gap in "a book to read __" to "a book", past the silent word that is not shown.
func (s style) Antecedent(g *grammar.Gap) *tree.Node {
	antecedent := g.Antecedent
	if !antecedent.Silent() || s.Gap(s.Record.Gap(antecedent)).Text != "" {
		return antecedent
	}
	if len(g.StandsFor) == 1 {
		return g.StandsFor[0]
	}
	return nil
}
