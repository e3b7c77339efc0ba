package parser

import (
	"cmp"
	"math/rand/v2"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/internal/tables"
)

// A Mix is what an epoch takes of the main and the taught trees.
type Mix struct {
	// Main is a share of the main trees, and Taught a number of words.
	Main   float64
	Taught int
}

// StudentSettings returns those with which a network goes on to learn from a teacher's trees.
// There are so many of these that it needs little dropout.
func StudentSettings() Settings {
	s := DefaultSettings()
	s.Dropout = Dropout{Input: 0.1, Layer: 0.1, State: 0.05, Word: 0.15, Vector: 0.05, Rare: 0.15}
	s.Epochs, s.BatchTokens, s.Rate, s.Decay = 46, 4000, 0.002, 0.1
	s.Muon, s.RoundedShare = true, 0.1
	s.Constructed, s.Extra = 6500, 600
	s.Mix, s.LastMix, s.LastEpochs = Mix{Main: 0.35, Taught: 520000}, Mix{Main: 0.7, Taught: 350000}, 4
	return s
}

// ReviewSettings returns those with which a finished student goes over the same trees again. That alone gains nothing,
// but it comes to err in other places, so a blend of the two sets of weights is better than either.
func ReviewSettings() Settings {
	s := StudentSettings()
	s.Dropout = Dropout{Input: 0.15, Layer: 0.2, State: 0.1, Word: 0.25, Vector: 0.06, Rare: 0.2}
	s.Epochs, s.Rate, s.Constructed, s.Blend = 30, 0.0013, 8000, 0.35
	s.Mix, s.LastMix, s.LastEpochs = Mix{Main: 0.3, Taught: 560000}, Mix{}, 0
	return s
}

// NewStudent starts a run from a stored network, whose shape, words and labels it keeps.
// It adds the sieve, the seams and the features of kin if there are none, and the labels of the constructed trees.
func NewStudent(start tables.Set, corpus Corpus, settings Settings) (*Trainer, error) {
	m, err := Load(start)
	if err != nil {
		return nil, err
	}
	shape := m.net.Shape
	shape.Sieve, shape.Seams = cmp.Or(shape.Sieve, settings.Sieve), shape.Seams || settings.Seams
	for _, name := range kinFeatures {
		m.lexicon.features.add(name)
	}
	stored, known := m.net, m.labels
	m.labels = known.widened(commonVariants(corpus.Constructed, settings.MinCount))
	// Load has checked the tables, but left the linear layers in a form that cannot learn.
	settings.Shape, m.net = shape, newNetwork(shape, m.lexicon, m.labels)
	m.net.initialise(rand.New(rand.NewPCG(settings.Seed, 0)))
	r := tables.NewReader(start)
	for i, step := range r.Floats("steps") {
		m.net.tensors[i].restore(r.Bytes(stored.tensors[i].name), stored.tensors[i].Cols, step)
	}
	m.startChains(known)
	return newTrainer(m, corpus, settings)
}

// startChains makes each chain that was not known a less likely copy of the one that stood in for it.
func (m *Model) startChains(known *labelSet) {
	const handicap = 4
	weights, bias := m.net.labels.weights, m.net.labels.bias.Data
	for chain := len(known.chains.names); chain < len(m.labels.chains.names); chain++ {
		standIn := known.phrase(variantNodes(m.labels.chains.names[chain])).chain
		for i := range weights.Rows {
			weights.Row(i)[chain] = weights.Row(i)[standIn]
		}
		bias[chain] = bias[standIn] - handicap
	}
}

// blend takes the running average part of the way back to the first weights, and goes on from there.
func (t *Trainer) blend() {
	for i, tensor := range t.model.net.tensors {
		kernel.Scale(t.Averages[i], 1-t.settings.Blend)
		kernel.AddScaled(t.Averages[i], t.first[i], t.settings.Blend)
		copy(tensor.Data, t.Averages[i])
	}
}

func (s Settings) mix(epoch int) Mix {
	if epoch >= s.Epochs-s.LastEpochs {
		return s.LastMix
	}
	return s.Mix
}

func (s Settings) grid(epoch int) float32 {
	switch {
	case s.RoundedShare == 0:
		return 0
	case float64(s.Epochs-epoch) > s.RoundedShare*float64(s.Epochs):
		return weightStep / 4
	}
	return weightStep
}
