package arcgv

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
)

func drawExamples(t *rapid.T, atlas *Atlas) []Example {
	b := NewBuilder(atlas)
	examples := make([]Example, rapid.IntRange(1, 30).Draw(t, "examples"))
	for i := range examples {
		b.Reset()
		nodes := []Node{Root}
		for range rapid.IntRange(0, 8).Draw(t, "nodes") {
			parent := rapid.SampledFrom(nodes).Draw(t, "parent")
			nodes = append(nodes, b.Add(parent, rapid.SampledFrom([]string{"a", "b", "c", "d"}).Draw(t, "label"), ""))
		}
		// Whole weights keep every sum exact.
		examples[i] = Example{b.Tree(), rapid.Bool().Draw(t, "class"), float64(rapid.IntRange(1, 9).Draw(t, "weight"))}
	}
	return examples
}

// edgeOf weighs the better stump of the subtree with these nodes, straight from the definition.
func edgeOf(nodes []Node, examples []Example) float64 {
	var edge float64
	for _, e := range examples {
		occurs := !slices.ContainsFunc(nodes, func(n Node) bool { return !slices.Contains(e.Tree, n) })
		if occurs == e.Positive {
			edge += e.Weight
		} else {
			edge -= e.Weight
		}
	}
	return math.Abs(edge)
}

// exhaustive tries every set of nodes of every example that is a subtree within the caps.
func exhaustive(atlas *Atlas, examples []Example, s Settings) (best float64) {
	for _, e := range examples {
		for set := range uint(1) << len(e.Tree) {
			var nodes []Node
			inner := map[Node]bool{}
			connected := true
			for i, n := range e.Tree {
				if parent := atlas.steps[n].parent; set>>i&1 == 1 {
					connected = connected && (parent == Root || slices.Contains(nodes, parent))
					nodes, inner[parent] = append(nodes, n), true
				}
			}
			delete(inner, Root)
			if connected && bits.OnesCount(set) <= s.Nodes && len(nodes)-len(inner) <= s.Leaves {
				best = max(best, edgeOf(nodes, examples))
			}
		}
	}
	return best
}

func searchAll(atlas *Atlas, examples []Example, s Settings, share float64) (best Subtree, visited int) {
	s.Sample = len(examples)
	b := newBooster(atlas, examples, s)
	search := newSearch(b.layout, s, share)
	for _, f := range search.run(b.sample()) {
		if f.edge == search.best {
			best = b.original(f.subtree)
		}
	}
	return best, search.visited
}

func TestPrunedSearchFindsTheBestStump(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		atlas := NewAtlas()
		examples := drawExamples(t, atlas)
		s := Settings{Leaves: rapid.IntRange(1, MaxLeaves).Draw(t, "leaves"), Nodes: rapid.IntRange(1, 6).Draw(t, "size")}
		want := exhaustive(atlas, examples, s)
		for _, share := range []float64{1, searchShare} {
			best, _ := searchAll(atlas, examples, s, share)
			if got := edgeOf(atlas.span(best), examples); got != want {
				t.Fatalf("share %v: %q has edge %v, but the best is %v", share, atlas.Describe(best, plainly), got, want)
			}
		}
	})
}

// noisyExamples are positive when they hold both a over b and c, but for one in every so many.
func noisyExamples(atlas *Atlas, count, every int) []Example {
	random, b := rand.New(rand.NewPCG(1, 1)), NewBuilder(atlas)
	examples := make([]Example, count)
	for i := range examples {
		b.Reset()
		a, ab, c := b.Add(Root, "a", ""), random.IntN(3) > 0, random.IntN(3) > 0
		if ab {
			b.Add(a, "b", "")
		}
		if c {
			b.Add(Root, "c", "")
		}
		for range 6 {
			b.Add(b.Add(Root, "word", strconv.Itoa(random.IntN(20))), "tag", strconv.Itoa(random.IntN(3)))
		}
		examples[i] = Example{b.Tree(), (ab && c) != (i%every == every-1), 1}
	}
	return examples
}

func TestTheBoundPrunes(t *testing.T) {
	atlas := NewAtlas()
	examples, s := noisyExamples(atlas, 300, 20), Settings{Leaves: 3, Nodes: 5}
	pruned, few := searchAll(atlas, examples, s, 1)
	full, all := searchAll(atlas, examples, s, 0)
	if got := atlas.Describe(pruned, plainly); got != "a (b) and c" || pruned != full {
		t.Errorf("pruned search found %q, and the full one %q", got, atlas.Describe(full, plainly))
	}
	if few*10 > all {
		t.Errorf("weighed %d of %d subtrees", few, all)
	}
}
