package lesson

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/chunk"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/exercise"
)

const (
	formatName = "lacuna-lesson"
	version    = 2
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
	Joins     []string         `json:"joins,omitempty"`
	Removed   []sentenceRecord `json:"removed,omitempty"`
	Pupil     string           `json:"pupil,omitempty"`
}

type sentenceRecord struct {
	Source string `json:"source"`
	Mark   string `json:"mark,omitempty"`
	// Tree is in Penn brackets. Unsure and Folded number its nodes in pre-order.
	Tree        string              `json:"tree,omitempty"`
	Unsure      []int               `json:"unsure,omitempty"`
	Folded      []int               `json:"folded,omitempty"`
	Coindexed   [2]int              `json:"coindexed,omitzero"`
	Constraints []syntax.Constraint `json:"constraints,omitempty"`
	Corrected   bool                `json:"corrected,omitempty"`
	Reparse     *Reparse            `json:"reparse,omitempty"`
	// Chunks has a tag for each token, with spaces between. It is left out where they follow from the tree.
	Chunks  string            `json:"chunks,omitempty"`
	Doubt   float64           `json:"doubt,omitempty"`
	Draft   string            `json:"draft,omitempty"`
	Square  bool              `json:"square,omitempty"`
	Answers []exercise.Answer `json:"answers,omitempty"`
}

// Encode writes the lesson as JSON.
func (l Lesson) Encode() []byte {
	r := record{header{formatName, version}, l.Title, l.Text, l.View, records(l.Sentences), l.Joins, records(l.Removed), l.Pupil}
	data, _ := json.Marshal(r) // Strings, finite numbers and booleans always marshal.
	return data
}

func records(sentences []Sentence) []sentenceRecord {
	all := make([]sentenceRecord, len(sentences))
	for i, s := range sentences {
		all[i] = s.record()
	}
	return all
}

func (s Sentence) record() sentenceRecord {
	r := sentenceRecord{Source: s.Source, Folded: s.Folded, Coindexed: s.Coindexed, Constraints: s.Constraints, Corrected: s.Corrected,
		Draft: s.Draft, Square: s.Square, Answers: s.Answers}
	if tree := s.Analysis.Tree; tree != nil {
		r.Mark, r.Tree, r.Doubt, r.Reparse = s.Analysis.Mark, tree.String(), s.Analysis.Doubt, s.Reparse
		var chunks []string
		for _, token := range s.Analysis.Tokens {
			chunks = append(chunks, token.Chunk)
		}
		if !slices.Equal(chunks, chunk.Tags(tree)) && !slices.Contains(chunks, "") {
			r.Chunks = strings.Join(chunks, " ")
		}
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
	l := Lesson{Title: r.Title, Text: r.Text, View: r.View, Joins: r.Joins, Pupil: r.Pupil}
	if l.Sentences, err = sentences(r.Sentences); err == nil {
		l.Removed, err = sentences(r.Removed)
	}
	if err != nil {
		return Lesson{}, err
	}
	return l, nil
}

func sentences(records []sentenceRecord) ([]Sentence, error) {
	var all []Sentence
	for i, stored := range records {
		s, err := stored.sentence()
		if err != nil {
			return nil, fmt.Errorf("%w (sentence %d: %w)", ErrDamaged, i+1, err)
		}
		all = append(all, s)
	}
	return all, nil
}

func (r sentenceRecord) sentence() (Sentence, error) {
	s := Sentence{Source: r.Source, Folded: r.Folded, Coindexed: r.Coindexed, Constraints: r.Constraints, Corrected: r.Corrected,
		Draft: r.Draft, Square: r.Square, Answers: r.Answers}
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
	s.Analysis, s.Reparse = WithTree(r.Source, r.Mark, tree), r.Reparse
	s.Analysis.Doubt = min(max(r.Doubt, 0), 1)
	if chunks := strings.Fields(r.Chunks); len(chunks) == len(s.Analysis.Tokens) {
		for i, tag := range chunks {
			s.Analysis.Tokens[i].Chunk = tag
		}
	}
	if outside(len(s.Analysis.Tokens)) {
		return s, errOutside
	}
	return s, nil
}
