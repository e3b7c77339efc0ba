package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/construction"
	"github.com/lacuna/lacuna/internal/explain"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/school/kellogg"
	"github.com/lacuna/lacuna/internal/ud"
)

// Each of these reaches a rule that few other trees do.
var awkwardTrees = []string{
	"(S (NP-SBJ (-NONE- *T*-1) (QP (NNS dozens) (IN of)) (NNS owls)) (VP (VBD ate) (NP (NP (NNS mice)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD ran)))))))",
	"(VP (VP (VBD met) (NP (NNP Ann))) (CC and) (VP (NP (NNP Jo))))",
	"(S (VP (VBD did) (VP (-NONE- *T*-1))) (VP-TPC-1 (VB vanish)))",
	"(SBARQ (WHNP-1 (WP What)) (SQ (VBZ does) (NP-SBJ (NNP Jo)) (VP (VB smile) (PP-CLR (-NONE- *PRO*) (NP (-NONE- *T*-1))))))",
	"(S (S (NP-SBJ (NNP Jo)) (VP (VP (VB offer)) (MD will) (VP (VB need) (NP (NN tea))))) (CC and) (S (NP-SBJ (NNP Al)) (VP (-NONE- *?*) (NP (NN figs)))))",
}

func TestEveryViewTakesATreeWithSlipsInIt(t *testing.T) {
	const mangledTrees = 2000
	e, random, sound := shipped(t), rand.New(rand.NewPCG(1, 2)), data.Trees()
	var trees []*syntax.Node
	for _, brackets := range awkwardTrees {
		trees = append(trees, sample.Parse(t, brackets).Tree)
	}
	for range mangledTrees {
		trees = append(trees, sample.Mangled(random, sound))
	}
	for _, root := range slices.DeleteFunc(trees, func(n *syntax.Node) bool { return len(n.Words()) == 0 }) {
		s, err := e.Recover(root, engine.Options{})
		if err != nil {
			t.Fatalf("%s: %v", root, err)
		}
		showEveryWay(t, s)
	}
}

func showEveryWay(t *testing.T, s syntax.Sentence) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Logf("%s", s.Tree)
			panic(fault)
		}
	}()
	for _, n := range notation.All {
		notation.Tree(s, notation.Options{Notation: n})
		notation.Clauses(s, notation.Options{Notation: n})
	}
	construction.Count(grammar.Read(s.Tree))
	diagram, _ := kellogg.Diagram(school.Analyse(s))
	if len(explain.Gaps(s)) != len(s.Empties) || diagram.Description == "" || ud.Write(s) == "" {
		t.Errorf("a view has left something out of %s", s.Tree)
	}
}
