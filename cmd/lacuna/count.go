package main

import (
	"fmt"
	"io"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/construction"
	"github.com/lacuna/lacuna/internal/grammar"
)

// studyFlags are those that count and find share.
type studyFlags struct {
	inputFlags
	Excel bool `help:"Start the CSV with a byte-order mark, without which Excel garbles accents and curly quotes."`
}

// newBatch takes a treebank's trees as they stand, so that their counts are gold.
func (f studyFlags) newBatch(std streams, paths []string) (*batch, error) {
	b, err := newBatch(std, f.From, f.modelFlags, paths)
	if err == nil && f.From == "ptb" {
		b.form.analyze = recoverIfPlain
	}
	return b, err
}

// recoverIfPlain adds empty nodes only to a tree that has neither those nor function tags, as other parsers write it.
func recoverIfPlain(e *engine.Engine, s syntax.Sentence, options engine.Options) (syntax.Sentence, error) {
	for n := range s.Tree.All() {
		if n.IsEmpty() || len(n.Functions) > 0 {
			return describe(e, s, options)
		}
	}
	return recoverEmpties(e, s, options)
}

func (f studyFlags) header(cells []string) string {
	if f.Excel {
		return construction.ByteOrderMark + construction.CSV(cells)
	}
	return construction.CSV(cells)
}

func readGrammar(in input) (*grammar.Record, error) {
	if in.Tree == nil {
		return nil, fmt.Errorf("%w: it has no parser, which count and find need", engine.ErrMissingStage)
	}
	return grammar.ReadAny(in.Tree), nil
}

// A headed writer puts a header before the first thing written, so that a run that reads no file writes nothing.
type headed struct {
	out    io.Writer
	header string
}

func (h *headed) write(text string) error {
	_, err := io.WriteString(h.out, h.header+text)
	h.header = ""
	return err
}

type countCmd struct {
	studyFlags
	Files []string `arg:"" optional:"" name:"path" default:"-" sep:"none" help:"The files and folders to count; none, or -, is standard input."`
}

func (c *countCmd) Run(std streams) error {
	b, err := c.newBatch(std, c.Files)
	if err != nil {
		return err
	}
	out := headed{b.std.out, c.header(construction.Header())}
	// One file of JSON may hold the sentences of many, in any order.
	var names []string
	tallies := map[string]*construction.Tally{}
	tally := func(name string) *construction.Tally {
		if tallies[name] == nil {
			names, tallies[name] = append(names, name), &construction.Tally{}
		}
		return tallies[name]
	}
	err = consume(b, consumer[construction.Tally]{
		prepare: func(in input) (construction.Tally, error) {
			r, err := readGrammar(in)
			if err != nil {
				return construction.Tally{}, err
			}
			return construction.Count(r), nil
		},
		use: func(in input, counts construction.Tally) error {
			tally(in.file).Add(counts)
			return nil
		},
		endFile: func(name string, whole bool) error {
			defer func() { names, tallies = nil, map[string]*construction.Tally{} }()
			// The counts of half a file would pass for those of all of it.
			if !whole {
				return nil
			}
			if len(names) == 0 {
				tally(name)
			}
			for _, name := range names {
				if err := out.write(construction.CSV(tallies[name].Row(name))); err != nil {
					return err
				}
			}
			return nil
		},
	})
	if err != nil {
		return err
	}
	return b.verdict()
}
