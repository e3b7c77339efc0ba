package shrink

import "bytes"

const (
	// A segment opens with its memory's number and i32.const, and its address is followed by end.
	segmentOpening, segmentEnd = "\x00\x41", "\x0b"
	// largestMemory is many times the data of any program here.
	largestMemory = 1 << 28
	// The linker ends a segment at every short run of zeros, and gzip does much worse with their addresses than with the zeros.
	shortestGap = 4096
)

// readMemory returns what a data section puts in memory, from address 0.
func readMemory(section []byte) (memory []byte, err error) {
	r := reader{rest: section}
	for count := r.number(); count > 0; count-- {
		opening, address, end, content := string(r.take(2)), int(r.signed()), string(r.take(1)), r.sized()
		if r.failed || opening != segmentOpening || end != segmentEnd || address < 0 || address > largestMemory {
			return nil, errNotGoWasm
		}
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, nil
}

// writeMemory is the reverse of readMemory.
func writeMemory(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, shortestGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, gap)
		segments = appendSigned(append(segments, segmentOpening...), int64(len(memory)-len(rest)))
		segments = appendSized(append(segments, segmentEnd...), content)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}
