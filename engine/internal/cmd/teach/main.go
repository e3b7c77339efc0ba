// Teach writes the files that the teacher in data/teacher reads: the trees that it learns from, as the network sees
// them, the sentences that it is to label, and the shipped network, which it is to teach.
//
//	teach [-links] [-extra TREES] WORK TREEBANK TEXT [HELD-OUT...]
//
// With -links they are the linker's: the trees keep their empty nodes, and the shipped pack parses the sentences.
// TREEBANK holds train.mrg, dev.mrg and test.mrg. A sentence of TEXT/*.txt is left out if it is one of dev or test,
// or a field of a line in a HELD-OUT file.
package main

import (
	"bytes"
	"errors"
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
	extra := flag.String("extra", "", "a file of trees in other conventions, whose sentences the student is taught too")
	if flag.Parse(); flag.NArg() < 3 {
		log.Fatal("usage: teach [-links] [-extra TREES] WORK TREEBANK TEXT [HELD-OUT...]")
	}
	job := job{work: flag.Arg(0), links: *links, extra: *extra, seen: map[string]bool{}, words: map[string]bool{}}
	if err := job.run(flag.Arg(1), flag.Arg(2), flag.Args()[3:]); err != nil {
		log.Fatal("teach: ", err)
	}
}

type job struct {
	work, extra string
	links       bool
	// seen holds the letters of the sentences that are not to be labelled, and words every word that was written.
	seen, words map[string]bool
}

func (j job) write(name string, content *bytes.Buffer) error {
	return os.WriteFile(filepath.Join(j.work, name), content.Bytes(), 0o666)
}

func (j job) run(treebank, text string, heldOut []string) error {
	texts, _ := filepath.Glob(filepath.Join(text, "*"+taught.TextSuffix))
	if len(texts) == 0 {
		return fmt.Errorf("the folder %q has no file *%s to label", text, taught.TextSuffix)
	}
	if err := os.MkdirAll(filepath.Join(j.work, "text"), 0o777); err != nil {
		return err
	}
	train, err := j.writeTreebanks(treebank)
	if err != nil {
		return err
	}
	if err := j.holdOut(heldOut); err != nil {
		return err
	}
	for _, name := range texts {
		if err := j.writeSentences(name); err != nil {
			return err
		}
	}
	if j.links {
		return nil
	}
	return j.writeNetwork(train)
}

func (j job) writeTreebanks(treebank string) (train []*syntax.Node, err error) {
	files := map[string]string{"extra.mrg": j.extra}
	for _, part := range []string{"train.mrg", "dev.mrg", "test.mrg"} {
		files[part] = filepath.Join(treebank, part)
	}
	parts := map[string][]*syntax.Node{"constructed.mrg": data.Trees()}
	for part, name := range files {
		if name != "" {
			if parts[part], err = readTrees(name); err != nil {
				return nil, err
			}
		}
	}
	if !j.links {
		parts["run-on.mrg"] = runTogether(slices.Concat(parts["train.mrg"], parts["constructed.mrg"]))
		for _, part := range []string{"train.mrg", "constructed.mrg"} {
			parts[part] = append(parts[part], withoutStops(parts[part])...)
		}
	}
	for part, trees := range parts {
		err = errors.Join(err, j.writeTrees(part, trees))
	}
	return parts["train.mrg"], err
}

// holdOut also writes each field's tokens, so that no sentence that the teacher rewords becomes one of them.
func (j job) holdOut(names []string) error {
	var out bytes.Buffer
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		for field := range strings.FieldsFuncSeq(string(content), func(r rune) bool { return r == '\t' || r == '\n' }) {
			j.seen[letters(field)] = true
			fmt.Fprintln(&out, strings.Join(j.noted(engine.Tokenize(field)), " "))
		}
	}
	return j.write("held-out.txt", &out)
}

// noted returns a sentence's normalised words, and notes them.
func (j job) noted(s syntax.Sentence) (words []string) {
	for _, t := range s.Tokens {
		for word := range strings.FieldsSeq(token.Normalize(t.Text)) {
			words, j.words[word] = append(words, word), true
		}
	}
	return words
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
		return repeated || len(j.noted(s)) > longest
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
	return j.write(filepath.Join("text", strings.TrimSuffix(filepath.Base(name), taught.TextSuffix)+suffix), &out)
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
