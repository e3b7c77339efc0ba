package shrink

import "encoding/binary"

// A reader takes WebAssembly's encodings off the front of its bytes. Past their end it gives zeros, and has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) take(length int) (taken []byte) {
	if length < 0 || length > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:length:length], r.rest[length:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *reader) signed() (value int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return value | int64(int8(b<<1)>>1)<<shift
		}
		value |= int64(b&0x7f) << shift
	}
}

// sized takes bytes that follow their length.
func (r *reader) sized() []byte { return r.take(r.number()) }

// skipLocals passes over the declarations at the start of a function's body.
func (r *reader) skipLocals() {
	for kinds := r.number(); kinds > 0 && !r.failed; kinds-- {
		r.number()
		r.byte()
	}
}

func appendNumber(to []byte, value int) []byte { return binary.AppendUvarint(to, uint64(value)) }

func appendSigned(to []byte, value int64) []byte {
	for value < -64 || value >= 64 {
		to, value = append(to, byte(value)|0x80), value>>7
	}
	return append(to, byte(value)&0x7f)
}

func appendSized(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
