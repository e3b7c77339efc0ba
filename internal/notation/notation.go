// Package notation turns an analysis into what is shown of it: a tree or a clause view, in the notation that
// the user chose. Start from [Tree] and [Clauses]. Each notation is a package below this one, and a line of
// the table here. The analysis itself is never changed.
package notation

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/school"
	"github.com/lacuna/lacuna/internal/notation/textbook"
	"github.com/lacuna/lacuna/internal/notation/treebank"
	"github.com/lacuna/lacuna/internal/notation/xbar"
	analysis "github.com/lacuna/lacuna/internal/school"
)

// A Notation is a way of naming the parts of an analysis. The zero value means Treebank.
type Notation string

// The notations. Saved lessons hold these values.
const (
	Treebank Notation = "treebank"
	Textbook Notation = "textbook"
	XBar     Notation = "xbar"
	School   Notation = "school"
)

// All lists the notations in the order in which they are offered.
var All = []Notation{Treebank, Textbook, XBar, School}

// Options choose what is shown. The zero value shows everything, in the Treebank notation.
type Options struct {
	Notation Notation
	// XBar matters only in that notation. So does Coindexed, the numbers of two noun phrases that are to share an index.
	XBar            xbar.Switches
	Coindexed       [2]int
	HideEmpties     bool
	HideTags        bool
	HidePunctuation bool
	// Folded holds the numbers of the phrases that a tree shows as triangles.
	Folded []int
	// Terms matter only in the School notation.
	Terms analysis.Terms
}

func (o Options) common() figure.Options {
	return figure.Options{HideEmpties: o.HideEmpties, HideTags: o.HideTags, HidePunctuation: o.HidePunctuation, Folded: o.Folded}
}

// A definition is all that tells one notation from another.
type definition struct {
	name, note string
	tree       func(*grammar.Record, Options) View
	clauses    func(*grammar.Record, []syntax.Clause, Options) View
}

var definitions = map[Notation]definition{
	XBar: xbarDefinition,
	Treebank: {
		name:    "Treebank",
		note:    "Penn Treebank labels, function tags and empty nodes.",
		tree:    func(r *grammar.Record, o Options) View { return treebank.Tree(r, o.common()) },
		clauses: func(r *grammar.Record, c []syntax.Clause, o Options) View { return treebank.Clauses(r, c, o.common()) },
	},
	Textbook: {
		name:    "Textbook",
		note:    "CP, TP, t, PRO, Op and ∅: a relabelling of the treebank tree, not X-bar theory.",
		tree:    func(r *grammar.Record, o Options) View { return textbook.Tree(r, o.common()) },
		clauses: func(r *grammar.Record, c []syntax.Clause, o Options) View { return textbook.Clauses(r, c, o.common()) },
	},
	School: {
		name: "School",
		note: "Clauses and their parts, named as pupils are taught them.",
		tree: func(r *grammar.Record, o Options) View { return school.Tree(r, o.Terms, o.common()) },
		clauses: func(r *grammar.Record, c []syntax.Clause, o Options) View {
			return school.Clauses(r, c, o.Terms, o.common())
		},
	},
}

func (n Notation) definition() definition {
	if d, ok := definitions[n]; ok {
		return d
	}
	return definitions[Treebank]
}

// Name is what the notation is called in a menu.
func (n Notation) Name() string { return n.definition().name }

// Note says in one line what the notation is, and what it is not.
func (n Notation) Note() string { return n.definition().note }

// Tree returns a sentence's tree. Its items are phrases, folds, tags, words and gaps.
func Tree(s syntax.Sentence, options Options) View {
	if isShownAsWritten(s, options.Notation) {
		return xbarDefinition.tree(read(s), options)
	}
	return options.Notation.definition().tree(read(s), options)
}

// Clauses returns a sentence's words and gaps in nested clauses and, in the School notation, parts.
// The view has no links: an antecedent's index stands on its clause, or on one of its words.
func Clauses(s syntax.Sentence, options Options) View {
	v := options.Notation.definition().clauses(read(s), s.Clauses, options)
	v.Mark = figure.Printable(s.Mark)
	return v
}

// read gives a sentence that has only been split into clauses a flat tree.
func read(s syntax.Sentence) *grammar.Record {
	if s.Tree != nil {
		return grammar.Read(s.Tree)
	}
	flat := &syntax.Node{Label: syntax.Root}
	for _, token := range s.Tokens {
		flat.Children = append(flat.Children, &syntax.Node{Label: token.Tag, Word: token.Text})
	}
	return grammar.Read(flat)
}
