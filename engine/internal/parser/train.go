package parser

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// A Corpus is what the network learns from. Its words and labels are chosen from Main alone.
type Corpus struct {
	Main []Tree
	// Extra follows other conventions, and Constructed fills the gaps of Main. Each epoch takes a sample of both.
	Extra, Constructed []Tree
	// Taught are a teacher's trees, in the conventions of Main.
	Taught []Tree
}

// Settings are the choices of a training run.
type Settings struct {
	Shape
	Dropout Dropout
	Seed    uint64
	Epochs  int
	// Vectors is how many of the commonest words keep a frozen vector.
	Vectors int
	// MinCount is how often a feature or label must be seen.
	MinCount int
	// Extra and Constructed are how many of those trees an epoch takes.
	Extra, Constructed int
	// LastMix takes the place of Mix in the LastEpochs.
	Mix, LastMix Mix
	LastEpochs   int
	BatchTokens  int
	Rate, Decay  float64
	// Muon trains the matrices of the encoder and the fenceposts in place of AdamW. It pays in large batches.
	Muon bool
	// RoundedShare of the epochs, the last, see the weights as a pack holds them, and learn to allow for that.
	// If there are any, the others see them on a fine grid, which is faster than none.
	RoundedShare float64
	// Blend is the share that the run's first weights have in those with which the rounded epochs begin.
	Blend float32
}

// DefaultSettings returns those for learning from nothing.
func DefaultSettings() Settings {
	return Settings{
		Shape:   Shape{Input: 160, Hidden: 224, Layers: 3, Span: 256, Sieve: 64, Seams: true},
		Dropout: Dropout{Input: 0.2, Layer: 0.3, State: 0.2, Word: 0.2, Vector: 0.08, Rare: 0.08},
		Seed:    1, Epochs: 24, Vectors: 30000, MinCount: 6, BatchTokens: 800, Rate: 0.0025, Decay: 0.06,
		Extra: 5000, Constructed: 5000, Mix: Mix{Main: 1},
	}
}

// ColumnSettings returns those for CoNLL columns, which bring their own tags and chunks and have only clauses to learn.
func ColumnSettings() Settings {
	s := DefaultSettings()
	s.Shape = Shape{Input: 160, Hidden: 160, Layers: 2, Span: 160}
	s.Epochs, s.BatchTokens = 30, 500
	return s
}

const (
	// Spans grow with the square of the length, so the longest sentences cost more than they teach.
	longestMain, longestExtra = 80, 40
	warmUpTokens              = 240000
	beta1, beta2              = 0.9, 0.98
	// Every averageEvery steps, the running average moves this share of the way to the weights.
	averageEvery, averageShare = 10, 0.012
)

// A Trainer trains a model, an epoch at a time.
type Trainer struct {
	settings Settings
	corpus   Corpus
	model    *Model
	learner  *learner
	muons    [2]muon
	// first has the weights with which the run began.
	first [][]float32
	progress
}

// progress is what changes in training, beside the weights.
type progress struct {
	Epoch, Step int
	// These run parallel to the tensors, and Lessons to the taught trees.
	Means, Squares, Averages [][]float32
	Lessons                  []lesson
}

// NewTrainer starts a run. The vectors are in GloVe's text format, most frequent word first.
func NewTrainer(corpus Corpus, vectors io.Reader, settings Settings) (*Trainer, error) {
	words := &lexicon{features: newVocabulary(chooseFeatures(corpus.Main, settings.MinCount))}
	labels := chooseLabels(corpus.Main, settings.MinCount)
	if len(labels.variants.names) == 0 {
		return nil, fmt.Errorf("too few training trees: no phrase label occurs %d times", settings.MinCount)
	}
	if err := words.readVectors(vectors, settings.Vectors, corpus.Main); err != nil {
		return nil, err
	}
	if words.width >= settings.Input {
		return nil, fmt.Errorf("word vectors: %d values a word, but the network takes at most %d", words.width, settings.Input-1)
	}
	net := newNetwork(settings.Shape, words, labels)
	net.initialise(rand.New(rand.NewPCG(settings.Seed, 0)))
	return newTrainer(&Model{lexicon: words, labels: labels, net: net}, corpus, settings)
}

func newTrainer(model *Model, corpus Corpus, settings Settings) (*Trainer, error) {
	t := &Trainer{settings: settings, model: model, learner: newLearner(model.net, model.labels)}
	t.corpus = Corpus{
		Main: t.usable(corpus.Main, longestMain), Extra: t.usable(corpus.Extra, longestExtra),
		Constructed: t.usable(corpus.Constructed, longestMain), Taught: t.usable(corpus.Taught, longestMain),
	}
	if len(t.corpus.Main) == 0 {
		return nil, errors.New("every training tree is too long to learn from")
	}
	t.Lessons = newLessons(len(t.corpus.Taught))
	for _, tensor := range model.net.tensors {
		t.Means = append(t.Means, make([]float32, len(tensor.Data)))
		t.Squares = append(t.Squares, make([]float32, len(tensor.Data)))
		t.Averages, t.first = append(t.Averages, slices.Clone(tensor.Data)), append(t.first, slices.Clone(tensor.Data))
	}
	return t, nil
}

