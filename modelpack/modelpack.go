// Package modelpack reads and writes Lacuna's model packs. Start from [Read].
//
// A pack is one msgpack array: the string "lacuna-pack", the format's version, the CRC-32 of all
// that follows, and a map that holds the record and each stage's tables, every table compressed.
package modelpack

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/lacuna/lacuna/engine"
)

const (
	magic   = "lacuna-pack"
	version = 2
	// fields is the length of the outer array.
	fields = 4
)

// A Pack is a set of trained models and the record of how they were made.
type Pack struct {
	Models engine.Models
	Record Record

	checksum uint32
}

// A Record says where a pack's models come from.
type Record struct {
	Name string `msgpack:"name"`
	// Data has a line for each source of training data, Settings one for each stage,
	// and Credits one for each source's makers and terms.
	Data     []string `msgpack:"data"`
	Settings []string `msgpack:"settings"`
	Credits  []string `msgpack:"credits"`
}

// Checksum identifies the content of a pack that has been read or written, in eight hexadecimal digits.
func (p *Pack) Checksum() string { return fmt.Sprintf("%08x", p.checksum) }

type body struct {
	Record  Record `msgpack:"record"`
	Parser  []blob `msgpack:"parser"`
	Clauses []blob `msgpack:"clauses"`
	Empties []blob `msgpack:"empties"`
}

// Write writes the pack in the current version of the format.
func Write(w io.Writer, p *Pack) error {
	b := body{p.Record, compress(p.Models.Parser), compress(p.Models.Clauses), compress(p.Models.Empties)}
	if err := b.checkSize(); err != nil {
		return err
	}
	content, err := msgpack.Marshal(b)
	if err != nil {
		return err
	}
	p.checksum = crc32.ChecksumIEEE(content)
	encoder := msgpack.NewEncoder(w)
	return errors.Join(encoder.EncodeArrayLen(fields), encoder.EncodeMulti(magic, version, p.checksum, msgpack.RawMessage(content)))
}

// Read reads a pack. It refuses one that is damaged, of a newer version, or larger than 256 MB once unpacked.
func Read(data []byte) (*Pack, error) {
	rest := bytes.NewBuffer(data)
	decoder := msgpack.NewDecoder(rest)
	decoder.DisallowUnknownFields(true)
	checksum, err := readHeader(decoder)
	if err != nil {
		return nil, err
	}
	content := rest.Bytes()
	if crc32.ChecksumIEEE(content) != checksum {
		return nil, damaged(errors.New("its checksum does not match; it may have been cut short"))
	}
	if err := checkLengths(content); err != nil {
		return nil, damaged(err)
	}
	var b body
	if err := decoder.Decode(&b); err != nil {
		return nil, damaged(err)
	}
	if err := b.checkSize(); err != nil {
		return nil, err
	}
	p := &Pack{Record: b.Record, checksum: checksum}
	var failures [3]error
	p.Models.Parser, failures[0] = decompress(b.Parser)
	p.Models.Clauses, failures[1] = decompress(b.Clauses)
	p.Models.Empties, failures[2] = decompress(b.Empties)
	if err := errors.Join(failures[:]...); err != nil {
		return nil, damaged(err)
	}
	return p, nil
}

func readHeader(decoder *msgpack.Decoder) (checksum uint32, err error) {
	var length int
	name := make([]byte, len(magic))
	if _, err = decoder.DecodeArrayLen(); err == nil {
		length, err = decoder.DecodeBytesLen()
	}
	if err != nil || length != len(magic) || decoder.ReadFull(name) != nil || string(name) != magic {
		return 0, errors.New("this is not a Lacuna model pack")
	}
	number, err := decoder.DecodeInt()
	switch {
	case err != nil || number < 1:
		return 0, damaged(errors.New("it has no format version"))
	case number > version:
		return 0, fmt.Errorf("the model pack has format version %d, and this Lacuna reads up to version %d: use a newer Lacuna", number, version)
	}
	if checksum, err = decoder.DecodeUint32(); err != nil {
		return 0, damaged(errors.New("it has no checksum"))
	}
	return checksum, nil
}

func damaged(cause error) error { return fmt.Errorf("the model pack is damaged: %w", cause) }
