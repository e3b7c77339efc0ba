// Frames counts the frames of verbs in a treebank file, and writes the lexicon's list of them.
//
//	frames TREES OUT
package main

import (
	"log"
	"os"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("frames: ")
	if len(os.Args) != 3 {
		log.Fatal("usage: frames TREES OUT")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(in, out string) error {
	file, err := os.Open(in)
	if err != nil {
		return err
	}
	defer file.Close()
	var trees []*tree.Tree
	for root, err := range syntax.ReadTrees(file) {
		if err != nil {
			return err
		}
		trees = append(trees, tree.New(root))
	}
	return os.WriteFile(out, []byte(lexicon.CountFrames(trees)), 0o644)
}