// Model returns the parser as it stands, with the running average of its weights, not yet rounded.
func (t *Trainer) Model() *Model {
	m := &Model{Tuning: Tuning{Phrase: -0.3, Rules: 0.3, Seams: 0.5}, lexicon: t.model.lexicon, labels: t.model.labels, rules: newRules(t.model.labels)}
	trees := slices.Concat(t.corpus.Main, t.corpus.Constructed)
	m.rules.learn(trees)
	m.common = chooseProductions(trees)
	m.net = newNetwork(t.settings.Shape, m.lexicon, m.labels)
	for i, tensor := range m.net.tensors {
		tensor.Data = slices.Clone(t.Averages[i])
	}
	for _, layer := range m.net.linears {
		layer.packed.Pack(layer.weights.Matrix)
	}
	return m
}

// usable returns the trees that are short enough and have only known tags.
func (t *Trainer) usable(trees []Tree, longest int) []Tree {
	return slices.DeleteFunc(slices.Clone(trees), func(tree Tree) bool {
		words := tree.Root.Words()
		for _, leaf := range words {
			if _, ok := t.model.labels.tags.ids[leaf.Label]; !ok {
				return true
			}
		}
		return len(words) > longest
	})
}

// RunEpoch trains for one epoch, and returns its loss for each token.
func (t *Trainer) RunEpoch() float64 {
	random := rand.New(rand.NewPCG(t.settings.Seed, uint64(t.Epoch+1)))
	examples := t.draw(random)
	t.learner.grid = t.settings.grid(t.Epoch)
	if t.settings.Blend > 0 && t.learner.grid != t.settings.grid(t.Epoch-1) {
		t.blend()
	}
	var loss float64
	var first, tokens, total int
	for i, e := range examples {
		if tokens += len(e.words); tokens >= t.settings.BatchTokens || i == len(examples)-1 {
			loss += t.learner.learn(examples[first:i+1], t.settings.Dropout, random)
			t.update(tokens, (float64(t.Epoch)+float64(first)/float64(len(examples)))/float64(t.settings.Epochs))
			first, tokens, total = i+1, 0, total+tokens
		}
	}
	t.Epoch++
	return loss / float64(total)
}

func (t *Trainer) draw(random *rand.Rand) (examples []example) {
	take := func(tree Tree, record *lesson) {
		e := t.model.example(tree.retyped(random).hinted(random))
		e.hide(t.model.lexicon, t.settings.Dropout, random)
		e.lesson = record
		examples = append(examples, e)
	}
	add := func(trees []Tree, count int) []example {
		first := len(examples)
		for _, i := range random.Perm(len(trees))[:min(count, len(trees))] {
			take(trees[i], nil)
		}
		return examples[first:]
	}
	add(t.corpus.Main, int(math.Ceil(t.settings.mix(t.Epoch).Main*float64(len(t.corpus.Main)))))
	for _, i := range t.due(random) {
		take(t.corpus.Taught[i], &t.Lessons[i])
	}
	add(t.corpus.Constructed, t.settings.Constructed)
	for _, e := range add(t.corpus.Extra, t.settings.Extra) {
		e.mark(t.model.lexicon.features.ids[extraFeature])
	}
	random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	return examples
}

// update takes one step. The rate warms up, then falls to zero as the share of the run that is done reaches one.
func (t *Trainer) update(tokens int, done float64) {
	t.Step++
	step, tensors := float64(t.Step), t.model.net.tensors
	warmUpSteps := float64(warmUpTokens / t.settings.BatchTokens)
	var square float64
	for _, tensor := range tensors {
		square += float64(kernel.Dot(tensor.gradient.Data, tensor.gradient.Data))
	}
	rate := t.settings.Rate * min(1, step/warmUpSteps) * (1 - done)
	adam := kernel.AdamAt(t.Step, rate, beta1, beta2, t.settings.Decay, float32(1/max(float64(tokens), math.Sqrt(square))))
	t.learner.both(func(half int) {
		for i, tensor := range tensors {
			// Each direction of a layer has four in a row, after the features.
			if (i+3)/4%2 != half {
				continue
			}
			if t.settings.Muon && t.model.net.isInner(tensor) {
				t.muons[half].step(tensor, t.Means[i], t.settings.Hidden, float32(rate), adam.Clip, adam.Keep)
			} else {
				adam.Step(tensor.Data, tensor.gradient.Data, t.Means[i], t.Squares[i])
			}
			if t.Step%averageEvery == 0 || step < warmUpSteps {
				share := float32(max(averageShare, min(1, 50/step)))
				kernel.AddScaled(t.Averages[i], t.Averages[i], -share)
				kernel.AddScaled(t.Averages[i], tensor.Data, share)
			}
		}
	})
}
