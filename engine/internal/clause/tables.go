package clause

import (
	"fmt"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/boost"
	"github.com/lacuna/lacuna/internal/tables"
)

// tableNames begin the names of each classifier's tables.
var tableNames = [decisions]string{
	isStart: "starts", isEndAlone: "ends-alone", isEnd: "ends",
	opensSecond: "second-bracket", opensThird: "third-bracket", isClause: "candidates",
}

// version is that of the feature set. Tables that name none are of version 1.
const version = 1

// shapeSize is the number of bytes that hold all of a feature but its text. As packs store them,
// the kinds, regions and elements keep their numbers for ever.
const shapeSize = 4

// Tables returns the model in the form that Load reads.
func (m *Model) Tables() tables.Set {
	var set tables.Set
	set.PutInts("version", []int32{version})
	for d, name := range tableNames {
		c := &m.classifiers[d]
		var shapes []byte
		var texts []string
		for _, f := range c.features {
			shapes = append(shapes, byte(f.kind), byte(f.place), byte(f.element), f.count)
			texts = append(texts, f.text)
		}
		set.PutBytes(name+".shapes", shapes)
		set.PutStrings(name+".texts", texts)
		c.ensemble.Put(&set, name)
	}
	return set
}

// Load returns the model that Tables stored, or an error if a table is missing or cannot be right.
func Load(set tables.Set) (*Model, error) {
	r := tables.NewReader(set)
	if slices.ContainsFunc(set, func(t tables.Table) bool { return t.Name == "version" }) {
		if stored := r.Ints("version"); r.Require("version", len(stored) == 1) && stored[0] != version {
			return nil, fmt.Errorf("the clause features are of version %d, and this program computes version %d", stored[0], version)
		}
	}
	var m Model
	for d, name := range tableNames {
		c := &m.classifiers[d]
		c.vocabulary = readVocabulary(r, name)
		c.ensemble = boost.Read(r, name, len(c.features)+1)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return &m, nil
}

func readVocabulary(r *tables.Reader, name string) vocabulary {
	shapes, texts := r.Bytes(name+".shapes"), r.Strings(name+".texts")
	if !r.Require(name+".shapes", len(shapes) == shapeSize*len(texts)) {
		return vocabulary{}
	}
	v := vocabulary{features: make([]feature, 0, len(texts))}
	for i, text := range texts {
		shape := shapes[shapeSize*i:]
		f := feature{kind(shape[0]), int8(shape[1]), element(shape[2]), shape[3], text}
		if !r.Require(name+".shapes", f.valid() && int(v.number(f)) == i+1) {
			return vocabulary{}
		}
	}
	return v
}

func (f feature) valid() bool {
	switch f.kind {
	case tagAt, wordAt, chunkAt:
		return -window <= f.place && f.place <= window
	case patternOf, countIn, existsIn:
		return 0 <= f.place && f.place < regions && f.element < elements
	}
	return false
}
