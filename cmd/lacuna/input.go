package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
)

// An input is a sentence as it was read: its tokens, or its tree.
type input struct {
	syntax.Sentence
	file string
	// number counts the file's sentences from 1. line is zero for trees and columns.
	number, line int
}

func (in input) blame(err error) error {
	if in.line > 0 {
		return fmt.Errorf("%s: sentence %d, on line %d: %w", in.file, in.number, in.line, err)
	}
	return fmt.Errorf("%s: sentence %d: %w", in.file, in.number, err)
}

// A reader yields the sentences of decoded text, and stops at the first error.
type reader func(io.Reader) iter.Seq2[input, error]

// An inputForm is a value of --from: how to read sentences, and what is left to do with each.
type inputForm struct {
	read    reader
	analyze step
}

type step func(*engine.Engine, syntax.Sentence, engine.Options) (syntax.Sentence, error)

var inputForms = map[string]inputForm{
	"text":   {readProse, (*engine.Engine).Parse},
	"lines":  {readLines(engine.Tokenize), (*engine.Engine).Parse},
	"tokens": {readLines(engine.Pretokenized), (*engine.Engine).Parse},
	"ptb":    {readTrees, recoverEmpties},
	"conll":  {readColumns(syntax.ReadChunks), (*engine.Engine).FindClauses},
}

func recoverEmpties(e *engine.Engine, s syntax.Sentence, options engine.Options) (syntax.Sentence, error) {
	return e.Recover(s.Tree, options)
}

// readFiles yields the sentences of each file in turn. The name - stands for stdin.
func readFiles(read reader, stdin io.Reader, names ...string) iter.Seq2[input, error] {
	return func(yield func(input, error) bool) {
		for _, name := range names {
			more := true
			err := withFile(name, stdin, func(text io.Reader) error {
				number := 0
				for in, err := range read(text) {
					if err != nil {
						return err
					}
					number++
					in.file, in.number = displayName(name), number
					if more = yield(in, nil); !more {
						break
					}
				}
				return nil
			})
			if err != nil {
				yield(input{}, err)
			}
			if err != nil || !more {
				return
			}
		}
	}
}

// withFile calls use on the decoded text of a file, and puts the file's name before any error.
func withFile(name string, stdin io.Reader, use func(io.Reader) error) (err error) {
	defer func() {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err
		}
		if err != nil {
			err = fmt.Errorf("%s: %w", displayName(name), err)
		}
	}()
	if name == "-" {
		return use(decode(stdin))
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return use(decode(file))
}

func displayName(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}

func readLines(tokenize func(string) syntax.Sentence) reader {
	return func(r io.Reader) iter.Seq2[input, error] {
		return func(yield func(input, error) bool) {
			lines := bufio.NewReader(r)
			for number := 1; ; number++ {
				line, err := lines.ReadString('\n')
				if err != nil && err != io.EOF {
					yield(input{}, err)
					return
				}
				s := tokenize(strings.TrimSuffix(line, "\n"))
				if len(s.Tokens) > 0 && !yield(input{Sentence: s, line: number}, nil) || err == io.EOF {
					return
				}
			}
		}
	}
}

func readTrees(r io.Reader) iter.Seq2[input, error] {
	return func(yield func(input, error) bool) {
		for tree, err := range syntax.ReadTrees(r) {
			if !yield(input{Sentence: syntax.Sentence{Tree: tree}}, err) {
				return
			}
		}
	}
}

func readColumns(read func(io.Reader) iter.Seq2[syntax.Sentence, error]) reader {
	return func(r io.Reader) iter.Seq2[input, error] {
		return func(yield func(input, error) bool) {
			for s, err := range read(r) {
				if !yield(input{Sentence: s}, err) {
					return
				}
			}
		}
	}
}
