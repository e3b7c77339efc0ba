package syntax

import (
	"bufio"
	"io"
	"unicode"
	"unicode/utf8"
)

const (
	eof           = -1
	byteOrderMark = '\ufeff'
	noBreakSpace  = '\u00a0'
)

// A scanner reads characters and knows where it stands. It gives every line ending as one '\n'.
// It reads no further than it is asked to look, so a sentence is delivered before the next one arrives.
type scanner struct {
	in *bufio.Reader
	position
	ahead   rune
	peeked  bool
	afterCR bool
	buffer  []byte
	// err is a failure of the reader, which ends the input early.
	err error
}

func newScanner(r io.Reader) *scanner {
	return &scanner{in: bufio.NewReader(r), position: position{1, 1}}
}

func (s *scanner) peek() rune {
	for !s.peeked {
		r, _, err := s.in.ReadRune()
		if err != nil {
			r = eof
			if err != io.EOF {
				s.err = err
			}
		}
		s.peeked = r != byteOrderMark && !(r == '\n' && s.afterCR)
		s.afterCR = r == '\r'
		if r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029' {
			r = '\n'
		}
		s.ahead = r
	}
	return s.ahead
}

func (s *scanner) next() rune {
	r := s.peek()
	switch r {
	case eof:
		return r
	case '\n':
		s.position = position{s.line + 1, 1}
	default:
		s.column++
	}
	s.peeked = false
	return r
}

func (s *scanner) skip(while func(rune) bool) {
	for s.peek() != eof && while(s.peek()) {
		s.next()
	}
}

func (s *scanner) take(while func(rune) bool) string {
	s.buffer = s.buffer[:0]
	for s.peek() != eof && while(s.peek()) {
		s.buffer = utf8.AppendRune(s.buffer, s.next())
	}
	return string(s.buffer)
}

// cause prefers the reader's failure to the mistake that the truncated input then seems to hold.
func (s *scanner) cause(err error) error {
	if s.err != nil {
		return s.err
	}
	return err
}

// isSpace includes the zero-width space and the end-of-file mark of DOS, which pasted and old files carry.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\x1a' }

func notSpace(r rune) bool { return !isSpace(r) }

func inLine(r rune) bool { return r != '\n' }
