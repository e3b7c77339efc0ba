package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
)

// longestStretch is how many bytes may pass without the end of a sentence: some 170,000 words.
const longestStretch = 1 << 20

func endless(line int, what string, limit int) error {
	return fmt.Errorf("line %d: this %s is past the limit of %d MB without the end of a sentence: break it up", line, what, limit>>20)
}

type line struct {
	text   string
	number int
}

// lines yields each line of r, and refuses one of more than limit bytes.
func lines(r io.Reader, limit int) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		in := bufio.NewReader(r)
		var text []byte
		for number := 1; ; {
			piece, err := in.ReadSlice('\n')
			text = append(text, bytes.TrimSuffix(piece, []byte("\n"))...)
			switch {
			case len(text) > limit:
				yield(line{}, endless(number, "line", limit))
				return
			case errors.Is(err, bufio.ErrBufferFull):
				continue
			case err != nil && err != io.EOF:
				yield(line{}, err)
				return
			}
			if !yield(line{string(text), number}, nil) || err == io.EOF {
				return
			}
			text, number = text[:0], number+1
		}
	}
}

// A lineCounter gives a reader of trees or columns no more than a line at a time, and so knows where each starts.
type lineCounter struct {
	in      *bufio.Reader
	pending []byte
	err     error
	// line is the one being read, and first the first since take that was neither blank nor a comment.
	line, first int
	midLine     bool
	// size counts the bytes from first on.
	size int
}

func newLineCounter(r io.Reader) *lineCounter { return &lineCounter{in: bufio.NewReader(r)} }

func (c *lineCounter) Read(p []byte) (int, error) {
	if len(c.pending) == 0 && c.err == nil {
		c.fill()
	}
	n := copy(p, c.pending)
	if c.pending = c.pending[n:]; n > 0 {
		return n, nil
	}
	return 0, c.err
}

func (c *lineCounter) fill() {
	c.pending, c.err = c.in.ReadSlice('\n')
	if !c.midLine && len(c.pending) > 0 {
		c.line++
		text := bytes.TrimSpace(c.pending)
		if c.first == 0 && len(text) > 0 && text[0] != '#' && !bytes.HasPrefix(text, []byte("*x*")) {
			c.first, c.size = c.line, 0
		}
	}
	if c.midLine = errors.Is(c.err, bufio.ErrBufferFull); c.midLine {
		c.err = nil
	}
	if c.size += len(c.pending); c.size > longestStretch {
		c.pending, c.err = nil, endless(c.take(), "tree or block", longestStretch)
	}
}

// take returns the line on which the item just read started.
func (c *lineCounter) take() int {
	first := cmp.Or(c.first, c.line)
	c.first, c.size = 0, 0
	return first
}
