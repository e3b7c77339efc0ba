package main

import (
	"fmt"
	"io"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
)

// inputFlags say how to read the files of analyze, count and find.
type inputFlags struct {
	From string `enum:"text,lines,tokens,ptb,conll,conllu,json" default:"text" help:"The input: text (running text or .docx), lines (a sentence a line), tokens (the same, tokenised), ptb (bracketed trees), conll (word, tag and chunk columns), conllu (its words) or json (as analyze wrote it)."`
	modelFlags
}

type analyzeCmd struct {
	inputFlags
	To string `enum:"brackets,ptb,conll,conllu,json,square,svg,forest" default:"brackets" help:"The output: brackets (for people), ptb (a tree a line), conll (columns), conllu (Universal Dependencies), json (an object a line), square (a tree a line, for drawing tools), svg (one picture) or forest (LaTeX)."`
	notationFlags
	Plain   bool     `help:"Leave out empty nodes, indices and function tags, as evalb and older tools want their trees."`
	Explain bool     `help:"Add the evidence for each clause and empty node, in brackets or json."`
	Files   []string `arg:"" optional:"" name:"path" default:"-" sep:"none" help:"The files and folders to read; none, or -, is standard input."`
}

// Validate is called by kong once the flags are read.
func (c *analyzeCmd) Validate() error {
	switch {
	case c.Explain && c.To != "brackets" && c.To != "json":
		return fmt.Errorf("--to %s has no place for --explain: use --to json or --to brackets", c.To)
	case c.Plain && c.To != "ptb":
		return fmt.Errorf("--plain is for --to ptb, and not --to %s", c.To)
	}
	return c.check(c.To)
}

func (c *analyzeCmd) Run(std streams) error {
	b, err := newBatch(std, c.From, c.modelFlags, c.Files)
	if err != nil {
		return err
	}
	b.options.Explain = c.Explain
	var pictured []notation.View
	err = consume(b, consumer[string]{prepare: c.write, use: func(in input, text string) error {
		if err := skippedMarkup(in); err != nil {
			b.std.warn(err)
		}
		if c.To == "svg" {
			pictured = append(pictured, notation.Tree(in.Sentence, c.options()))
			return nil
		}
		_, err := io.WriteString(b.std.out, text)
		return err
	}})
	if err == nil && len(pictured) > 0 {
		_, err = io.WriteString(std.out, draw.Trees(pictured, draw.Colour).SVG)
	}
	if err != nil {
		return err
	}
	return b.verdict()
}

// write gives an analysed sentence in the output form.
func (c *analyzeCmd) write(in input) (string, error) {
	form := outputForms[c.To]
	switch {
	case form.needsTree && in.Tree == nil:
		return "", fmt.Errorf("%w: it has no parser, which --to %s needs", engine.ErrMissingStage, c.To)
	case form.show != nil:
		return form.show(in, c.options()), nil
	case form.write == nil:
		return "", nil
	case c.Plain:
		form.write = writePlainTree
	}
	text, err := form.write(in)
	if err != nil {
		return "", in.blame(err)
	}
	return text, nil
}
