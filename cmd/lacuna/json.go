package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/school"
)

// longestRecord allows for the JSON of the longest sentence that is not refused.
const longestRecord = 64 * longestStretch

// A place is where a sentence was read, as JSON gives it.
type place struct {
	File   string `json:"file"`
	Number int    `json:"number"`
	Line   int    `json:"line"`
}

func (in input) place() place { return place{in.file, in.number, in.line} }

// A record is a line of --to json.
type record struct {
	syntax.Sentence
	place
}

func writeJSON(in input) (string, error) {
	in.Tokens, in.Clauses, in.Empties = neverNull(in.Tokens), neverNull(in.Clauses), neverNull(in.Empties)
	line := struct {
		record
		// It is worked out from the tree, and so is not read back.
		School *school.Analysis `json:"school,omitempty"`
	}{record: record{Sentence: in.Sentence, place: in.place()}}
	if in.Tree != nil {
		line.School = school.Analyse(in.Sentence)
	}
	return jsonLine(line)
}

func jsonLine[Value any](value Value) (string, error) {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return b.String(), err
}

func neverNull[Item any](list []Item) []Item {
	if list == nil {
		return []Item{}
	}
	return list
}

// readJSON yields what --to json wrote, each sentence with the place where it was first read.
func readJSON(r io.Reader) iter.Seq2[input, error] {
	return func(yield func(input, error) bool) {
		for line, err := range lines(r, longestRecord) {
			if err != nil {
				yield(input{}, err)
				return
			}
			if strings.TrimSpace(line.text) == "" {
				continue
			}
			saved := record{place: place{Line: line.number}}
			if err = json.Unmarshal([]byte(line.text), &saved); err == nil {
				err = checkRecord(saved.Sentence)
			}
			if err != nil {
				yield(input{}, fmt.Errorf("line %d: this is not a sentence as lacuna analyze --to json writes it: %w", line.number, err))
				return
			}
			if !yield(input{saved.Sentence, saved.File, saved.Number, saved.Line}, nil) {
				return
			}
		}
	}
}

func checkRecord(s syntax.Sentence) error {
	if s.Tree == nil || s.Tree.Label != syntax.Root {
		return errors.New("it has no tree under ROOT")
	}
	for n := range s.Tree.All() {
		if n == nil || n.IsLeaf() && n.Word == "" {
			return errors.New("a node of its tree has neither children nor a word")
		}
	}
	if len(s.Tree.Words()) != len(s.Tokens) {
		return errors.New("its tree and its tokens differ")
	}
	end := 0
	for _, t := range s.Tokens {
		if t.Start < end || t.End < t.Start || t.End > len(s.Text) {
			return errors.New("a token lies outside its text")
		}
		end = t.End
	}
	return nil
}

// describe reads the clauses and gaps from a tree as it stands, and runs no model.
func describe(e *engine.Engine, s syntax.Sentence, options engine.Options) (syntax.Sentence, error) {
	// Past the limit, the engine gives a flat tree and its warning.
	if len(s.Tokens) > engine.MaxTokens {
		return e.Parse(s, options)
	} else if len(s.Tree.Words()) > engine.MaxTokens {
		return e.Recover(s.Tree, options)
	}
	s.Decisions = nil
	grammar.Describe(&s)
	return s, nil
}
