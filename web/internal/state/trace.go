package state

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/wire"
)

// A Trace is a walk through the decisions behind one analysis.
type Trace struct {
	Answer
	// Paper chooses the paper's method over the combined one.
	Paper bool
	Step  int
}

// The first steps of a trace. From FirstRuling there is one for each candidate, and then the result.
const (
	StartsStep = iota
	EndsStep
	CandidatesStep
	FirstRuling
)

// request asks for the item's analysis again, with its evidence. A pasted tree is not parsed, which would give another.
func (t Trace) request(it *Item) wire.Request {
	if it.Pasted() && it.Ready() {
		return wire.Request{Task: wire.Recover, Sentence: &syntax.Sentence{Tree: it.Analysis.Tree.Overt()}, Explain: true}
	}
	request := it.request(wire.Parse)
	request.Explain, request.Paper = true, t.Paper
	return request
}

// Decisions returns what the engine recorded, which is nothing until its answer has arrived.
func (t Trace) Decisions() syntax.Decisions {
	if len(t.Sentences) == 0 || t.Sentences[0].Decisions == nil {
		return syntax.Decisions{}
	}
	return *t.Sentences[0].Decisions
}

// Steps counts the steps of the trace.
func (t Trace) Steps() int { return FirstRuling + len(t.Decisions().Candidates) + 1 }
