package parser

import (
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestTidyingGivesWayOnlyToAConstraintThatItWouldBreak(t *testing.T) {
	const given = "(VP (VB go) (PP (IN in) (NP (NP (NN case)) (SBAR (S (NP-SBJ (PRP it)) (VP (VBZ rains)))))))"
	for constraint, tidied := range map[syntax.Constraint]bool{
		{Span: syntax.Span{Start: 4, End: 5}, Tag: "VBZ"}:  true,
		{Span: syntax.Span{Start: 1, End: 5}}:              true,
		{Span: syntax.Span{Start: 1, End: 5}, Label: "PP"}: false,
		{Span: syntax.Span{Start: 2, End: 5}}:              false,
	} {
		root, _ := syntax.ParseTree(given)
		if tidyWithin(root, []syntax.Constraint{constraint}); tidied == (root.Children[0].String() == given) {
			t.Errorf("under %v it is %v", constraint, root)
		}
	}
}
