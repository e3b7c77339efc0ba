// Package taught keeps a teacher's trees apart from the text that they are of. [Ask] writes a text's sentences for
// the teacher, and [Join] puts the words back into its answer. data/teacher/README.md describes the labels.
package taught

import (
	"bufio"
	"compress/bzip2"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	format = "lacuna-labels 2"
	// toSpace stands for a word that runs to the next white space. Any other has its length in bytes.
	toSpace = "_"

	// TextSuffix and LabelsSuffix end the names of a text and of its labels, which are otherwise the same.
	TextSuffix, LabelsSuffix = ".txt", ".labels.bz2"
	// linksFolder lies among the labels, and holds those of the linker.
	linksFolder = "links"
)

// A Tree is the teacher's best, with its chances where it was unsure.
type Tree struct {
	Root    *syntax.Node
	Chances []Chance
}

// A Chance is that of a chain of phrases over a span, such as SBAR+S, or of a word's tag if the span is empty.
// What the chances of a span leave over is that of no phrase.
type Chance struct {
	syntax.Span
	Label  string
	Chance float32
}

func header(text string) string { return fmt.Sprintf("%s %x", format, sha256.Sum256([]byte(text))) }

// Ask writes a line for each of the text's sentences, which are in order: how many bytes lie between the last one and
// it, its words' placeholders, and the words as spell gives them, in the sentence's tree if it has one.
// It leaves out one whose words the text does not hold as they are.
func Ask(w io.Writer, text string, sentences []syntax.Sentence, spell func(string) string) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, header(text))
	for _, s := range sentences {
		skip := strings.Index(text, s.Text)
		if skip < 0 || len(s.Tokens) == 0 {
			continue
		}
		skip += s.Tokens[0].Start
		var holders, words []string
		rest, whole := text[skip:], true
		for _, token := range s.Tokens {
			holder := toSpace
			if word, _, _ := take(rest, holder); word != token.Text {
				holder = strconv.Itoa(len(token.Text))
			}
			word, after, _ := take(rest, holder)
			spelt := spell(word)
			rest, whole = after, whole && word == token.Text && len(strings.Fields(spelt)) == 1
			holders, words = append(holders, holder), append(words, spelt)
		}
		if whole {
			fmt.Fprintf(out, "%d\t%s\t%s\n", skip, strings.Join(holders, " "), written(words, s.Tree))
			text = rest
		}
	}
	return out.Flush()
}

func written(words []string, tree *syntax.Node) string {
	if tree == nil {
		return strings.Join(words, " ")
	}
	tree = tree.Clone()
	for i, leaf := range tree.Words() {
		leaf.Word = words[i]
	}
	return tree.String()
}

// take cuts from the text the word that a placeholder stands for.
func take(text, holder string) (word, rest string, ok bool) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	length, _ := strconv.Atoi(holder)
	if holder == toSpace {
		if length = strings.IndexFunc(text, unicode.IsSpace); length < 0 {
			length = len(text)
		}
	}
	if length <= 0 || length > len(text) {
		return "", text, false
	}
	return text[:length], text[length:], true
}

// Join returns the trees of uncompressed labels, with the text's words at their leaves.
func Join(labels io.Reader, text string) (trees []Tree, err error) {
	lines := bufio.NewScanner(labels)
	if lines.Scan(); lines.Err() == nil && lines.Text() != header(text) {
		if !strings.HasPrefix(lines.Text(), format+" ") {
			return nil, fmt.Errorf("the labels do not start with %q", format)
		}
		return nil, errors.New("the labels are of another text: the checksums differ, as they also do if line ends were changed")
	}
	for number := 2; lines.Scan(); number++ {
		field, rest, _ := strings.Cut(lines.Text(), "\t")
		brackets, rest, _ := strings.Cut(rest, "\t")
		skip, err := strconv.Atoi(field)
		if err != nil || skip < 0 || skip > len(text) {
			return nil, fmt.Errorf("line %d of the labels points outside the text", number)
		}
		tree, err := syntax.ParseTree(brackets)
		if err != nil {
			return nil, fmt.Errorf("line %d of the labels: %w", number, err)
		}
		text = text[skip:]
		for _, leaf := range tree.Words() {
			var ok bool
			if leaf.Word, text, ok = take(text, leaf.Word); !ok {
				return nil, fmt.Errorf("line %d of the labels has a word that the text lacks", number)
			}
		}
		chances, ok := readChances(strings.Fields(rest), len(tree.Words()))
		if !ok {
			return nil, fmt.Errorf("line %d of the labels has a damaged chance", number)
		}
		trees = append(trees, Tree{tree, chances})
	}
	return trees, lines.Err()
}

// readChances takes four fields for each: start, width, label and tenths.
func readChances(fields []string, words int) (chances []Chance, ok bool) {
	for ; len(fields) >= 4; fields = fields[4:] {
		start, err1 := strconv.Atoi(fields[0])
		width, err2 := strconv.Atoi(fields[1])
		tenths, err3 := strconv.Atoi(fields[3])
		if errors.Join(err1, err2, err3) != nil || start < 0 || width < 0 || max(width, 1) > words-start || tenths < 1 || tenths > 10 {
			return nil, false
		}
		chances = append(chances, Chance{syntax.Span{Start: start, End: start + width}, fields[2], float32(tenths) / 10})
	}
	return chances, len(fields) == 0
}

// JoinAll joins every file of labels with the text of its name.
func JoinAll(labels, texts fs.FS) (trees []Tree, err error) {
	names, _ := fs.Glob(labels, "*"+LabelsSuffix)
	if len(names) == 0 {
		return nil, fmt.Errorf("the folder of labels has no file *%s", LabelsSuffix)
	}
	return joinFiles(labels, texts, names)
}

// JoinLinked returns the linker's trees, which have empty nodes. The labels need not have any.
func JoinLinked(labels, texts fs.FS) (roots []*syntax.Node, err error) {
	names, _ := fs.Glob(labels, path.Join(linksFolder, "*"+LabelsSuffix))
	trees, err := joinFiles(labels, texts, names)
	for _, tree := range trees {
		roots = append(roots, tree.Root)
	}
	return roots, err
}

func joinFiles(labels, texts fs.FS, names []string) (trees []Tree, err error) {
	for _, name := range names {
		more, err := joinFile(labels, texts, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		trees = append(trees, more...)
	}
	return trees, nil
}

func joinFile(labels, texts fs.FS, name string) ([]Tree, error) {
	text, err := fs.ReadFile(texts, strings.TrimSuffix(path.Base(name), LabelsSuffix)+TextSuffix)
	if err != nil {
		return nil, err
	}
	file, err := labels.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Join(bzip2.NewReader(file), string(text))
}
