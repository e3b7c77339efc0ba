// Teach writes the files that the teacher in data/teacher reads: the trees that it learns from,
// as the network sees them, and the sentences that it is to label.
//
//	teach [-links] WORK TREEBANK TEXT [HELD-OUT...]
//
// With -links they are the linker's: the trees keep their empty nodes, and the shipped pack parses the sentences.
// TREEBANK holds train.mrg, dev.mrg and test.mrg. A sentence of TEXT/*.txt is left out if it is one of dev or test,
// or a field of a line in a HELD-OUT file.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/taught"
)

// longest is as many tokens as the network learns from.
const longest = 80

func main() {
	log.SetFlags(0)
	links := flag.Bool("links", false, "write the linker's files")
	if flag.Parse(); flag.NArg() < 3 {
		log.Fatal("usage: teach [-links] WORK TREEBANK TEXT [HELD-OUT...]")
	}
	job := job{work: flag.Arg(0), links: *links, seen: map[string]bool{}}
	if err := job.run(flag.Arg(1), flag.Arg(2), flag.Args()[3:]); err != nil {
		log.Fatal("teach: ", err)
	}
}

type job struct {
	work  string
	links bool
	// seen holds the letters of the sentences that are not to be labelled.
	seen map[string]bool
}

func (j job) run(treebank, text string, heldOut []string) error {
	texts, _ := filepath.Glob(filepath.Join(text, "*"+taught.TextSuffix))
	if len(texts) == 0 {
		return fmt.Errorf("the folder %q has no file *%s to label", text, taught.TextSuffix)
	}
	if err := os.MkdirAll(filepath.Join(j.work, "text"), 0o777); err != nil {
		return err
	}
	for _, part := range []string{"train.mrg", "dev.mrg", "test.mrg"} {
		trees, err := readTrees(filepath.Join(treebank, part))
		if err == nil {
			err = j.writeTrees(part, trees)
		}
		if err != nil {
			return err
		}
	}
	if err := j.writeTrees("constructed.mrg", data.Trees()); err != nil {
		return err
	}
	for _, name := range heldOut {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		for field := range strings.FieldsFuncSeq(string(content), func(r rune) bool { return r == '\t' || r == '\n' }) {
			j.seen[letters(field)] = true
		}
	}
	for _, name := range texts {
		if err := j.writeSentences(name); err != nil {
			return err
		}
	}
	return nil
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

func (j job) writeTrees(name string, trees []*syntax.Node) error {
	var out bytes.Buffer
	for _, tree := range trees {
		if len(tree.Words()) == 0 {
			continue
		}
		if !j.links {
			tree = tree.Overt()
		}
		var words []string
		for _, leaf := range tree.Words() {
			leaf.Word = token.Normalize(leaf.Word)
			words = append(words, leaf.Word)
		}
		j.seen[letters(strings.Join(words, ""))] = true
		fmt.Fprintln(&out, tree)
	}
	return os.WriteFile(filepath.Join(j.work, name), out.Bytes(), 0o666)
}

func (j job) writeSentences(name string) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	sentences := slices.DeleteFunc(engine.Split(string(text)), func(s syntax.Sentence) bool {
		key := letters(s.Text)
		repeated := j.seen[key]
		j.seen[key] = true
		return repeated || len(s.Tokens) > longest
	})
	suffix := ".tokens"
	if j.links {
		if sentences, err = withOpenControl(sentences); err != nil {
			return err
		}
		suffix = ".trees"
	}
	var out bytes.Buffer
	if err := taught.Ask(&out, string(text), sentences, token.Normalize); err != nil {
		return err
	}
	base := strings.TrimSuffix(filepath.Base(name), taught.TextSuffix)
	return os.WriteFile(filepath.Join(j.work, "text", base+suffix), out.Bytes(), 0o666)
}

// letters is what two sentences share if they differ only in case, figures, spaces and punctuation.
func letters(sentence string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, sentence)
}
