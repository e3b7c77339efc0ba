package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeader  = 8
	dataSection = 11
	// A segment opens with its memory's number and i32.const, and its address is followed by end.
	segmentOpening, segmentEnd = "\x00\x41", "\x0b"
)

var errNotGoWasm = errors.New("the program is not WebAssembly as Go's linker writes it")

// joinSegments gives a program's data as one segment. The linker cuts it at every short run of zeros, into nearly
// a hundred thousand, and gzip does much worse with their addresses than with the zeros.
func joinSegments(program []byte) ([]byte, error) {
	r := wasmReader{rest: program}
	joined := slices.Clone(r.take(wasmHeader))
	for len(r.rest) > 0 {
		id := r.take(1)[0]
		section := r.take(r.number())
		if id == dataSection {
			data := wasmReader{rest: section}
			section, r.failed = data.oneSegment(), r.failed || data.failed
		}
		joined = append(binary.AppendUvarint(append(joined, id), uint64(len(section))), section...)
	}
	if r.failed {
		return nil, errNotGoWasm
	}
	return joined, nil
}

// oneSegment reads a data section, and returns one that fills memory alike from address 0.
func (r *wasmReader) oneSegment() []byte {
	var memory []byte
	for count := r.number(); count > 0 && !r.failed; count-- {
		// An address is signed, which for one that is not negative reads the same.
		opening, address, end := string(r.take(2)), r.number(), string(r.take(1))
		if opening != segmentOpening || end != segmentEnd {
			r.failed = true
			break
		}
		content := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return append(binary.AppendUvarint([]byte("\x01"+segmentOpening+"\x00"+segmentEnd), uint64(len(memory))), memory...)
}

type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) take(length int) (taken []byte) {
	if length > len(r.rest) {
		r.rest, r.failed = nil, true
		return nil
	}
	taken, r.rest = r.rest[:length], r.rest[length:]
	return taken
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.failed = nil, true
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}
