// Package treebank shows an analysis as the Penn Treebank writes it.
package treebank

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/notation/relabel"
	"github.com/lacuna/lacuna/internal/tree"
)

// Tree returns the tree with its function tags and all its indices.
func Tree(r *grammar.Record, options figure.Options) figure.View {
	return relabel.New(r, style{r}, options).Verbatim().Tree()
}

// Clauses returns the words and gaps within the given clauses.
func Clauses(r *grammar.Record, clauses []syntax.Clause, options figure.Options) figure.View {
	brackets := relabel.SpanBrackets(r, clauses, func(e glossary.Entry) string { return e.Label })
	return relabel.New(r, style{r}, options).Verbatim().Clauses(brackets)
}

type style struct{ record *grammar.Record }

func (s style) Phrase(n *tree.Node) relabel.Name { return Phrase(s.record, n) }

// Phrase names a phrase as it is written, with its function tags. Other notations do the same with a label that they do not know.
func Phrase(r *grammar.Record, n *tree.Node) relabel.Name {
	text, glosses := string(n.Label), []string{glossary.ForPhrase(r, n).Gloss}
	for _, function := range n.Source.Functions {
		text, glosses = text+"-"+function, append(glosses, glossary.Gloss("-"+function))
	}
	glosses = slices.DeleteFunc(glosses, func(gloss string) bool { return gloss == "" })
	return relabel.Name{Text: text, Gloss: strings.Join(glosses, "; ")}
}

func (s style) Tag(leaf *tree.Node) relabel.Name {
	return relabel.Name{Text: string(leaf.Label), Gloss: glossary.ForWord(s.record, leaf).Gloss}
}

func (style) Gap(g *grammar.Gap) relabel.Name {
	return relabel.Name{Text: g.Leaf.Word, Gloss: glossary.ForGap(g).Gloss}
}

func (style) Antecedent(g *grammar.Gap) *tree.Node { return g.Leaf.Antecedent }
