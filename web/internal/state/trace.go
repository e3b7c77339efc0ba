package state

import "github.com/lacuna/lacuna/engine/syntax"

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

// Decisions returns what the engine recorded, which is nothing until its answer has arrived.
func (t Trace) Decisions() syntax.Decisions {
	if len(t.Sentences) == 0 || t.Sentences[0].Decisions == nil {
		return syntax.Decisions{}
	}
	return *t.Sentences[0].Decisions
}

// Steps counts the steps of the trace.
func (t Trace) Steps() int { return FirstRuling + len(t.Decisions().Candidates) + 1 }
