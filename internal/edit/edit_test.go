package edit

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A change edits the node with a number. at finds another node.
type change func(tree *syntax.Node, number int, at func(prefix string) int) (*syntax.Node, error)

func relabel(label string) change {
	return func(tree *syntax.Node, number int, _ func(string) int) (*syntax.Node, error) {
		return Relabel(tree, number, label)
	}
}

func add(side Side, kind string) change {
	return func(tree *syntax.Node, number int, _ func(string) int) (*syntax.Node, error) {
		tree, _, err := AddGap(tree, number, side, kind)
		return tree, err
	}
}

func remove(tree *syntax.Node, number int, _ func(string) int) (*syntax.Node, error) {
	return RemoveGap(tree, number)
}

func link(prefix string) change {
	return func(tree *syntax.Node, number int, at func(string) int) (*syntax.Node, error) {
		return Link(tree, number, at(prefix))
	}
}

func TestEdits(t *testing.T) {
	for _, c := range []struct {
		before, node string
		change       change
		after        string
	}{
		{"(S (NP-1 (N a)) (VP (V b) (NP (-NONE- *-1))))", "(NP-1", relabel("DP-SBJ"), "(S (DP-SBJ-1 (N a)) (VP (V b) (NP (-NONE- *-1))))"},
		{"(NP (N a))", "(N a", relabel("PRP$"), "(NP (PRP$ a))"},
		{"(NP (N a))", "(NP", relabel("N P"), "error"},
		{"(NP (N a))", "(N a", relabel("-NONE-"), "error"},
		{"(NP (N a))", "(ROOT", relabel("S"), "error"},

		{"(S (VP (TO to) (VP (VB go))))", "(TO", add(Before, "*PRO*"), "(S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB go))))"},
		{"(S (NP (N a)) (VP (V b)))", "(V b", add(After, "*T*"), "(S (NP (N a)) (VP (V b) (NP (-NONE- *T*))))"},
		{"(VP (V a) (NP (D b) (N c)))", "(N c", add(After, "*T*"), "(VP (V a) (NP (D b) (N c)) (NP (-NONE- *T*)))"},
		{"(VP (V a) (S (NP (N b)) (VP (V c))))", "(N b", add(Before, "0"), "(VP (V a) (SBAR (-NONE- 0) (S (NP (N b)) (VP (V c)))))"},
		{"(NP (N a) (S (NP (N b)) (VP (V c))))", "(N b", add(Before, "0"), "(NP (N a) (SBAR (WHNP (-NONE- 0)) (S (NP (N b)) (VP (V c)))))"},
		{"(N a)", "(N a", add(After, "*?*"), "(X (N a) (VP (-NONE- *?*)))"},

		{"(S (NP-1 (N a)) (VP (V b) (NP (-NONE- *-1))))", "(-NONE-", remove, "(S (NP (N a)) (VP (V b)))"},
		{"(S (NP-1 (N a)) (NP-2 (-NONE- *-1)) (NP (-NONE- *-2)))", "(-NONE-", remove, "(S (NP-1 (N a)) (NP (-NONE- *-1)))"},
		{"(S (NP (-NONE- *)))", "(-NONE-", remove, "error"},
		{"(S (NP (N a)))", "(N a", remove, "error"},

		{"(S (NP-1 (N a)) (PP (P b)) (NP (-NONE- *-1)))", "(-NONE-", link("(PP"), "(S (NP (N a)) (PP-1 (P b)) (PP (-NONE- *-1)))"},
		{"(S (NP-1 (N a)) (NP (-NONE- *)) (NP (-NONE- *-1)))", "(-NONE-", link("(NP-1"), "(S (NP-1 (N a)) (NP (-NONE- *-1)) (NP (-NONE- *-1)))"},
		{"(S (N a) (VP (V b) (NP (-NONE- *))))", "(-NONE-", link("(VP"), "error"},
		{"(S (NP-SBJ-1 (NNP Jo)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go))))))", "(-NONE-", link("(ROOT"),
			"(S (NP-SBJ (NNP Jo)) (VP (VBD tried) (S (NP-SBJ-ARB (-NONE- *PRO*)) (VP (TO to) (VP (VB go))))))"},
		{"(S (NP-SBJ (NNP Jo)) (VP (VBD tried) (S (NP-SBJ-ARB (-NONE- *PRO*)) (VP (TO to) (VP (VB go))))))", "(-NONE-", link("(NP-SBJ"),
			"(S (NP-SBJ-1 (NNP Jo)) (VP (VBD tried) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go))))))"},
		{"(S (NP-SBJ-1 (NNP Jo)) (VP (VBD said) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB go))))))", "(-NONE-", link("(ROOT"),
			"(S (NP-SBJ (NNP Jo)) (VP (VBD said) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB go))))))"},
	} {
		tree, err := syntax.ParseTree(c.before)
		if err != nil {
			t.Fatal(err)
		}
		at := func(prefix string) int {
			return slices.IndexFunc(slices.Collect(tree.All()), func(n *syntax.Node) bool { return strings.HasPrefix(n.String(), prefix) })
		}
		got := "error"
		if changed, err := c.change(tree, at(c.node), at); err == nil {
			got = changed.Children[0].String()
		}
		if got != c.after {
			t.Errorf("%s at %s:\n got %s\nwant %s", c.before, c.node, got, c.after)
		}
		if tree.Children[0].String() != c.before {
			t.Errorf("%s was changed in place", c.before)
		}
	}
}
