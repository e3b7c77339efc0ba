package modelpack

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"slices"

	"github.com/lacuna/lacuna/internal/tables"
)

// largestUnpacked is some thirty times the shipped pack.
const largestUnpacked = 256 << 20

// mostDeflation is the best ratio that the deflate format can reach.
const mostDeflation = 1032

// A blob is a table as it is stored.
type blob struct {
	Name     string `msgpack:"name"`
	Size     uint32 `msgpack:"size"`
	Deflated []byte `msgpack:"deflated"`
}

func (b *body) checkSize() error {
	var total uint64
	for _, stored := range slices.Concat(b.Parser, b.Clauses, b.Empties) {
		total += uint64(stored.Size)
	}
	if total > largestUnpacked {
		return fmt.Errorf("the model pack would unpack to %d MB, and the limit is %d MB", total>>20, largestUnpacked>>20)
	}
	return nil
}

// deflate tries each table both ways: weights have no repeats to find, and looking for them makes them larger.
func deflate(set tables.Set) (blobs []blob) {
	for _, table := range set {
		b := blob{Name: table.Name, Size: uint32(len(table.Data))}
		for _, level := range []int{flate.HuffmanOnly, flate.BestCompression} {
			// Nothing here can fail: the levels are valid, and the output is in memory.
			var out bytes.Buffer
			w, _ := flate.NewWriter(&out, level)
			_, _ = w.Write(table.Data)
			_ = w.Close()
			if b.Deflated == nil || out.Len() < len(b.Deflated) {
				b.Deflated = out.Bytes()
			}
		}
		blobs = append(blobs, b)
	}
	return blobs
}

func inflate(blobs []blob) (set tables.Set, err error) {
	for _, b := range blobs {
		if uint64(b.Size) > mostDeflation*uint64(len(b.Deflated)) {
			return nil, fmt.Errorf("table %q: %w", b.Name, errOverlong)
		}
		data := make([]byte, b.Size)
		if _, err := io.ReadFull(flate.NewReader(bytes.NewReader(b.Deflated)), data); err != nil {
			return nil, fmt.Errorf("table %q: %w", b.Name, err)
		}
		set.PutBytes(b.Name, data)
	}
	return set, nil
}
