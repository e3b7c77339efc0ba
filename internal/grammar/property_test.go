package grammar

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// anyTree draws trees that no grammar would allow, with indices that repeat, dangle and form cycles.
func anyTree(depth int) *rapid.Generator[*syntax.Node] {
	from := func(list string) *rapid.Generator[string] { return rapid.SampledFrom(strings.Split(list, " ")) }
	labels := from("S SBAR NP VP WHNP SQ SBARQ SINV PP ADJP ADVP WHADVP WHPP PRN FRAG UCP RRC -NONE- ")
	tags := from("VBD VB VBN VBG MD NNP TO IN NN , CC -NONE- NP VP S SBAR WHNP WHPP ")
	words := from("was it that who when if ask so what 's 0 than as how there a going not by ")
	kinds := from("*T* * *PRO* 0 *?* *EXP* *ICH* *RNR* *U*")
	functions := rapid.SliceOfN(from("SBJ PRD ADV NOM IMP TPC CLF PRP"), 0, 1)
	var draw func(t *rapid.T, depth int) *syntax.Node
	draw = func(t *rapid.T, depth int) *syntax.Node {
		n := &syntax.Node{Index: rapid.IntRange(0, 3).Draw(t, "index")}
		switch shape := rapid.IntRange(0, 2+2*min(depth, 2)).Draw(t, "shape"); {
		case shape == 0:
			n.Label, n.Word = syntax.None, kinds.Draw(t, "kind")
		case shape <= 2:
			n.Label, n.Word = tags.Draw(t, "tag"), words.Draw(t, "word")
		default:
			n.Label, n.Functions = labels.Draw(t, "label"), functions.Draw(t, "functions")
			for range rapid.IntRange(1, 4).Draw(t, "children") {
				n.Children = append(n.Children, draw(t, depth-1))
			}
		}
		return n
	}
	return rapid.Custom(func(t *rapid.T) *syntax.Node { return draw(t, depth) })
}

func forAnyTree(t *testing.T, property func(t *testing.T, root *syntax.Node)) {
	trees := anyTree(5)
	for seed := range 3000 {
		root := trees.Example(seed)
		if property(t, root); t.Failed() {
			t.Fatalf("seed %d: %v", seed, root)
		}
	}
}

func TestClausesAreExactlyTheTreesClauseSpans(t *testing.T) {
	forAnyTree(t, func(t *testing.T, root *syntax.Node) {
		var got, want []syntax.Span
		for n, span := range root.Spans() {
			if n.IsClause() && span.Start < span.End && !slices.Contains(want, span) {
				want = append(want, span)
			}
		}
		slices.SortFunc(want, func(a, b syntax.Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
		for _, clause := range described(root).Clauses {
			got = append(got, clause.Span)
			if clause.Kind == "" {
				t.Errorf("%v has no kind", clause.Span)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestEveryEmptyNodeIsDescribedInOvertWords(t *testing.T) {
	forAnyTree(t, func(t *testing.T, root *syntax.Node) {
		original := root.Clone()
		var got, want []int
		for n, span := range root.Spans() {
			if n.IsEmpty() {
				want = append(want, span.Start)
			}
		}
		for _, empty := range described(root).Empties {
			got = append(got, empty.Position)
			for _, p := range []*syntax.Phrase{empty.StandsFor, empty.Of} {
				if p != nil && (p.Start >= p.End || !slices.Equal(strings.Fields(p.Text), strings.Fields(text(root, p.Span)))) {
					t.Errorf("%+v is not an overt phrase of the tree", p)
				}
			}
		}
		if !slices.Equal(got, want) || !reflect.DeepEqual(root, original) {
			t.Errorf("got positions %v, want %v, in an unchanged %v", got, want, original)
		}
	})
}

func TestEmptyNodesDoNotChangeTheHeadWord(t *testing.T) {
	forAnyTree(t, func(t *testing.T, root *syntax.Node) {
		overt := root.Overt()
		if overt == nil {
			return
		}
		if got, want := slices.Index(root.Words(), tree.New(root).Root.HeadWord().Source), slices.Index(overt.Words(), tree.New(overt).Root.HeadWord().Source); got != want {
			t.Errorf("word %d is the head, but word %d without empty nodes", got, want)
		}
	})
}

func TestEveryNodeButTheRootHasARole(t *testing.T) {
	forAnyTree(t, func(t *testing.T, root *syntax.Node) {
		r := Read(root)
		for _, n := range r.Nodes[1:] {
			if r.Meaning(n); r.Role(n) == "" {
				t.Errorf("%v has no role", n.Source)
			}
		}
	})
}
