// Package school shows an analysis in plain names, with one bracket a clause and its subject, verb and object marked.
package school

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/notation/relabel"
	"github.com/lacuna/lacuna/internal/notation/treebank"
	"github.com/lacuna/lacuna/internal/tree"
)

// blank stands for a gap.
const blank = "__"

// Tree returns the tree.
func Tree(r *grammar.Record, options figure.Options) figure.View {
	return relabel.New(r, newStyle(r), options).Tree()
}

// Clauses returns the words and gaps in their clauses and parts. The sentence's own clauses are
// used only where it has no tree, and the record is that of its bare words.
func Clauses(r *grammar.Record, clauses []syntax.Clause, options figure.Options) figure.View {
	s := newStyle(r)
	brackets := s.brackets()
	if !slices.ContainsFunc(r.Nodes[1:], func(n *tree.Node) bool { return !n.IsLeaf() }) {
		brackets = relabel.SpanBrackets(r, clauses, func(e glossary.Entry) string { return e.Name })
	}
	return relabel.New(r, s, options).Clauses(brackets)
}

type style struct {
	record *grammar.Record
	// clauses holds those that a pupil counts, under their nodes, and parts the parts of those.
	clauses map[*tree.Node]*grammar.Clause
	parts   map[*tree.Node]part
}

func (s style) Phrase(n *tree.Node) relabel.Name {
	entry := glossary.Category(n.Label)
	name := relabel.Name{Text: entry.Name, Gloss: entry.Gloss}
	switch c := s.clauses[n]; {
	case c != nil:
		kind := glossary.KindOfClause(c)
		name.Text, name.Gloss = kind.Name, kind.Gloss()
	case s.merges(n):
		name.Text = ""
	case !glossary.IsCategory(n.Label):
		name = treebank.Phrase(s.record, n)
	case n.IsClause() && n.Parent.Is(tree.Root):
		name.Text, name.Gloss = "sentence", "sentence of several clauses"
	}
	name.Role = s.parts[n].name
	return name
}

// merges makes one bracket of "because it was raining", and one verb phrase of "has been raining".
func (s style) merges(n *tree.Node) bool {
	if n.Parent == nil || s.parts[n].name != "" || n.Silent() != n.Parent.Silent() {
		return false
	}
	if n.Is(tree.VP) && n.Parent.Is(tree.VP) {
		return s.record.Role(n) != grammar.Conjunct
	}
	return n.IsClause() && n.Parent.IsClause()
}

// Tag keeps that of a verb when tags are hidden, since it is what marks the verb.
func (s style) Tag(leaf *tree.Node) relabel.Name {
	entry := glossary.ForWord(s.record, leaf)
	if leaf.IsPunctuation() {
		return relabel.Name{Gloss: entry.Gloss}
	}
	return relabel.Name{Text: entry.Name, Gloss: entry.Gloss, Needed: s.parts[leaf] == verb}
}

// Gap shows no silent word that could not be spoken.
func (s style) Gap(g *grammar.Gap) relabel.Name {
	switch c := s.record.Clause(g.Leaf); {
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
	antecedent := g.Leaf.Antecedent
	if !antecedent.Silent() || s.Gap(s.record.Gap(antecedent)).Text != "" {
		return antecedent
	}
	if len(g.StandsFor) == 1 {
		return g.StandsFor[0]
	}
	return nil
}
