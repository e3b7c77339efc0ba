package school

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/relabel"
	analysis "github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/tree"
)

var (
	roleClasses = map[analysis.Role]string{
		analysis.Subject: "subject", analysis.Verb: "verb", analysis.DirectObject: "object", analysis.IndirectObject: "object",
		analysis.SubjectComplement: "predicate", analysis.ObjectComplement: "predicate", analysis.Adverbial: "adverbial",
	}
	kindClasses = map[analysis.Kind]string{
		analysis.Main: "main", analysis.NounClause: "complement", analysis.RelativeClause: "relative", analysis.AdverbialClause: "adverbial",
	}
)

func named(name, gloss string) relabel.Name {
	return relabel.Name{Text: name, Gloss: name + ": " + gloss}
}

func (s style) clauseItem(c *analysis.Clause) *figure.Item {
	item := relabel.Item(figure.Clause, c.Source.Node, named(s.terms.Clause(c), c.Gloss()))
	item.Span, item.Class, item.Unsure = c.Span, kindClasses[c.Kind], c.Source.Unsure
	return item
}

func (s style) partItem(p analysis.Part) *figure.Item {
	item := relabel.Item(figure.Part, p.Node, named(s.terms.Part(p), p.Role.Gloss()))
	item.Span, item.Class = p.Span, roleClasses[p.Role]
	return item
}

func (s style) verbalName(c *grammar.Clause) relabel.Name {
	phrase := analysis.Phrase{Kind: s.Verbal(c), Reduced: c.Reduced}
	return named(s.terms.Named(phrase), phrase.Kind.Gloss())
}

// brackets returns the clauses and their parts in the order in which they open.
func (s style) brackets() []relabel.Bracket {
	var brackets []relabel.Bracket
	for _, c := range s.Clauses {
		brackets = append(brackets, relabel.Bracket{Item: s.clauseItem(c), Leaves: s.leaves(c.Span, c.Source.Node)})
		for _, p := range c.Parts {
			brackets = append(brackets, relabel.Bracket{Item: s.partItem(p), Leaves: s.leaves(p.Span, p.Node)})
		}
		for _, p := range s.SilentParts(c) {
			brackets = append(brackets, relabel.Bracket{Item: s.partItem(p), Leaves: p.Node.LeafSpan})
		}
	}
	for _, c := range s.Record.Clauses {
		if c.Reduced && s.Verbal(c) != "" {
			item := relabel.Item(figure.Clause, c.Node, s.verbalName(c))
			item.Class = "nonfinite"
			brackets = append(brackets, relabel.Bracket{Item: item, Leaves: c.Node.LeafSpan})
		}
	}
	slices.SortStableFunc(brackets, func(a, b relabel.Bracket) int {
		return cmp.Or(a.Leaves.Start-b.Leaves.Start, b.Leaves.End-a.Leaves.End)
	})
	return brackets
}

// leaves returns the leaves of some words, with the gaps of a phrase that stand right before or after them.
func (s style) leaves(words syntax.Span, phrase *tree.Node) syntax.Span {
	r := s.Record
	span := syntax.Span{Start: r.Words[words.Start].LeafSpan.Start, End: r.Words[words.End-1].LeafSpan.End}
	for span.Start > phrase.LeafSpan.Start && r.Leaves[span.Start-1].IsEmpty() {
		span.Start--
	}
	for span.End < phrase.LeafSpan.End && r.Leaves[span.End].IsEmpty() {
		span.End++
	}
	return span
}
