package main

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/taught"
)

func (f folder) prepare(pack, treebank, extra, text string, heldOut []string) error {
	parts := map[string][]*syntax.Node{"constructed": data.Trees()}
	for name, file := range map[string]string{
		"train": filepath.Join(treebank, "train.mrg"), "dev": filepath.Join(treebank, "dev.mrg"), "test": filepath.Join(treebank, "test.mrg"), "extra": extra,
	} {
		var err error
		if parts[name], err = readTrees(file); err != nil {
			return err
		}
	}
	known := seen{}
	for name, trees := range parts {
		if err := f.writeTrees(name, trees, true); err != nil {
			return err
		}
		for _, tree := range trees {
			known.add(strings.Join(parser.Tree{Root: tree}.Sentence().Words, ""))
		}
	}
	for _, name := range heldOut {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		for field := range strings.FieldsFuncSeq(string(content), func(r rune) bool { return r == '\t' || r == '\n' }) {
			known.add(field)
		}
	}
	if err := f.writeLines(seenFile, slices.Sorted(maps.Keys(known))); err != nil {
		return err
	}
	if err := f.split(text, "text", known); err != nil {
		return err
	}
	return f.writeNetwork(pack, parser.Corpus{Main: plain(parts["train"]), Constructed: plain(parts["constructed"])})
}

func (f folder) writeNetwork(pack string, corpus parser.Corpus) error {
	start, err := readNetwork(pack)
	if err != nil {
		return err
	}
	student, err := parser.NewStudent(start, corpus, parser.StudentSettings())
	if err != nil {
		return err
	}
	return student.Weights().WriteFolder(f.path("network"))
}

// join pairs the sentences in several orders, since the student goes over the pairs many times.
func (f folder) join(text, labels string) error {
	const orders = 12
	labelled, err := taught.JoinAll(os.DirFS(labels), os.DirFS(text))
	if err != nil {
		return err
	}
	var roots, joined []*syntax.Node
	for _, t := range labelled {
		roots = append(roots, t.Root)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range orders {
		joined = append(joined, taught.RunTogether(roots)...)
		random.Shuffle(len(roots), func(i, j int) { roots[i], roots[j] = roots[j], roots[i] })
	}
	return f.writeTrees("joined", joined, false)
}

func readTrees(name string) (trees []*syntax.Node, err error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	for tree, err := range syntax.ReadTrees(bytes.NewReader(content)) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		trees = append(trees, tree)
	}
	return trees, nil
}

// plain returns the trees that have words, as the network sees them.
func plain(trees []*syntax.Node) (kept []parser.Tree) {
	for _, tree := range trees {
		if tree = tree.Overt(); tree != nil {
			for _, leaf := range tree.Words() {
				leaf.Word = token.Normalize(leaf.Word)
			}
			kept = append(kept, parser.Tree{Root: tree})
		}
	}
	return kept
}

// writeTrees writes a line for each tree, with its gaps after a tab if they are known.
func (f folder) writeTrees(name string, trees []*syntax.Node, withGaps bool) error {
	var lines []string
	for i, whole := range trees {
		for _, tree := range plain(trees[i : i+1]) {
			line := tree.Root.String()
			if withGaps {
				line += "\t" + strings.Join(gaps(whole), " ")
			}
			lines = append(lines, line)
		}
	}
	return f.writeLines(name+".mrg", lines)
}

// gaps gives the place of each empty node, and its kind: its phrase, its word, and + if it has an antecedent.
func gaps(tree *syntax.Node) (fields []string) {
	holders := map[*syntax.Node]string{}
	for node := range tree.All() {
		for _, child := range node.Children {
			holders[child] = node.Label
		}
	}
	for node, span := range tree.Spans() {
		if node.IsEmpty() {
			fields = append(fields, fmt.Sprint(span.Start), holders[node]+":"+node.Word+strings.Repeat("+", min(node.Index, 1)))
		}
	}
	return fields
}
