// Package textbook shows the treebank's tree with the labels of a syntax course: CP, TP, t, PRO, Op and ∅.
package textbook

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/notation/relabel"
	"github.com/lacuna/lacuna/internal/notation/treebank"
	"github.com/lacuna/lacuna/internal/tree"
)

// Tree returns the tree.
func Tree(r *grammar.Record, options figure.Options) figure.View {
	return relabel.New(r, style{r}, options).Tree()
}

// Clauses returns the words and gaps within the given clauses.
func Clauses(r *grammar.Record, clauses []syntax.Clause, options figure.Options) figure.View {
	brackets := relabel.SpanBrackets(r, clauses, func(e glossary.Entry) string { return e.Textbook })
	return relabel.New(r, style{r}, options).Clauses(brackets)
}

type style struct{ record *grammar.Record }

func (s style) Phrase(n *tree.Node) relabel.Name {
	if !glossary.IsCategory(n.Label) {
		return treebank.Phrase(s.record, n)
	}
	entry := glossary.ForPhrase(s.record, n)
	if category := s.record.Category(n); category != n.Label {
		entry = glossary.Category(category)
	}
	return relabel.Name{Text: entry.Textbook, Gloss: entry.Gloss}
}

func (s style) Tag(leaf *tree.Node) relabel.Name {
	if leaf.IsGap(tree.Null) && s.record.Role(leaf) == grammar.Marker {
		return relabel.Name{Text: "C", Gloss: glossary.Gloss("C")}
	}
	entry := glossary.ForWord(s.record, leaf)
	return relabel.Name{Text: entry.Textbook, Gloss: entry.Gloss}
}

// Gap leaves out the place where a unit is spoken, which only the treebank marks.
func (style) Gap(g *grammar.Gap) relabel.Name {
	if g.Construction == grammar.UnitGap {
		return relabel.Name{}
	}
	entry := glossary.ForGap(g)
	return relabel.Name{Text: entry.Textbook, Gloss: entry.Gloss}
}

func (style) Antecedent(g *grammar.Gap) *tree.Node { return g.Antecedent }
