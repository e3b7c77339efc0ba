package parser

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

const toyVectors = "the 1 0 0\ndog 0 1 0.5\ncats 0 1 -0.5\nsaw -1 0 1\nran -1 0.2 0.8\n"

func toyTrees(t testing.TB) (trees []Tree) {
	t.Helper()
	for _, text := range []string{
		"(S (NP-SBJ (DT The) (NN dog)) (VP (VBD saw) (NP (NNS cats))) (. .))",
		"(S (NP-SBJ (NNS Cats)) (VP (VBD ran)))",
		"(S (NP-SBJ (PRP I)) (VP (VBD said) (SBAR (S (NP-SBJ (DT the) (NN dog)) (VP (VBD ran) (NP-TMP (NN today)))))) (. .))",
	} {
		root, err := syntax.ParseTree(text)
		if err != nil {
			t.Fatal(err)
		}
		trees = append(trees, Tree{Root: root})
	}
	return trees
}

func toyTrainer(t testing.TB, epochs int) *Trainer {
	t.Helper()
	settings := DefaultSettings()
	settings.Shape, settings.MinCount = Shape{Input: 32, Hidden: 32, Layers: 2, Span: 32, Sieve: 32, Seams: true}, 1
	settings.Epochs, settings.Rate = epochs, 0.05
	trainer, err := NewTrainer(Corpus{Main: toyTrees(t)}, strings.NewReader(toyVectors), settings)
	if err != nil {
		t.Fatal(err)
	}
	return trainer
}

// Each tensor is moved along its own gradient with random signs on a fifth of it, under fixed dropout masks.
func TestGradientsMatchFiniteDifferences(t *testing.T) {
	trainer := toyTrainer(t, 1)
	net, random := trainer.model.net, rand.New(rand.NewPCG(1, 1))
	for _, tensor := range net.tensors {
		for i := range tensor.Data {
			tensor.Data[i] += float32(0.2 * random.NormFloat64())
		}
	}
	var examples []example
	for _, tree := range toyTrees(t) {
		tree.Hedges = []Hedge{{Label: "NN", Chance: 0.4}, {Span: syntax.Span{End: 2}, Label: "NP", Chance: 0.6}}
		examples = append(examples, trainer.model.example(tree))
	}
	loss := func() float64 {
		for _, tensor := range net.tensors {
			clear(tensor.gradient.Data)
		}
		return trainer.learner.learn(examples, trainer.settings.Dropout, rand.New(rand.NewPCG(2, 2)))
	}
	for _, tensor := range net.tensors {
		loss()
		step := make([]float32, len(tensor.Data))
		size := 0.012 / math.Sqrt(float64(len(step)))
		var want float64
		for i, g := range tensor.gradient.Data {
			step[i] = float32(math.Copysign(size, float64(g)*(random.Float64()-0.2)))
			want += float64(step[i] * g)
		}
		move := func(by float32) float64 {
			for i := range step {
				tensor.Data[i] += by * step[i]
			}
			return loss()
		}
		got := (move(1) - move(-2)) / 2
		move(1)
		if math.Abs(got-want) > 0.03*math.Abs(want)+1e-4 {
			t.Errorf("%s: the loss moved by %g, but the gradient says %g", tensor.name, got, want)
		}
	}
}
