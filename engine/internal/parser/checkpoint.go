package parser

import (
	"errors"
	"fmt"
	"slices"
)

// checkpointVersion changes whenever an older checkpoint could no longer be resumed.
const checkpointVersion = 2

// A Checkpoint is all that a run needs to go on.
type Checkpoint struct {
	Version  int
	Progress progress
	Weights  [][]float32
	// Names tell whether the weights' rows and columns mean what they did.
	Names []string
}

func (t *Trainer) names() []string {
	m := t.model
	return slices.Concat(m.lexicon.words.names, m.lexicon.features.names, m.labels.tags.names, m.labels.variants.names)
}

// Checkpoint shares the trainer's memory, so store it before the next epoch.
func (t *Trainer) Checkpoint() Checkpoint {
	c := Checkpoint{Version: checkpointVersion, Progress: t.progress, Names: t.names()}
	for _, tensor := range t.model.net.tensors {
		c.Weights = append(c.Weights, tensor.Data)
	}
	return c
}

// Resume goes on from a checkpoint of a run with the same main corpus and vectors.
// The result is the same as if that run had never stopped.
func (t *Trainer) Resume(c Checkpoint) error {
	if c.Version != checkpointVersion {
		return fmt.Errorf("the checkpoint has format version %d, but this build reads version %d", c.Version, checkpointVersion)
	}
	tensors := t.model.net.tensors
	fits := slices.Equal(c.Names, t.names()) && len(c.Progress.Lessons) == len(t.Lessons)
	for _, list := range [][][]float32{c.Weights, c.Progress.Means, c.Progress.Squares, c.Progress.Averages} {
		fits = fits && slices.EqualFunc(list, tensors, func(values []float32, t *tensor) bool { return len(values) == len(t.Data) })
	}
	if !fits {
		return errors.New("the checkpoint comes from a run with other training trees or word vectors")
	}
	for i, tensor := range tensors {
		tensor.Data = c.Weights[i]
	}
	t.progress = c.Progress
	return nil
}
