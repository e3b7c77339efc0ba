package engine

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/doubt"
	"github.com/lacuna/lacuna/engine/internal/empty"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/slip"
	"github.com/lacuna/lacuna/engine/internal/tidy"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// An analysis is one sentence on its way through the stages.
type analysis struct {
	syntax.Sentence
	engine  *Engine
	options Options
	// chart is nil without a parser, and split is zero if the splitter did not run.
	chart *parser.Chart
	split clause.Result
	notes notes
}

func (e *Engine) begin(s syntax.Sentence, options Options, stages []stage) (analysis, error) {
	a := analysis{Sentence: syntax.Sentence{Text: s.Text, Mark: s.Mark, Tokens: slices.Clone(s.Tokens)}, engine: e, options: options}
	err := e.require(stages...)
	switch {
	case err != nil:
	case len(s.Tokens) == 0:
		err = errors.New("the sentence has no words")
	case len(s.Tokens) > MaxTokens:
		a.Sentence, err = tooLong(a.Sentence)
	}
	return a, err
}

func tooLong(s syntax.Sentence) (syntax.Sentence, error) {
	flat := &syntax.Node{Label: "X"}
	for _, t := range s.Tokens {
		if t.Tag == "" {
			t.Tag = syntax.Untagged
		}
		flat.Children = append(flat.Children, &syntax.Node{Label: t.Tag, Word: t.Text})
	}
	s.Tree = &syntax.Node{Label: syntax.Root, Children: []*syntax.Node{flat}}
	grammar.Describe(&s)
	return s, fmt.Errorf("%w: it has %d tokens, and the limit is %d", ErrTooLong, len(s.Tokens), MaxTokens)
}

// scoreWords runs the network, and then the splitter on the tags and chunks of the network's own tree.
func (a *analysis) scoreWords() error {
	a.setNotesAside()
	var words parser.Sentence
	for i, t := range a.Tokens {
		words.Words, words.Facing = append(words.Words, token.Normalize(t.Text)), append(words.Facing, token.Facing(a.Tokens, i))
	}
	first, err := a.firstTree(words)
	if err == nil && a.mendSlips(words.Words, first) {
		first, err = a.firstTree(words)
	}
	if err != nil {
		return err
	}
	input := clause.FromTree(first)
	for i := range a.Tokens {
		a.Tokens[i].Chunk = input.Chunks[i]
	}
	a.runSplitter(input)
	return nil
}

// firstTree is the network's alone.
func (a *analysis) firstTree(words parser.Sentence) (*syntax.Node, error) {
	if err := a.runNetwork(words); err != nil {
		return nil, err
	}
	defer a.options.Watch.Start("decoder").Stop()
	return a.chart.Decode(nil), nil
}

// mendSlips puts in the words that were meant, except where a tag is required, and reports whether there were any.
func (a *analysis) mendSlips(words []string, first *syntax.Node) (mended bool) {
	for _, s := range slip.Find(first) {
		if !slices.ContainsFunc(a.options.Constraints, func(c syntax.Constraint) bool { return c.Tag != "" && c.Start == s.At }) {
			words[s.At], mended = s.Meant, true
		}
	}
	return mended
}

// scoreColumns runs the splitter on the tokens' own tags and chunks, and tells them to the network.
func (a *analysis) scoreColumns() error {
	input := clause.FromTokens(a.Sentence)
	a.runSplitter(input)
	if a.engine.parser == nil {
		return nil
	}
	return a.runNetwork(parser.Chunked(input.Words, input.Tags, input.Chunks))
}

func (a *analysis) runNetwork(words parser.Sentence) (err error) {
	defer a.options.Watch.Start("network").Stop()
	a.chart, err = a.engine.parser.Score(words, a.options.Constraints)
	return err
}

