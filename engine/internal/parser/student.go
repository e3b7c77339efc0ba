package parser

import (
	"math/rand/v2"

	"github.com/lacuna/lacuna/internal/tables"
)

// A Mix is what an epoch takes of the main and the taught trees.
type Mix struct {
	// Main is a share of the main trees, and Taught a number of trees.
	Main   float64
	Taught int
}

// StudentSettings returns those with which the shipped network goes on to learn from a teacher's trees.
// There are so many of these that it needs little dropout.
func StudentSettings() Settings {
	s := DefaultSettings()
	s.Dropout = Dropout{Input: 0.1, Layer: 0.1, State: 0.05, Word: 0.15, Vector: 0.05}
	s.Epochs, s.BatchTokens, s.Rate, s.Decay = 12, 1200, 0.002, 0.03
	s.Constructed, s.Extra = 9000, 800
	s.Mix, s.LastMix, s.LastEpochs = Mix{Main: 0.25, Taught: 42000}, Mix{Main: 1, Taught: 15000}, 2
	return s
}

// NewStudent starts a run from a stored network, whose shape, words and labels it keeps.
func NewStudent(start tables.Set, corpus Corpus, settings Settings) (*Trainer, error) {
	m, err := Load(start)
	if err != nil {
		return nil, err
	}
	// Load has checked the tables, but left the linear layers in a form that cannot learn.
	r := tables.NewReader(start)
	for i, step := range r.Floats("steps") {
		m.net.tensors[i].restore(r.Bytes(m.net.tensors[i].name), step)
	}
	settings.Shape = m.net.Shape
	return newTrainer(m, corpus, settings)
}

func (s Settings) mix(epoch int) Mix {
	if epoch >= s.Epochs-s.LastEpochs {
		return s.LastMix
	}
	return s.Mix
}

// taught returns this epoch's taught trees. The epochs take them in turn, so none comes again before all have come.
func (t *Trainer) taught() (trees []Tree) {
	all, first := t.corpus.Taught, 0
	for epoch := range t.Epoch {
		first += t.settings.mix(epoch).Taught
	}
	order := rand.New(rand.NewPCG(t.settings.Seed, 0)).Perm(len(all))
	for i := range min(len(all), t.settings.mix(t.Epoch).Taught) {
		trees = append(trees, all[order[(first+i)%len(all)]])
	}
	return trees
}
