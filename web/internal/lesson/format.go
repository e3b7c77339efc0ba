package lesson

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
)

const (
	formatName = "lacuna-lesson"
	version    = 1
	// MaxBytes bounds a lesson file, and a link once unpacked. The longest text that the page takes
	// comes to about a quarter of it.
	MaxBytes = 8 << 20
)

// Reasons for which a lesson cannot be read.
var (
	ErrDamaged  = errors.New("it is damaged or cut short")
	ErrForeign  = errors.New("it does not hold a Lacuna lesson")
	ErrNewer    = errors.New("it was made by a newer version of Lacuna")
	ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
)

var errOutside = errors.New("a correction lies outside the sentence")

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type record struct {
	header
	Title     string           `json:"title,omitempty"`
	Text      string           `json:"text"`
	View      View             `json:"view"`
	Sentences []sentenceRecord `json:"sentences"`
}

type sentenceRecord struct {
	Source string `json:"source"`
	Mark   string `json:"mark,omitempty"`
	// Tree is in Penn brackets. Unsure and Folded number its nodes in pre-order.
	Tree        string              `json:"tree,omitempty"`
	Unsure      []int               `json:"unsure,omitempty"`
	Folded      []int               `json:"folded,omitempty"`
	Constraints []syntax.Constraint `json:"constraints,omitempty"`
	Corrected   bool                `json:"corrected,omitempty"`
}

// Encode writes the lesson as JSON.
func (l Lesson) Encode() []byte {
	r := record{header{formatName, version}, l.Title, l.Text, l.View, make([]sentenceRecord, len(l.Sentences))}
	for i, s := range l.Sentences {
		r.Sentences[i] = s.record()
	}
	data, _ := json.Marshal(r) // Strings, integers and booleans always marshal.
	return data
}

func (s Sentence) record() sentenceRecord {
	r := sentenceRecord{Source: s.Source, Folded: s.Folded, Constraints: s.Constraints, Corrected: s.Corrected}
	if tree := s.Analysis.Tree; tree != nil {
		r.Mark, r.Tree = s.Analysis.Mark, tree.String()
		for number, node := range slices.Collect(tree.All()) {
			if node.Unsure {
				r.Unsure = append(r.Unsure, number)
			}
		}
	}
	return r
}

// Decode reads what Encode wrote, in this version or an earlier one.
func Decode(data []byte) (Lesson, error) {
	if len(data) > MaxBytes {
		return Lesson{}, ErrTooLarge
	}
	// A field of the wrong type leaves the rest read, so the header can still say why.
	var r record
	err := json.Unmarshal(data, &r)
	_, malformed := errors.AsType[*json.SyntaxError](err)
	switch {
	case malformed:
		return Lesson{}, ErrDamaged
	case r.Format != formatName:
		return Lesson{}, ErrForeign
	case r.Version > version:
		return Lesson{}, ErrNewer
	case err != nil || r.Version < 1 || r.View.Notation != "" && !slices.Contains(notation.All, r.View.Notation):
		return Lesson{}, ErrDamaged
	}
	l := Lesson{Title: r.Title, Text: r.Text, View: r.View}
	for i, stored := range r.Sentences {
		s, err := stored.sentence()
		if err != nil {
			return Lesson{}, fmt.Errorf("%w (sentence %d: %w)", ErrDamaged, i+1, err)
		}
		l.Sentences = append(l.Sentences, s)
	}
	return l, nil
}

func (r sentenceRecord) sentence() (Sentence, error) {
	s := Sentence{Source: r.Source, Folded: r.Folded, Constraints: r.Constraints, Corrected: r.Corrected}
	outside := func(tokens int) bool {
		return slices.ContainsFunc(r.Constraints, func(c syntax.Constraint) bool { return c.Start < 0 || c.Start >= c.End || c.End > tokens })
	}
	if r.Tree == "" && outside(len(r.Source)) {
		return s, errOutside
	} else if r.Tree == "" {
		return s, nil
	}
	tree, err := ParseTree(r.Tree)
	if err != nil {
		return s, err
	}
	nodes := slices.Collect(tree.All())
	for _, number := range r.Unsure {
		if number < 0 || number >= len(nodes) {
			return s, fmt.Errorf("the tree has no node %d", number)
		}
		nodes[number].Unsure = true
	}
	s.Analysis = WithTree(r.Source, r.Mark, tree)
	if outside(len(s.Analysis.Tokens)) {
		return s, errOutside
	}
	return s, nil
}
