// Package worker answers the page's requests. It is all of the Web Worker that needs no browser.
package worker

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/carry"
	"github.com/lacuna/lacuna/internal/chunk"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/wire"
)

// Answer takes a [wire.Request] and gives its [wire.Response], both in JSON.
func Answer(e *engine.Engine, message []byte) []byte {
	var request wire.Request
	var response wire.Response
	err := json.Unmarshal(message, &request)
	if err == nil {
		response, err = perform(e, request)
	}
	response.ID = request.ID
	if err != nil {
		response.Error = err.Error()
	}
	answer, err := json.Marshal(response)
	if err != nil {
		answer, _ = json.Marshal(wire.Response{ID: request.ID, Error: err.Error()})
	}
	return answer
}

func perform(e *engine.Engine, r wire.Request) (response wire.Response, err error) {
	if r.Task == wire.Reparse && r.Sentence != nil && r.Sentence.Tree != nil {
		return reparse(e, *r.Sentence, r.Before, r.Constraints)
	}
	response.Sentences, err = analyse(e, r)
	return response, err
}

// reparse parses a sentence under new constraints, and keeps what sets its tree apart from the model's under the old ones.
func reparse(e *engine.Engine, own syntax.Sentence, before, constraints []syntax.Constraint) (wire.Response, error) {
	model, err := e.Parse(own, engine.Options{Constraints: before})
	if err != nil {
		return wire.Response{}, err
	}
	corrections := carry.Find(model.Tree, own.Tree, constraints)
	s, err := e.Parse(own, engine.Options{Constraints: corrections.Constraints()})
	if err != nil {
		return wire.Response{}, err
	}
	result := corrections.Apply(s.Tree)
	s.Tree = result.Tree
	grammar.Describe(&s)
	chunk.Fill(&s)
	return wire.Response{Sentences: []syntax.Sentence{s}, Kept: result.Kept, Dropped: result.Dropped}, nil
}

func analyse(e *engine.Engine, r wire.Request) ([]syntax.Sentence, error) {
	options := engine.Options{Explain: r.Explain, Constraints: r.Constraints}
	if r.Paper {
		options.Method = engine.Paper
	}
	switch {
	case r.Task == wire.Split:
		sentences := e.Split(r.Text)
		for i := range sentences {
			sentences[i].Tokens = nil
		}
		return sentences, nil
	case r.Sentence == nil:
		return nil, errors.New("the request has no sentence")
	case r.Task == wire.Parse:
		return one(e.Parse(tokenised(e, *r.Sentence), options))
	case r.Task == wire.Readings:
		return e.Readings(tokenised(e, *r.Sentence), options)
	case r.Task == wire.Recover && r.Sentence.Tree == nil:
		return nil, errors.New("the request has no tree")
	case r.Task == wire.Recover:
		return one(e.Recover(r.Sentence.Tree, options))
	}
	return nil, fmt.Errorf("unknown task %q", r.Task)
}

func tokenised(e *engine.Engine, s syntax.Sentence) syntax.Sentence {
	if len(s.Tokens) == 0 {
		return e.Tokenize(s.Text)
	}
	return s
}

// one keeps the flat tree that comes with the error of a sentence that is too long.
func one(s syntax.Sentence, err error) ([]syntax.Sentence, error) {
	if err != nil && s.Tree == nil {
		return nil, err
	}
	return []syntax.Sentence{s}, err
}
