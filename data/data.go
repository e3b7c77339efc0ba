// Package data holds model-labelled training trees for the constructions that a syntax class
// types and that the public treebanks seldom contain. Start from [Trees].
package data

import (
	"embed"
	"fmt"
	"io/fs"
	"iter"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

//go:embed grammar lexicon written excluded.txt
var files embed.FS

// Trees returns the written trees and then the generated ones, with function tags, empty nodes
// and indices. Every call builds the same trees afresh, and no two have the same words.
func Trees() []*syntax.Node {
	trees, err := build(files)
	if err != nil {
		// The files are embedded, so only an edit to them can fail here, and the tests catch it.
		panic(err)
	}
	return trees
}

func build(dir fs.FS) ([]*syntax.Node, error) {
	tags := readFunctionWords(dir)
	var trees []*syntax.Node
	seen := map[string]bool{}
	for place, line := range lines(dir, "written/*.txt") {
		tree, err := readTree(line, tags)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", place, err)
		}
		seen[wording(tree)] = true
		trees = append(trees, tree)
	}
	for _, line := range lines(dir, "excluded.txt") {
		seen[line] = true
	}
	g, err := readTemplates(dir)
	if err != nil {
		return nil, err
	}
	generated, err := generate(g, tags, seen)
	return append(trees, generated...), err
}

// wording is what two trees share when they are of the same sentence.
func wording(tree *syntax.Node) string {
	var words []string
	for _, leaf := range tree.Words() {
		if !strings.Contains(`.?!,"`, leaf.Word) {
			words = append(words, strings.ToLower(leaf.Word))
		}
	}
	return strings.Join(words, " ")
}

// lines yields the place and text of each line in the matching files, less blanks and comments.
func lines(dir fs.FS, pattern string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		// Neither call can fail on files in memory with a constant pattern.
		names, _ := fs.Glob(dir, pattern)
		for _, name := range names {
			text, _ := fs.ReadFile(dir, name)
			for i, line := range strings.Split(string(text), "\n") {
				trimmed := strings.TrimSpace(line)
				if trimmed != "" && trimmed[0] != '#' && !yield(fmt.Sprintf("%s:%d", name, i+1), line) {
					return
				}
			}
		}
	}
}
