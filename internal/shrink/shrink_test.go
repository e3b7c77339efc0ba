package shrink

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestSegmentsAreJoinedAcrossAllButLongGaps(t *testing.T) {
	const near = "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
	const far = "\x00\x41\x80\x80\x01\x0b\x01d"
	memory, err := readMemory([]byte("\x03" + near + far))
	if got, want := string(writeMemory(memory)), "\x02"+"\x00\x41\x01\x0b\x05ab\x00\x00c"+far; err != nil || got != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestCodeFromAnUnknownReleaseOfGoIsLeftAlone(t *testing.T) {
	program := header + "\x02\x01\x00" + "\x0a\x04code" + "\x0b\x01\x00" + "\x00\x12\x09producersgo1.99.0"
	if got, err := Program([]byte(program)); err != nil || string(got) != program {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Program([]byte(strings.Replace(program, "go1.99.", knownRuntime, 1))); err == nil {
		t.Error("a program without the runtime's tables was taken")
	}
}

func TestSignedNumbersReadBack(t *testing.T) {
	for _, want := range []int64{0, 63, 64, -64, -65, 1 << 31, math.MaxInt64, math.MinInt64} {
		if r := (reader{rest: appendSigned(nil, want)}); r.signed() != want || r.failed || len(r.rest) > 0 {
			t.Errorf("%d does not read back", want)
		}
	}
}

func TestValuesReadBack(t *testing.T) {
	for _, want := range [][]int32{{-1, -1, 3}, {0, 40, 40, 0}, slices.Repeat([]int32{7}, 300)} {
		if got := readValues(append([]byte{0}, writeValues(want)...), 1); len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
