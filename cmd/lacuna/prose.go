package main

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	// window is how many bytes of one paragraph are gathered before they are split, which keeps memory flat.
	window = 32 << 10
	// unsettled is how many sentences at the end of a window wait for the text after them, which may move their ends.
	unsettled = 4
)

// readProse yields the sentences of running text a paragraph at a time, or a window at a time in a long paragraph.
func readProse(split func(string) []syntax.Sentence) reader {
	return func(r io.Reader) iter.Seq2[input, error] {
		return func(yield func(input, error) bool) {
			p := prose{split: split, line: 1, yield: yield}
			p.read(bufio.NewReader(r))
		}
	}
}

type prose struct {
	split   func(string) []syntax.Sentence
	pending []byte
	// line is where pending starts.
	line  int
	yield func(input, error) bool
}

func (p *prose) read(lines *bufio.Reader) {
	limit, wholeLine := window, true
	for {
		piece, err := lines.ReadSlice('\n')
		p.pending = append(p.pending, piece...)
		switch {
		case err == io.EOF:
			p.release(0)
			return
		case err != nil && err != bufio.ErrBufferFull:
			if p.release(1) {
				p.yield(input{}, err)
			}
			return
		case err == nil && wholeLine && len(bytes.TrimSpace(piece)) == 0:
			if limit = window; !p.release(0) {
				return
			}
		case len(p.pending) >= limit:
			if !p.release(unsettled) || len(p.pending) > longestStretch && !p.release(1) {
				return
			}
			if len(p.pending) > longestStretch {
				blank := len(p.pending) - len(bytes.TrimLeft(p.pending, " \t\n"))
				p.yield(input{}, endless(p.line+bytes.Count(p.pending[:blank], []byte("\n")), "paragraph", longestStretch))
				return
			}
			// Doubling keeps the time linear in text that never ends a sentence.
			limit = min(max(window, 2*len(p.pending)), longestStretch+1)
		}
		wholeLine = err == nil
	}
}

// release yields all but the last few sentences of the pending text, and reports whether more are wanted.
func (p *prose) release(held int) bool {
	rest := string(p.pending)
	advance := func(n int) {
		p.line += strings.Count(rest[:n], "\n")
		rest = rest[n:]
	}
	sentences := p.split(rest)
	for _, s := range sentences[:max(len(sentences)-held, 0)] {
		advance(strings.Index(rest, s.Text))
		if !p.yield(input{Sentence: s, line: p.line}, nil) {
			return false
		}
		advance(len(s.Text))
	}
	if held == 0 {
		advance(len(rest))
	}
	p.pending = append(p.pending[:0], rest...)
	return true
}
