package main

import (
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lacuna/lacuna/engine/syntax"
)

// decode reads UTF-8, or UTF-16 with a byte-order mark, as UTF-8 whose lines end in \n.
// Other bytes end the input with a [*syntax.Error].
func decode(r io.Reader) io.Reader {
	text := transform.NewReader(r, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
	return &textReader{text: text, line: 1, column: 1}
}

type textReader struct {
	text         io.Reader
	line, column int
	afterCR      bool
	err          error
}

func (t *textReader) Read(p []byte) (int, error) {
	kept := p[:0]
	for len(kept) == 0 && len(p) > 0 && t.err == nil {
		n, err := t.text.Read(p)
		if kept = t.keep(p[:n]); t.err != nil {
			break
		}
		if t.err = err; errors.Is(err, encoding.ErrInvalidUTF8) {
			t.fail("this is not UTF-8; the file may be in an older encoding such as Windows-1252, or not text at all: save it as plain text in UTF-8")
		}
	}
	return len(kept), t.err
}

// keep rewrites the line endings of chunk in place, and counts lines and columns.
func (t *textReader) keep(chunk []byte) []byte {
	kept := chunk[:0]
	for _, c := range chunk {
		afterCR := t.afterCR
		t.afterCR = c == '\r'
		switch {
		case c == 0:
			t.fail("this is a NUL byte; the file may be UTF-16 without a byte-order mark, UTF-32, or not text at all: save it as plain text in UTF-8")
			return kept
		case c == '\x1b':
			t.fail("this is an escape character, as a terminal's colour codes have: save the text without them")
			return kept
		case c == '\n' && afterCR:
			continue
		case c == '\n' || c == '\r':
			c, t.line, t.column = '\n', t.line+1, 1
		case utf8.RuneStart(c):
			t.column++
		}
		kept = append(kept, c)
	}
	return kept
}

func (t *textReader) fail(reason string) {
	t.err = &syntax.Error{Line: t.line, Column: t.column, Reason: reason}
}
