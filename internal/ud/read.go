package ud

import (
	"bufio"
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	columns      = 10
	noSpaceAfter = "SpaceAfter=No"
)

// ReadWords yields the words of each sentence of a CoNLL-U file, in a text that is spaced as the file says.
// It stops at the first error, which is a [*syntax.Error] unless r failed.
func ReadWords(r io.Reader) iter.Seq2[syntax.Sentence, error] {
	return func(yield func(syntax.Sentence, error) bool) {
		in := bufio.NewReader(r)
		var b block
		for number := 1; ; number++ {
			line, err := in.ReadString('\n')
			line = strings.TrimRight(line, "\r\n")
			blank, last := strings.TrimSpace(line) == "", err == io.EOF
			if last {
				err = nil
			}
			if err == nil && !blank && line[0] != '#' {
				err = b.add(line, number)
			}
			if err != nil {
				yield(syntax.Sentence{}, err)
				return
			}
			if (blank || last) && len(b.tokens) > 0 {
				if !yield(syntax.Sentence{Text: string(b.text), Tokens: b.tokens}, nil) {
					return
				}
				b = block{}
			}
			if last {
				return
			}
		}
	}
}

// A block is the sentence being read.
type block struct {
	text   []byte
	tokens []syntax.Token
	// joined is whether the next word follows without a space.
	joined bool
	// multiwordEnd is the last word of the latest multiword token, and multiwordJoined whether no space follows that.
	multiwordEnd    int
	multiwordJoined bool
}

func (b *block) add(line string, number int) error {
	fields := strings.Split(line, "\t")
	if len(fields) != columns {
		return &syntax.Error{Line: number, Column: utf8.RuneCountInString(line) + 1,
			Reason: "a line of CoNLL-U has 10 columns with tabs between them, and this has " + strconv.Itoa(len(fields))}
	}
	id, form, joined := fields[0], fields[1], strings.Contains(fields[columns-1], noSpaceAfter)
	next := len(b.tokens) + 1
	first, last, multiword := strings.Cut(id, "-")
	end, err := strconv.Atoi(last)
	switch {
	case strings.Contains(id, "."):
		return nil
	case first != strconv.Itoa(next) || multiword && err != nil:
		return &syntax.Error{Line: number, Column: 1, Reason: "word " + strconv.Itoa(next) + " should come here; is a blank line or a word missing?"}
	case strings.TrimSpace(form) == "":
		return &syntax.Error{Line: number, Column: len(id) + 2, Reason: "the word is missing"}
	case multiword:
		b.multiwordEnd, b.multiwordJoined = end, joined
		return nil
	}
	if next > 1 && !b.joined {
		b.text = append(b.text, ' ')
	}
	b.tokens = append(b.tokens, syntax.Token{Text: form, Start: len(b.text), End: len(b.text) + len(form)})
	b.text = append(b.text, form...)
	b.joined = joined || next < b.multiwordEnd || next == b.multiwordEnd && b.multiwordJoined
	return nil
}