func (a *analysis) runSplitter(input clause.Sentence) {
	if a.options.Method != Network {
		defer a.options.Watch.Start("clause splitter").Stop()
		a.split = a.engine.splitter.Split(input, a.options.Explain)
	}
}

// advice returns the splitter's candidates if the decoder is to weigh them.
func (a *analysis) advice() []syntax.Candidate {
	if a.options.Method == Paper {
		return nil
	}
	return a.split.Candidates
}

func (a *analysis) decode() *syntax.Node {
	if a.chart == nil {
		return nil
	}
	defer a.options.Watch.Start("decoder").Stop()
	return a.asTyped(a.chart.Decode(a.advice()))
}

// asTyped puts the user's spelling back into the tree.
func (a *analysis) asTyped(tree *syntax.Node) *syntax.Node {
	for i, leaf := range tree.Words() {
		leaf.Word = a.Tokens[i].Text
	}
	return tree
}

// finish recovers the tree's empty nodes, and reads the sentence's clauses and gaps from the result.
func (a *analysis) finish(tree *syntax.Node) syntax.Sentence {
	s := a.Sentence
	s.Tree = tree
	var insertions []syntax.Insertion
	if tree != nil && a.engine.recovery != nil {
		lap := a.options.Watch.Start("empty nodes")
		recovered := a.engine.recovery.Recover(tree, a.recoveryOptions(tree))
		lap.Stop()
		s.Tree, insertions, s.Doubt = recovered.Tree, recovered.Insertions, a.doubt(tree, recovered)
		if a.chart != nil {
			tidy.Undouble(s.Tree)
		}
	}
	defer a.options.Watch.Start("description").Stop()
	a.notes.restore(&s)
	grammar.Describe(&s)
	split := a.notes.renumber(a.split)
	if a.options.Method == Paper {
		s.Clauses = withKinds(split.Clauses, s.Clauses)
	}
	if a.options.Explain {
		s.Decisions = &syntax.Decisions{Starts: split.Starts, Ends: split.Ends, Candidates: split.Candidates, Insertions: insertions}
		if a.options.Method == Combined {
			s.Decisions.Candidates = clause.AsDecoded(split.Candidates, s.Clauses)
		}
	}
	return s
}

// recoveryOptions lends the recovery the network's reading of the words. A tree that was given is read only if need be.
func (a *analysis) recoveryOptions(tree *syntax.Node) empty.Options {
	options := empty.Options{Parsed: a.chart != nil, Explain: a.options.Explain}
	switch network := a.engine.parser; {
	case a.chart != nil:
		options.States, options.Signature = a.chart.States, network.Signature()
	case network != nil:
		read := sync.OnceValue(func() parser.Reading {
			var words parser.Sentence
			for _, leaf := range tree.Words() {
				words.Words = append(words.Words, token.Normalize(leaf.Word))
			}
			return network.Read(words, tree)
		})
		options.Guess = func() map[*syntax.Node][]string { return read().Functions }
		options.States, options.Signature = func() kernel.Matrix { return read().States }, network.Signature()
	}
	return options
}

// doubt also marks the most doubtful place of the recovered tree.
func (a *analysis) doubt(overt *syntax.Node, recovered empty.Result) float64 {
	if a.chart == nil || a.engine.doubt == nil {
		return 0
	}
	evidence := doubt.Weigh(a.chart, overt, recovered, a.split.Clauses)
	chance := a.engine.doubt.Doubt(evidence.Signs())
	evidence.Mark(chance)
	return chance
}

// withKinds gives each span the kind of the tree's clause over the same tokens, if there is one.
func withKinds(spans []syntax.Span, known []syntax.Clause) []syntax.Clause {
	clauses := make([]syntax.Clause, len(spans))
	for i, span := range spans {
		clauses[i].Span = span
		if k := slices.IndexFunc(known, func(c syntax.Clause) bool { return c.Span == span }); k >= 0 {
			clauses[i].Kind = known[k].Kind
		}
	}
	return clauses
}
