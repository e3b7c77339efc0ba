package document

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/lacuna/lacuna/engine/syntax"
)

const byteOrderMark = '\ufeff'

// Decode reads UTF-8, or UTF-16 with a byte-order mark, as UTF-8 whose lines end in \n.
// Other bytes end the input with a [*syntax.Error].
func Decode(r io.Reader) io.Reader {
	d := &decoder{in: bufio.NewReader(r), line: 1, column: 1}
	d.order = utf16Order(Head(d.in))
	return d
}

// utf16Order is nil unless head starts with the byte-order mark of UTF-16.
func utf16Order(head []byte) binary.ByteOrder {
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(head) >= 2 && order.Uint16(head) == byteOrderMark {
			return order
		}
	}
	return nil
}

type decoder struct {
	in *bufio.Reader
	// order is nil for UTF-8.
	order        binary.ByteOrder
	line, column int
	afterCR      bool
	// ready is text that has been decoded, and err what follows it.
	ready []byte
	err   error
}

func (d *decoder) Read(p []byte) (int, error) {
	for d.err == nil && len(d.ready) < len(p) && (len(d.ready) == 0 || d.in.Buffered() > 0) {
		d.err = d.step()
	}
	n := copy(p, d.ready)
	if d.ready = append(d.ready[:0], d.ready[n:]...); n > 0 {
		return n, nil
	}
	return 0, d.err
}

// step decodes one character.
func (d *decoder) step() error {
	r, err := d.next()
	afterCR := d.afterCR
	d.afterCR = r == '\r'
	switch {
	case err != nil:
		return err
	case r == 0:
		return d.mistake("this is a NUL byte; the file may be UTF-16 without a byte-order mark, UTF-32, or not text at all: save it as plain text in UTF-8")
	case r == '\x1b':
		return d.mistake("this is an escape character, as a terminal's colour codes have: save the text without them")
	case r == '\n' && afterCR, r == byteOrderMark && d.line == 1 && d.column == 1:
		return nil
	case r == '\n' || r == '\r':
		r, d.line, d.column = '\n', d.line+1, 0
	}
	d.column++
	d.ready = utf8.AppendRune(d.ready, r)
	return nil
}

func (d *decoder) next() (rune, error) {
	if d.order != nil {
		return d.nextOfUTF16()
	}
	r, size, err := d.in.ReadRune()
	if r == utf8.RuneError && size == 1 {
		return 0, d.mistake("this is not UTF-8; the file may be in an older encoding such as Windows-1252, or not text at all: save it as plain text in UTF-8")
	}
	return r, err
}

func (d *decoder) nextOfUTF16() (rune, error) {
	r, err := d.unit()
	whole := !errors.Is(err, io.ErrUnexpectedEOF)
	if err == nil && utf16.IsSurrogate(r) {
		second, _ := d.unit()
		r = utf16.DecodeRune(r, second)
		whole = r != utf8.RuneError
	}
	if !whole {
		return 0, d.mistake("this is half a character of UTF-16; the file may have been cut short: save or copy it again")
	}
	return r, err
}

func (d *decoder) unit() (rune, error) {
	var unit [2]byte
	_, err := io.ReadFull(d.in, unit[:])
	return rune(d.order.Uint16(unit[:])), err
}

func (d *decoder) mistake(reason string) error {
	return &syntax.Error{Line: d.line, Column: d.column, Reason: reason}
}
