package parser

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/tables"
)

// This file is all that another trainer needs of the network. data/teacher/teacher/student reads and writes these tables.

// Weights returns the names of the classes and features, each tensor's exact weights row by row, and the words' vectors.
func (t *Trainer) Weights() tables.Set {
	var set tables.Set
	m, shape := t.model, t.settings.Shape
	set.PutStrings("shape", strings.Fields(fmt.Sprint(shape.Input, shape.Hidden, shape.Layers, shape.Span, m.lexicon.width)))
	set.PutStrings("names.features", m.lexicon.features.names)
	set.PutStrings("names.tags", m.labels.tags.names)
	set.PutStrings("names.variants", m.labels.variants.names)
	set.PutBytes("vectors", m.lexicon.vectors)
	for i, tensor := range m.net.tensors {
		set.PutFloats(tensor.name, t.Averages[i])
	}
	return set
}

// Adopt takes the weights and vectors of tables like those of [Trainer.Weights].
func (t *Trainer) Adopt(set tables.Set) error {
	r := tables.NewReader(set)
	for _, own := range t.Weights() {
		given := r.Bytes(own.Name)
		if r.Err() == nil && (len(given) != len(own.Data) || strings.HasPrefix(own.Name, "names.") && !slices.Equal(given, own.Data)) {
			return fmt.Errorf("%q is that of another network, or of other training trees", own.Name)
		}
	}
	t.model.lexicon.vectors = r.Bytes("vectors")
	for i, tensor := range t.model.net.tensors {
		t.Averages[i] = r.Floats(tensor.name)
		copy(tensor.Data, t.Averages[i])
	}
	return r.Err()
}

// The parts of a row of [Spell].
const spellingSlots, kinSlots = 8, 2

// Spell tells how a student of the start reads each token: as it is, in lower case and in upper case. Each way has a row of
// little-endian int32: its vector, its kin's vector, the feature that names it, those of its spelling and those of its kin.
// A place that is not needed has -1.
func Spell(start tables.Set, tokens []string) (rows []byte, err error) {
	m, err := loadStudent(start)
	if err != nil {
		return nil, err
	}
	put := func(names vocabulary, slots int, given ...string) {
		for i := range slots {
			id, known := 0, false
			if i < len(given) {
				id, known = names.ids[given[i]]
			}
			if !known {
				id = -1
			}
			rows = binary.LittleEndian.AppendUint32(rows, uint32(id))
		}
	}
	for _, token := range tokens {
		for _, typed := range []string{token, strings.ToLower(token), strings.ToUpper(token)} {
			folded := fold(typed)
			kin, ofKin := m.lexicon.kin(folded)
			var spelt []string
			for kind, text := range spelling(typed, folded) {
				spelt = append(spelt, kind+text)
			}
			put(m.lexicon.words, 2, folded, kin)
			put(m.lexicon.features, 1, wordFeature+folded)
			put(m.lexicon.features, spellingSlots, spelt...)
			put(m.lexicon.features, kinSlots, ofKin...)
		}
	}
	return rows, nil
}
