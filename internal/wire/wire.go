// Package wire defines the JSON messages between the page and the engine's Web Worker.
// Both ends come from one build, so the format has no version.
package wire

import "github.com/lacuna/lacuna/engine/syntax"

// A Task is what the page asks of the engine.
type Task string

// The tasks, with the fields of Request that each one reads.
const (
	// Split cuts Text into sentences, each with its Text and Mark alone, so that a long text stays cheap to send.
	Split Task = "split"
	// Parse analyses Sentence's tokens under Constraints, Paper and Explain.
	// For this and for Readings, a Sentence without tokens has its Text tokenised first.
	Parse Task = "parse"
	// Reparse is Parse for a Sentence whose tree was made under the constraints Before, and may have been corrected by hand.
	// It keeps the corrections that still fit.
	Reparse Task = "reparse"
	// Readings gives the best few distinct trees of Sentence's tokens under Constraints, best first.
	Readings Task = "readings"
	// Recover adds the empty nodes to Sentence's tree, under Explain.
	Recover Task = "recover"
)

// A Request is one job for the engine.
type Request struct {
	ID          int                 `json:"id"`
	Task        Task                `json:"task"`
	Text        string              `json:"text,omitempty"`
	Sentence    *syntax.Sentence    `json:"sentence,omitempty"`
	Constraints []syntax.Constraint `json:"constraints,omitempty"`
	Before      []syntax.Constraint `json:"before,omitempty"`
	Paper       bool                `json:"paper,omitempty"`
	Explain     bool                `json:"explain,omitempty"`
}

// A Response answers the Request with the same ID. A sentence past the length limit
// comes back flat, with an Error beside it.
type Response struct {
	ID        int               `json:"id"`
	Sentences []syntax.Sentence `json:"sentences,omitempty"`
	Error     string            `json:"error,omitempty"`
	// Kept counts the corrections that a Reparse carried over, and Dropped names the others.
	Kept    int      `json:"kept,omitempty"`
	Dropped []string `json:"dropped,omitempty"`
}
