package grammar

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
)

// ReadAsPenn reads a tree in another theory's terms through its Penn form. For each of the tree's own empty leaves it
// gives the gap in that record, or nil for one that a treebank would not mark, such as a silent head.
func ReadAsPenn(root *syntax.Node) (*Record, []*Gap) {
	penn, counterparts := foreign.Penn(root)
	r := Read(penn)
	gaps := make([]*Gap, len(counterparts))
	for i, leaf := range counterparts {
		gaps[i] = r.Gap(r.Of(leaf))
	}
	return r, gaps
}

// ReadAny is [Read] for a view that needs only the words, and not the tree's own nodes. It reads a tree in another
// theory's terms through its Penn form.
func ReadAny(root *syntax.Node) *Record {
	if root != nil && foreign.Is(root) {
		root, _ = foreign.Penn(root)
	}
	return Read(root)
}

func describeForeign(s *syntax.Sentence) {
	r, gaps := ReadAsPenn(s.Tree)
	s.Clauses = r.spans()
	for i, g := range gaps {
		if g != nil {
			own, read := &s.Empties[i], describeGap(s, g)
			own.Role, own.Of = read.Role, read.Of
			if own.StandsFor == nil {
				own.StandsFor = read.StandsFor
			}
		}
	}
}
