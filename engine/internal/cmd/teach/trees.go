package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/runon"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
)

// readTrees leaves out those without words.
func readTrees(name string) (trees []*syntax.Node, err error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	for tree, err := range syntax.ReadTrees(bytes.NewReader(content)) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if len(tree.Words()) > 0 {
			trees = append(trees, tree)
		}
	}
	return trees, nil
}

// writeTrees writes the linker's trees whole, and the teacher's with their gaps after a tab. It normalises the trees' words.
func (j job) writeTrees(name string, trees []*syntax.Node) error {
	var out bytes.Buffer
	for _, tree := range trees {
		var words []string
		for _, leaf := range tree.Words() {
			leaf.Word = token.Normalize(leaf.Word)
			words, j.words[leaf.Word] = append(words, leaf.Word), true
		}
		j.seen[letters(strings.Join(words, ""))] = true
		if j.links {
			fmt.Fprintln(&out, tree)
		} else {
			fmt.Fprintf(&out, "%v\t%s\n", tree.Overt(), gaps(tree))
		}
	}
	return j.write(name, &out)
}

// withoutStops returns a copy of every twelfth tree, less its final stop, as people type in a hurry.
func withoutStops(trees []*syntax.Node) (copies []*syntax.Node) {
	for some := range slices.Chunk(trees, 12) {
		tree := some[0].Clone()
		top := tree.Children[len(tree.Children)-1]
		if last := len(top.Children) - 1; last > 0 && top.Children[last].Label == "." && len(tree.Words()) > 1 {
			top.Children, copies = top.Children[:last], append(copies, tree)
		}
	}
	return copies
}

// runTogether returns run-on sentences from several shuffles of the trees, since one gives few.
func runTogether(trees []*syntax.Node) (pairs []*syntax.Node) {
	trees, random := slices.Clone(trees), rand.New(rand.NewPCG(1, 1))
	for range 10 {
		random.Shuffle(len(trees), func(a, b int) { trees[a], trees[b] = trees[b], trees[a] })
		pairs = append(pairs, runon.Pairs(trees)...)
	}
	return pairs
}
