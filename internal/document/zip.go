package document

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
)

// Package archive/zip would add 120 KB to the page's download, and a .docx needs little of it.
const (
	zipSignature   = "PK\x03\x04"
	entrySignature = "PK\x01\x02"
	endSignature   = "PK\x05\x06"
)

// A part is a file in a ZIP archive.
type part struct {
	deflated bool
	checksum uint32
	stored   []byte
}

// A record reads the little-endian fields of a ZIP structure. What lies past its end reads as nothing, or zero.
type record []byte

func (r record) cut(at, length uint64) record {
	end := uint64(len(r))
	return r[min(at, end):min(at+length, end)]
}

func (r record) from(at uint64) record { return r.cut(at, uint64(len(r))) }

func (r record) number(at, length uint64) uint64 {
	var field [8]byte
	copy(field[:], r.cut(at, length))
	return binary.LittleEndian.Uint64(field[:])
}

// listParts reads the central directory.
func listParts(archive record) (map[string]part, error) {
	end := bytes.LastIndex(archive, []byte(endSignature))
	if end < 0 {
		return nil, errors.New("it has no directory")
	}
	parts := map[string]part{}
	for entry := archive.from(archive[end:].number(16, 4)); bytes.HasPrefix(entry, []byte(entrySignature)); {
		name, local := entry.cut(46, entry.number(28, 2)), archive.from(entry.number(42, 4))
		parts[string(name)] = part{
			deflated: entry.number(10, 2) != 0,
			checksum: uint32(entry.number(16, 4)),
			stored:   local.cut(30+local.number(26, 2)+local.number(28, 2), entry.number(20, 4)),
		}
		entry = entry.from(46 + entry.number(28, 2) + entry.number(30, 2) + entry.number(32, 2))
	}
	return parts, nil
}

// unpack refuses a part of more than largestDocx bytes.
func (p part) unpack() ([]byte, error) {
	var r io.Reader = bytes.NewReader(p.stored)
	if p.deflated {
		r = flate.NewReader(r)
	}
	content, err := io.ReadAll(io.LimitReader(r, largestDocx+1))
	switch {
	case len(content) > largestDocx:
		return nil, errDocxTooLarge
	case err != nil:
		return nil, damaged(err)
	case crc32.ChecksumIEEE(content) != p.checksum:
		return nil, damaged(errors.New("its checksum does not match"))
	}
	return content, nil
}
