// Package engine analyses English: it finds a sentence's tags, clauses and tree, and puts back its
// empty nodes. Get an [Engine] from package modelpack/english, and start from [Engine.Analyze].
package engine

import (
	"errors"
	"fmt"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/doubt"
	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/stopwatch"
	"github.com/lacuna/lacuna/internal/tables"
)

// MaxTokens is the length of the longest sentence that is analysed. The work grows with its square.
const MaxTokens = 250

var (
	// ErrTooLong is wrapped by the error for a sentence of more than MaxTokens tokens.
	// The sentence is returned with it, its tree flat under X.
	ErrTooLong = errors.New("the sentence is too long")
	// ErrMissingStage is wrapped by the error for a task that the engine's models cannot do.
	ErrMissingStage = errors.New("the model pack lacks a stage")
)

// Models holds what each stage has learned, as package modelpack reads it. A stage may be left out.
type Models struct {
	Parser, Clauses, Empties tables.Set
}

// An Engine runs the stages. It is safe for concurrent use.
type Engine struct {
	parser   *parser.Model
	splitter *clause.Model
	recovery *empty.Model
	// judge is nil without a parser.
	judge token.Judge
	doubt *doubt.Model
}

// New loads the models.
func New(models Models) (*Engine, error) {
	var e Engine
	var failures [4]error
	e.parser, failures[0] = load(parserStage, models.Parser, parser.Load)
	e.splitter, failures[1] = load(splitterStage, models.Clauses, clause.Load)
	e.recovery, failures[2] = load(recoveryStage, models.Empties, empty.Load)
	e.doubt, failures[3] = load(parserStage, models.Parser, doubt.Load)
	if err := errors.Join(failures[:]...); err != nil {
		return nil, err
	}
	e.judge = newJudge(e.parser)
	return &e, nil
}

type stage string

const (
	parserStage   stage = "parser"
	splitterStage stage = "clause splitter"
	recoveryStage stage = "empty-node recovery"
)

func load[Model any](name stage, set tables.Set, read func(tables.Set) (*Model, error)) (*Model, error) {
	if len(set) == 0 {
		return nil, nil
	}
	model, err := read(set)
	if err != nil {
		return nil, fmt.Errorf("the model pack's %s: %w", name, err)
	}
	return model, nil
}

func (e *Engine) require(stages ...stage) error {
	for _, s := range stages {
		if s == parserStage && e.parser == nil || s == splitterStage && e.splitter == nil || s == recoveryStage && e.recovery == nil {
			return fmt.Errorf("%w: it has no %s", ErrMissingStage, s)
		}
	}
	return nil
}

// A Method is a way to find clauses.
type Method int

const (
	// Combined adds the clause splitter's confidences to the parser's scores and decodes once.
	// The clauses are exactly those of the tree.
	Combined Method = iota
	// Paper takes the clauses from the splitter and its greedy resolver, and the tree from the parser alone.
	Paper
	// Network takes both from the parser alone.
	Network
)

func (m Method) stages() []stage {
	switch m {
	case Paper:
		return []stage{splitterStage}
	case Network:
		return []stage{parserStage}
	}
	return []stage{splitterStage, parserStage}
}

// Options change an analysis. The zero value is the default.
type Options struct {
	Method Method
	// Explain fills each sentence's Decisions.
	Explain bool
	// Constraints apply to one sentence, so [Engine.Analyze] refuses them.
	Constraints []syntax.Constraint
	// Watch lets the project's benchmark time the stages. Other programs leave it nil.
	Watch *stopwatch.Watch
}
