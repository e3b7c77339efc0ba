package site

import "testing"

func TestSegmentsAreJoinedWithZerosBetweenThem(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x01\x02hi"
	program := header + other + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c" + other
	const want = header + other + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + other
	if got, err := joinSegments([]byte(program)); err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinSegments([]byte(program[:20])); err == nil {
		t.Error("a program that is cut short was taken")
	}
}
