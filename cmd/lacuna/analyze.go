package main

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/web"
)

type analyzeCmd struct {
	From string `enum:"text,lines,tokens,ptb,conll" default:"text" help:"The input: text (running text), lines (a sentence a line), tokens (the same, tokenised), ptb (bracketed trees) or conll (word, tag and chunk columns)."`
	To   string `enum:"brackets,ptb,conll,json,svg,forest" default:"brackets" help:"The output: brackets (for people), ptb (a tree a line), conll (columns), json (an object a line), svg (one picture) or forest (LaTeX)."`
	modelFlags
	Explain bool     `help:"Add the evidence for each clause and empty node, in brackets or json."`
	Files   []string `arg:"" optional:"" name:"file" default:"-" sep:"none" help:"The files to read; none, or -, is standard input."`
}

// Validate is called by kong once the flags are read.
func (c *analyzeCmd) Validate() error {
	if c.Explain && c.To != "brackets" && c.To != "json" {
		return fmt.Errorf("--to %s has no place for --explain: use --to json or --to brackets", c.To)
	}
	return nil
}

// An outcome is an analysed sentence and its text in the output form.
type outcome struct {
	sentence syntax.Sentence
	text     string
	// tooLong is the warning for a sentence that was left flat.
	tooLong error
}

func (c *analyzeCmd) Run(std streams) error {
	a, err := c.load()
	if err != nil {
		return err
	}
	a.options.Explain = c.Explain
	// Most of the heap is weights, which cost the collector nothing to mark, so it can run often and keep the peak low.
	debug.SetGCPercent(50)
	var pictured []syntax.Sentence
	var total, flat int
	sentences := readFiles(inputForms[c.From].read, std.in, c.Files...)
	for o, err := range inOrder(sentences, func(in input) (outcome, error) { return c.analyze(a, in) }) {
		if err != nil {
			return err
		}
		if total++; o.tooLong != nil {
			flat++
			std.warn(o.tooLong)
		}
		if c.To == "svg" {
			pictured = append(pictured, o.sentence)
		} else if _, err := io.WriteString(std.out, o.text); err != nil {
			return err
		}
	}
	if total == 0 {
		std.warn(errors.New("the input has no sentences"))
	}
	if len(pictured) > 0 {
		if _, err := io.WriteString(std.out, web.SVG(pictured...)); err != nil {
			return err
		}
	}
	if flat > 0 {
		return flatSentences{flat, total}
	}
	return nil
}

func (c *analyzeCmd) analyze(a analyzer, in input) (outcome, error) {
	var o outcome
	var err error
	o.sentence, err = inputForms[c.From].analyze(a.engine, in.Sentence, a.options)
	form := outputForms[c.To]
	switch {
	case errors.Is(err, engine.ErrTooLong):
		o.tooLong = in.blame(err)
	case errors.Is(err, engine.ErrMissingStage):
		return o, fmt.Errorf("%w, which --from %s needs with --method %s", err, c.From, c.Method)
	case err != nil:
		return o, in.blame(err)
	case form.needsTree && o.sentence.Tree == nil:
		return o, fmt.Errorf("%w: it has no parser, which --to %s needs", engine.ErrMissingStage, c.To)
	}
	if form.write == nil {
		return o, nil
	}
	if o.text, err = form.write(o.sentence); err != nil {
		return o, in.blame(err)
	}
	return o, nil
}

// flatSentences is the error that ends a run in which some sentences were too long.
type flatSentences struct{ count, total int }

func (f flatSentences) Error() string {
	return fmt.Sprintf("too long to analyse, and written flat under X: %d of %d sentences", f.count, f.total)
}

func (flatSentences) Unwrap() error { return engine.ErrTooLong }
