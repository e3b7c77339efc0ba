// Package tables turns a trained stage into a few named blobs and back.
// Blobs load hundreds of times faster in WebAssembly than many small msgpack values do.
package tables

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
)

// A Table is a named blob.
type Table struct {
	Name string
	Data []byte
}

// A Set is all that one stage has learned.
type Set []Table

// PutBytes adds data as it is.
func (s *Set) PutBytes(name string, data []byte) { *s = append(*s, Table{name, data}) }

// PutInts adds values as signed varints.
func (s *Set) PutInts(name string, values []int32) {
	var data []byte
	for _, v := range values {
		data = binary.AppendVarint(data, int64(v))
	}
	s.PutBytes(name, data)
}

// PutFloats adds values exactly, as little-endian float32.
func (s *Set) PutFloats(name string, values []float32) {
	data := make([]byte, 0, 4*len(values))
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
	}
	s.PutBytes(name, data)
}

// PutStrings adds values, each ended by a line feed. None may contain one.
func (s *Set) PutStrings(name string, values []string) {
	var data []byte
	for _, v := range values {
		data = append(append(data, v...), '\n')
	}
	s.PutBytes(name, data)
}

// A Reader takes tables out of a Set and keeps the first error, so that a loader checks once.
type Reader struct {
	set Set
	err error
}

// NewReader returns a Reader of set.
func NewReader(set Set) *Reader { return &Reader{set: set} }

// Err returns the first error met.
func (r *Reader) Err() error { return r.err }

// Require records that the named table is damaged unless ok, and reports whether all is still well.
func (r *Reader) Require(name string, ok bool) bool {
	if !ok && r.err == nil {
		r.err = fmt.Errorf("table %q is missing or damaged", name)
	}
	return r.err == nil
}

// Bytes returns what PutBytes stored.
func (r *Reader) Bytes(name string) []byte {
	for _, table := range r.set {
		if table.Name == name {
			return table.Data
		}
	}
	r.Require(name, false)
	return nil
}

// Ints returns what PutInts stored.
func (r *Reader) Ints(name string) []int32 {
	var values []int32
	for data := r.Bytes(name); len(data) > 0; {
		v, size := binary.Varint(data)
		if !r.Require(name, size > 0 && v == int64(int32(v))) {
			return nil
		}
		values, data = append(values, int32(v)), data[size:]
	}
	return values
}

// Floats returns what PutFloats stored. It refuses NaN and the infinities.
func (r *Reader) Floats(name string) []float32 {
	data := r.Bytes(name)
	if !r.Require(name, len(data)%4 == 0) {
		return nil
	}
	values := make([]float32, len(data)/4)
	for i := range values {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
		if !r.Require(name, values[i]-values[i] == 0) {
			return nil
		}
	}
	return values
}

// Strings returns what PutStrings stored.
func (r *Reader) Strings(name string) []string {
	values := strings.Split(string(r.Bytes(name)), "\n")
	last := len(values) - 1
	r.Require(name, values[last] == "")
	return values[:last]
}
