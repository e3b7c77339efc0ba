package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/taught"
)

const (
	// longest is as many tokens as the network learns from.
	longest  = 80
	seenFile = "seen.txt"
)

// seen holds the sentences that are not to be labelled. Two are one if they differ only in case, figures, spaces and punctuation.
type seen map[string]bool

func (s seen) add(sentence string) (repeat bool) {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, sentence)
	repeat, s[letters] = s[letters], true
	return repeat
}

// split writes the sentences of each text to a file NAME.tokens in the folder out.
func (f folder) split(texts, out string, known seen) error {
	names, _ := filepath.Glob(filepath.Join(texts, "*"+taught.TextSuffix))
	if len(names) == 0 {
		return fmt.Errorf("the folder %q has no file *%s to label", texts, taught.TextSuffix)
	}
	type job struct {
		name, text string
		sentences  []syntax.Sentence
		asked      bytes.Buffer
	}
	for batch := range slices.Chunk(names, runtime.GOMAXPROCS(0)) {
		var group sync.WaitGroup
		jobs := make([]job, len(batch))
		for i, name := range batch {
			text, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			j := &jobs[i]
			j.name, j.text = strings.TrimSuffix(filepath.Base(name), taught.TextSuffix), string(text)
			group.Go(func() { j.sentences = engine.Split(j.text) })
		}
		group.Wait()
		for i := range jobs {
			j := &jobs[i]
			j.sentences = slices.DeleteFunc(j.sentences, func(s syntax.Sentence) bool { return known.add(s.Text) || len(s.Tokens) > longest })
			// A buffer takes all that is written to it.
			group.Go(func() { _ = taught.Ask(&j.asked, j.text, j.sentences, token.Normalize) })
		}
		group.Wait()
		for i := range jobs {
			if err := f.write(filepath.Join(out, jobs[i].name+".tokens"), jobs[i].asked.Bytes()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f folder) spell(pack string) error {
	start, err := readNetwork(pack)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(f.path(seenFile))
	if err != nil {
		return err
	}
	known := seen{}
	for line := range strings.Lines(string(content)) {
		known.add(line)
	}
	if err := f.split(f.path("written"), "written", known); err != nil {
		return err
	}
	words, err := f.words()
	if err != nil {
		return err
	}
	rows, err := parser.Spell(start, words)
	if err != nil {
		return err
	}
	if err := f.write("spellings", rows); err != nil {
		return err
	}
	return f.writeLines("words.txt", words)
}

// words lists those of every tree and sentence in the folder.
func (f folder) words() ([]string, error) {
	found := map[string]bool{}
	trees, _ := filepath.Glob(f.path("*.mrg"))
	sentences, _ := filepath.Glob(f.path("*/*.tokens"))
	for _, name := range append(trees, sentences...) {
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(content)) {
			if filepath.Ext(name) == ".tokens" {
				_, line, _ = strings.Cut(line, "\t")
				_, line, _ = strings.Cut(line, "\t")
				for word := range strings.FieldsSeq(line) {
					found[word] = true
				}
				continue
			}
			brackets, _, _ := strings.Cut(line, "\t")
			tree, err := syntax.ParseTree(brackets)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			for _, leaf := range tree.Words() {
				found[leaf.Word] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found)), nil
}
