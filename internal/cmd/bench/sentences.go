package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
)

// lengths are the numbers of words at which latency is measured.
var lengths = []int{10, 20, 40, 100}

// readSentences returns the sentences of the file, leaving out those that the engine refuses.
func readSentences(file string) ([]string, error) {
	lines, err := readLines(file)
	if err != nil {
		return nil, err
	}
	lines = slices.DeleteFunc(lines, func(line string) bool {
		n := len(engine.Tokenize(line).Tokens)
		return n == 0 || n > engine.MaxTokens
	})
	if len(lines) == 0 {
		return nil, errors.New("there are no sentences to measure")
	}
	return lines, nil
}

// pick chooses the run's sentences. A limit of 0 takes all.
func (b *bench) pick(all []string, limit int) {
	if b.sentences = all; limit > 0 {
		b.sentences = spread(all, limit)
	}
	// On the longest sentences link-parser only runs into its time limit.
	b.rivalSentences = spread(slices.DeleteFunc(slices.Clone(all), func(s string) bool {
		words := len(strings.Fields(s))
		return words < 8 || words > 30
	}), b.rival)
}

func readLines(file string) (lines []string, err error) {
	if file == "" {
		for _, tree := range data.Trees() {
			lines = append(lines, typed(tree))
		}
		return lines, nil
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if filepath.Ext(file) != ".mrg" {
		return strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' }), nil
	}
	for tree, err := range syntax.ReadTrees(bytes.NewReader(content)) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		lines = append(lines, typed(tree))
	}
	return lines, nil
}

// typed spaces a tree's words as a person would, since link-parser is slow on treebank tokens.
func typed(tree *syntax.Node) string {
	var b strings.Builder
	attached := true
	for _, leaf := range tree.Words() {
		closes := slices.Contains([]string{",", ".", ":", "''", "-RRB-", "POS", "HYPH"}, leaf.Label) && leaf.Word != "--"
		if !attached && !closes && leaf.Word != "n't" && !strings.HasPrefix(leaf.Word, "'") {
			b.WriteByte(' ')
		}
		b.WriteString(leaf.Word)
		attached = slices.Contains([]string{"``", "-LRB-", "$", "HYPH"}, leaf.Label)
	}
	return b.String()
}

// spread picks at most n items, evenly spaced.
func spread(items []string, n int) []string {
	picked := make([]string, min(n, len(items)))
	for i := range picked {
		picked[i] = items[i*len(items)/len(picked)]
	}
	return picked
}

// latencyGroups makes sentences of exactly each length, by joining sentences with "and" and cutting the last short.
func (b bench) latencyGroups() [][]string {
	groups := make([][]string, len(lengths))
	for g, length := range lengths {
		for sample := range b.samples {
			var words []string
			for i := sample * len(b.sentences) / b.samples; len(words) < length; i++ {
				words = append(words, strings.Fields(strings.TrimRight(b.sentences[i%len(b.sentences)], ".?!"))...)
				words = append(words, "and")
			}
			groups[g] = append(groups[g], strings.Join(words[:length], " ")+".")
		}
	}
	return groups
}
