package main

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/ud"
)

// An input is a sentence, with the place where it was read.
type input struct {
	syntax.Sentence
	file string
	// number counts the file's sentences from 1, and line is where this one starts.
	number, line int
}

func (in input) blame(err error) error {
	if in.line > 0 {
		return fmt.Errorf("%s: sentence %d, on line %d: %w", displayName(in.file), in.number, in.line, err)
	}
	return fmt.Errorf("%s: sentence %d: %w", displayName(in.file), in.number, err)
}

// A reader yields the sentences of decoded text, and stops at the first error.
type reader func(io.Reader) iter.Seq2[input, error]

// An inputForm is a value of --from: how to read sentences, and what is left to do with each.
type inputForm struct {
	read    func(*engine.Engine) reader
	analyze step
}

type step func(*engine.Engine, syntax.Sentence, engine.Options) (syntax.Sentence, error)

var inputForms = map[string]inputForm{
	"text":   {readText, (*engine.Engine).Parse},
	"lines":  {readSentences, (*engine.Engine).Parse},
	"tokens": {always(onlyProse(readLines(pretokenized))), (*engine.Engine).Parse},
	"ptb":    {always(readTrees), recoverEmpties},
	"conll":  {always(readColumns(syntax.ReadChunks)), (*engine.Engine).FindClauses},
	"conllu": {always(readColumns(ud.ReadWords)), (*engine.Engine).Parse},
	"json":   {always(readJSON), describe},
}

func always(read reader) func(*engine.Engine) reader {
	return func(*engine.Engine) reader { return read }
}

func readText(e *engine.Engine) reader { return onlyProse(readProse(e.Split)) }

func readSentences(e *engine.Engine) reader {
	return onlyProse(readLines(func(line string, _ int) (syntax.Sentence, error) { return e.Tokenize(line), nil }))
}

func recoverEmpties(e *engine.Engine, s syntax.Sentence, options engine.Options) (syntax.Sentence, error) {
	return e.Recover(s.Tree, options)
}

// pretokenized refuses a line whose tokens would not be those that its writer counted.
func pretokenized(line string, number int) (syntax.Sentence, error) {
	s, fields := engine.Pretokenized(line), strings.Fields(line)
	if len(s.Tokens) == len(fields) && !strings.ContainsFunc(strings.Join(fields, ""), unicode.IsControl) {
		return s, nil
	}
	for column, r := range []rune(line) {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) {
			return s, &syntax.Error{Line: number, Column: column + 1,
				Reason: fmt.Sprintf("%U is a control character or an invisible one, which cannot be a token: remove or replace it", r)}
		}
	}
	return s, nil
}

func readLines(tokenize func(line string, number int) (syntax.Sentence, error)) reader {
	return func(r io.Reader) iter.Seq2[input, error] {
		return func(yield func(input, error) bool) {
			for line, err := range lines(r, longestStretch) {
				var s syntax.Sentence
				if err == nil {
					s, err = tokenize(line.text, line.number)
				}
				if (err != nil || len(s.Tokens) > 0) && !yield(input{Sentence: s, line: line.number}, err) || err != nil {
					return
				}
			}
		}
	}
}

func readTrees(r io.Reader) iter.Seq2[input, error] {
	return func(yield func(input, error) bool) {
		lines := newLineCounter(r)
		for tree, err := range syntax.ReadTrees(lines) {
			if !yield(input{Sentence: syntax.Sentence{Tree: tree}, line: lines.take()}, err) {
				return
			}
		}
	}
}

func readColumns(read func(io.Reader) iter.Seq2[syntax.Sentence, error]) reader {
	return func(r io.Reader) iter.Seq2[input, error] {
		return func(yield func(input, error) bool) {
			lines := newLineCounter(r)
			for s, err := range read(lines) {
				if !yield(input{Sentence: s, line: lines.take()}, err) {
					return
				}
			}
		}
	}
}
