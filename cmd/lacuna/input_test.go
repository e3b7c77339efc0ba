package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/lacuna/lacuna/engine"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		b = order.AppendUint16(b, unit)
	}
	return string(b)
}

func TestDecode(t *testing.T) {
	const want, saved = "é\n\n😀\nb\n", "\ufeffé\r\n\r😀\nb\r\n"
	for _, file := range []string{want, saved, inUTF16(binary.LittleEndian, saved), inUTF16(binary.BigEndian, saved)} {
		if got, err := io.ReadAll(iotest.OneByteReader(decode(iotest.OneByteReader(strings.NewReader(file))))); err != nil || string(got) != want {
			t.Errorf("%q gave %q, %v", file, got, err)
		}
	}
}

func TestDecodeNamesTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"a\r\né\x92s":                      "line 2, column 2: this is not UTF-8",
		"\ufeffa\xe9":                      "line 1, column 2: this is not UTF-8",
		inUTF16(binary.LittleEndian, "ab"): "line 1, column 2: this is a NUL byte; the file may be UTF-16 without a byte-order mark",
		"\xff\xfe\x00\x00a\x00\x00\x00":    "line 1, column 1: this is a NUL byte",
		"a \x1b[32mb":                      "line 1, column 3: this is an escape character",
	} {
		if _, err := io.ReadAll(decode(strings.NewReader(file))); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", file, err, want)
		}
	}
}

func TestProseIsSplitAsAWholeThoughReadInWindows(t *testing.T) {
	for _, between := range []string{" ", "\n", "\n\n"} {
		var b strings.Builder
		for i := 0; b.Len() < 3*window; i++ {
			fmt.Fprintf(&b, "“Is it %d?” asked Dr. Zoë Lee.%s", i, between)
		}
		text := strings.NewReader(b.String())
		want, i := engine.Split(b.String()), 0
		for in, err := range readProse(text) {
			if i == 0 && text.Len() == 0 {
				t.Errorf("with %q, all was read before the first sentence came", between)
			}
			if line := 1 + i*strings.Count(between, "\n"); err != nil || in.Text != want[i].Text || in.line != line {
				t.Fatalf("got %q on line %d, %v; want %q on line %d", in.Text, in.line, err, want[i].Text, line)
			}
			i++
		}
		if i != len(want) {
			t.Errorf("with %q, got %d sentences, want %d", between, i, len(want))
		}
	}
}
