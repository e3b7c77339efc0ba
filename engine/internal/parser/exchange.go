package parser

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// A Layout tells a trainer outside this package, such as the one in data/teacher, what the network's weights are.
type Layout struct {
	Tags     []string `json:"tags"`
	Chains   []string `json:"chains"`
	Variants []string `json:"variants"`
	// Tensors are in the order of [Trainer.WriteWeights].
	Tensors []Extent `json:"tensors"`
	// These are rows of the tensor "features". TagHints has one for each tag.
	Start    int   `json:"start"`
	End      int   `json:"end"`
	Opens    int   `json:"opens"`
	Closes   int   `json:"closes"`
	TagHints []int `json:"tag_hints"`
}

// An Extent is a tensor's name and size.
type Extent struct {
	Name string `json:"name"`
	Rows int    `json:"rows"`
	Cols int    `json:"cols"`
}

// A Spelling is a token as the network reads it, in rows of the tensors "vectors" and "features".
type Spelling struct {
	Vector int `json:"vector"`
	// Name is the feature that names the word, and Letters are those of its shape and affixes.
	Name    int   `json:"name"`
	Letters []int `json:"letters"`
	// Kin is the vector that the word borrows if it has none, and Kinship the features that come with that.
	Kin     int   `json:"kin"`
	Kinship []int `json:"kinship"`
}

// absent stands for a row that the network does not have.
const absent = -1

func (v vocabulary) row(name string) int {
	if id, known := v.ids[name]; known {
		return id
	}
	return absent
}

func (v vocabulary) rows(kind string, names ...string) []int {
	rows := make([]int, len(names))
	for i, name := range names {
		rows[i] = v.row(kind + name)
	}
	return rows
}

// Layout describes the trainer's network.
func (t *Trainer) Layout() Layout {
	labels, features := t.model.labels, t.model.lexicon.features
	l := Layout{
		Tags: labels.tags.names, Chains: labels.chains.names, Variants: labels.variants.names,
		Start: features.row(startFeature), End: features.row(endFeature),
		Opens: features.row(hintFeature + opensHint), Closes: features.row(hintFeature + closesHint),
		TagHints: features.rows(hintFeature, labels.tags.names...),
	}
	for _, tensor := range t.exchanged() {
		l.Tensors = append(l.Tensors, Extent{tensor.name, tensor.Rows, tensor.Cols})
	}
	return l
}

// Spell takes a normalised token. The trainer must be from [NewStudent], which gives it the features of kin.
func (t *Trainer) Spell(token string) Spelling {
	l, lower := t.model.lexicon, fold(token)
	var letters []string
	for kind, text := range spelling(token, lower) {
		letters = append(letters, kind+text)
	}
	kin, kinship := l.kin(lower)
	return Spelling{
		Vector: l.words.row(lower), Name: l.features.row(wordFeature + lower), Letters: l.features.rows("", letters...),
		Kin: l.words.row(kin), Kinship: l.features.rows("", kinship...),
	}
}

// exchanged returns a copy of the words' vectors, and then the network's own tensors.
func (t *Trainer) exchanged() []*tensor {
	l := t.model.lexicon
	vectors := &tensor{name: "vectors", Matrix: kernel.Matrix{Rows: len(l.words.names), Cols: l.width}}
	vectors.restore(l.vectors, l.width, vectorStep)
	return slices.Insert(slices.Clone(t.model.net.tensors), 0, vectors)
}

// WriteWeights writes each tensor row by row, as little-endian float32.
func (t *Trainer) WriteWeights(w io.Writer) error {
	for _, tensor := range t.exchanged() {
		if err := binary.Write(w, binary.LittleEndian, tensor.Data); err != nil {
			return err
		}
	}
	return nil
}

// ReadWeights is the reverse of [Trainer.WriteWeights]. After an error the trainer is of no use.
func (t *Trainer) ReadWeights(r io.Reader) error {
	errMisfit := errors.New("the weights are of a network with another shape, words or labels")
	tensors := t.exchanged()
	for _, tensor := range tensors {
		if err := binary.Read(r, binary.LittleEndian, tensor.Data); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return errMisfit
		} else if err != nil {
			return err
		}
		if slices.ContainsFunc(tensor.Data, func(weight float32) bool { return weight-weight != 0 }) {
			return errors.New("the weights of " + tensor.name + " are not all finite numbers")
		}
	}
	if left, _ := io.Copy(io.Discard, r); left > 0 {
		return errMisfit
	}
	t.model.lexicon.vectors = kernel.AppendCounts(nil, tensors[0].Data, 1/vectorStep)
	for i, tensor := range t.model.net.tensors {
		copy(t.Averages[i], tensor.Data)
	}
	return nil
}
