package syntax

import (
	"bufio"
	"io"
	"strings"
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

// scanAt scans a stretch of text that was taken from the given place.
func scanAt(text string, start position) *scanner {
	return &scanner{in: bufio.NewReaderSize(strings.NewReader(text), 16), position: start}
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

// at reports whether the input goes on with text, which is ASCII. It looks no further than the first difference.
func (s *scanner) at(text string) bool {
	if s.peek() != rune(text[0]) {
		return false
	}
	for n := 1; n < len(text); n++ {
		if rest, _ := s.in.Peek(n); string(rest) != text[1:n+1] {
			return false
		}
	}
	return true
}

// accept skips text if the input goes on with it.
func (s *scanner) accept(text string) bool {
	found := s.at(text)
	for i := 0; found && i < len(text); i++ {
		s.next()
	}
	return found
}

// through takes the input up to end and skips that too. It reports whether end was found.
func (s *scanner) through(end string) (string, bool) {
	text := s.take(func(rune) bool { return !s.at(end) })
	return text, s.accept(end)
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
