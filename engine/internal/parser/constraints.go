package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/internal/tidy"
	"github.com/lacuna/lacuna/engine/syntax"
)

// tidyWithin tidies a tree unless that would break a constraint.
func tidyWithin(root *syntax.Node, constraints []syntax.Constraint) {
	if len(constraints) == 0 {
		tidy.Tree(root)
		return
	}
	tidied := root.Clone()
	if tidy.Tree(tidied); !slices.ContainsFunc(constraints, func(c syntax.Constraint) bool { return Obeys(root, c) && !Obeys(tidied, c) }) {
		*root = *tidied
	}
}

// Obeys reports whether a tree without empty nodes has the tag or the phrase that a constraint asks for.
func Obeys(root *syntax.Node, c syntax.Constraint) bool {
	if c.Tag != "" {
		return root.Words()[c.Start].Label == c.Tag
	}
	for n, span := range root.Spans() {
		if span == c.Span && n != root && !n.IsLeaf() && (c.Label == "" || n.Label == c.Label) {
			return true
		}
	}
	return false
}
