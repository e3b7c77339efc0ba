// Package sample supplies sentences to the tests of the packages that show them.
package sample

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// Trees that several tests look at.
const (
	Relative = `(S (NP-SBJ (NP (DT The) (NN film)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP we)) (VP (VBD watched) (NP (-NONE- *T*-1))))))
		(VP (VBD was) (ADJP-PRD (JJ long))) (. .))`
	Command = `(S-IMP (NP-SBJ-1 (-NONE- *PRO*)) (VP (VB Try) (S (NP-SBJ (-NONE- *PRO*-1)) (VP (TO to) (VP (VB leave)
		(SBAR-PRP (IN because) (S (NP-SBJ (PRP it)) (VP (VBZ is) (VP (VBG raining))))))))) (. !))`
	Markup = `(<script> (NP-SBJ-1 (<b> <script>alert</script>) (NN "&amp;')) (VP (VBN <i>) (NP (-NONE- *-1)) (-NONE- <u>)))`
)

// Parse reads a tree in brackets, and describes it as the engine would.
func Parse(t testing.TB, brackets string) syntax.Sentence {
	t.Helper()
	tree, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatal(err)
	}
	return described(tree)
}

func described(tree *syntax.Node) syntax.Sentence {
	s := syntax.Sentence{Tree: tree}
	grammar.Describe(&s)
	return s
}

// Sentence draws a sentence of any shape, with labels of very different widths and
// indices that repeat, dangle and run in circles.
func Sentence(t *rapid.T) syntax.Sentence {
	root := &syntax.Node{Label: syntax.Root}
	for range rapid.IntRange(1, 2).Draw(t, "tops") {
		root.Children = append(root.Children, subtree(t, 5))
	}
	return described(root)
}

func oneOf(t *rapid.T, choices string) string {
	return rapid.SampledFrom(strings.Fields(choices)).Draw(t, "choice")
}

func subtree(t *rapid.T, depth int) *syntax.Node {
	n := &syntax.Node{Unsure: oneOf(t, "sure sure sure unsure") == "unsure"}
	shape := "leaf"
	if depth > 0 {
		shape = oneOf(t, "phrase phrase leaf")
	}
	switch {
	case shape == "phrase":
		n.Label = oneOf(t, "S VP NP SBAR WHNP PP ADJP SQ SBARQ WHADVP PRN ROOT -NONE- AVeryLongLabelIndeed")
		n.Functions = strings.Split(oneOf(t, "SBJ PRD IMP LOC-CLR TMP"), "-")[:rapid.IntRange(0, 1).Draw(t, "functions")]
		n.Index = rapid.IntRange(0, 4).Draw(t, "index")
		for range rapid.IntRange(1, 3).Draw(t, "children") {
			n.Children = append(n.Children, subtree(t, depth-1))
		}
	case oneOf(t, "word gap word") == "gap":
		n.Label, n.Word = syntax.None, oneOf(t, "*T* *PRO* * 0 *?* *EXP* *ICH* *RNR* *U* t Op")
		n.Index = rapid.IntRange(0, 4).Draw(t, "index")
	default:
		n.Label = oneOf(t, "VBD NN VB VBN TO IN , . PRP$ XX HYPH")
		n.Word = oneOf(t, "was I that than , WWWWWWWWWWWW antidisestablishmentarianism <b>&\" 猫 ] a\x00b")
	}
	return n
}
