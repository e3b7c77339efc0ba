package notation

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/textbook"
	"github.com/lacuna/lacuna/internal/notation/xbar"
)

var xbarDefinition = definition{
	name: "X-bar",
	note: "Bar levels, DP, T and movement, derived by rule.",
	tree: func(r *grammar.Record, o Options) View { return xbarTree(r, o).View(o.common()) },
	clauses: func(r *grammar.Record, c []syntax.Clause, o Options) View {
		v := textbook.Clauses(r, c, o.common())
		xbar.New(r, o.XBar).Rename(v)
		return v
	},
}

func xbarTree(r *grammar.Record, o Options) *xbar.Tree {
	if o.Notation != XBar {
		return xbar.New(r, xbar.Switches{})
	}
	t := xbar.New(r, o.XBar)
	t.Coindex(o.Coindexed[0], o.Coindexed[1])
	return t
}

// XBarTree returns the tree whose view [Tree] gives in the X-bar notation, or for a tree that was written in
// X-bar terms. It returns nil for any other.
func XBarTree(s syntax.Sentence, o Options) *xbar.Tree {
	if o.Notation != XBar && (s.Tree == nil || !foreign.IsXBar(s.Tree)) {
		return nil
	}
	return xbarTree(read(s), o)
}

// isShownAsWritten accepts a tree in another theory's terms, which no notation could rename truly.
// The School notation renames what it knows of one without such phrases.
func isShownAsWritten(s syntax.Sentence, n Notation) bool {
	return s.Tree != nil && foreign.Is(s.Tree) && (n != School || foreign.IsXBar(s.Tree))
}
