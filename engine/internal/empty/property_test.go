package empty

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
)

var (
	phraseLabels = strings.Fields("S S SBAR SBAR SBARQ SQ SINV NP NP NPB VP VP VP PP ADJP WHNP WHNP WHADVP PRN")
	taggedWords  = strings.Fields("PRP/it NN/dog WP/who VBD/said VBD/was VBN/seen VB/read TO/to MD/can IN/of CC/and ,/, JJ/easy $/$")
	emptyKinds   = []string{moved, pro, trace, null, expletive, shared}
)

// jumble draws a tree that follows no grammar. With given set, it has empty nodes and indices that need not agree.
func jumble(t *rapid.T, depth int, given bool) *syntax.Node {
	index := func() int {
		if !given {
			return 0
		}
		return rapid.IntRange(0, 3).Draw(t, "index")
	}
	n := &syntax.Node{Label: rapid.SampledFrom(phraseLabels).Draw(t, "label"), Index: index()}
	for range rapid.IntRange(1, 3).Draw(t, "children") {
		switch kind := rapid.IntRange(0, 5).Draw(t, "kind"); {
		case kind < 3 && depth > 0:
			n.Children = append(n.Children, jumble(t, depth-1, given))
		case kind == 5 && given:
			n.Children = append(n.Children, &syntax.Node{Label: syntax.None, Word: rapid.SampledFrom(emptyKinds).Draw(t, "empty"), Index: index()})
		default:
			tag, word, _ := strings.Cut(rapid.SampledFrom(taggedWords).Draw(t, "word"), "/")
			n.Children = append(n.Children, &syntax.Node{Label: tag, Word: word})
		}
	}
	return n
}

func TestAnyTreeComesOutWellFormed(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		for range 10 {
			given := rapid.Bool().Draw(t, "given")
			checkRecovery(t, &syntax.Node{Label: syntax.Root, Children: []*syntax.Node{jumble(t, 4, given)}}, given)
		}
	})
}

func TestGrammaticalTreesComeOutWellFormed(t *testing.T) {
	for _, tree := range everyNth(20, 3) {
		checkRecovery(t, tree, true)
		checkRecovery(t, tree.Overt(), false)
	}
}

func checkRecovery(t rapid.TB, tree *syntax.Node, given bool) {
	before := tree.String()
	got := smallModel().Recover(tree, Options{Parsed: !given}).Tree
	if tree.String() != before {
		t.Fatalf("the input %s was changed", before)
	}
	if overt := tree.Overt(); overt != nil && overt.String() != got.Overt().String() {
		t.Fatalf("%s became %v", before, got)
	}
	antecedents, traced := map[int]*syntax.Node{}, map[int]bool{}
	for n := range got.All() {
		if n.IsLeaf() {
			traced[n.Index] = traced[n.Index] || n.Word == trace
		} else if antecedents[n.Index] != nil {
			t.Fatalf("two phrases have the index %d in %v", n.Index, got)
		} else if n.Index != 0 {
			antecedents[n.Index] = n
		}
	}
	var follow func(leaf *syntax.Node, steps int)
	follow = func(leaf *syntax.Node, steps int) {
		antecedent := antecedents[leaf.Index]
		if antecedent == nil || steps > len(antecedents) {
			t.Fatalf("the index %d leads nowhere, or in a circle, in %v", leaf.Index, got)
		}
		for next := range antecedent.All() {
			if antecedent.Overt() == nil && next.IsEmpty() && next.Index != 0 {
				follow(next, steps+1)
			}
		}
	}
	for n := range got.All() {
		if n.IsEmpty() && n.Index != 0 {
			follow(n, 0)
		}
		if given || n.Label != "SBAR" && n.Label != "SBARQ" {
			continue
		}
		for i, wh := range n.Children {
			hasClause := slices.ContainsFunc(n.Children[i+1:], func(c *syntax.Node) bool {
				return (c.Label == "S" || c.Label == "SQ") && slices.ContainsFunc(c.Words(), func(w *syntax.Node) bool { return w.Label != "," })
			})
			if strings.HasPrefix(wh.Label, "WH") && hasClause && (wh.Index == 0 || !traced[wh.Index]) {
				t.Fatalf("%v has no gap in %v", wh, got)
			}
		}
	}
}
