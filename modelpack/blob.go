package modelpack

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/huff0"
	"github.com/vmihailenco/msgpack/v5"

	"github.com/lacuna/lacuna/internal/tables"
)

// largestUnpacked is some thirty times the shipped pack.
const largestUnpacked = 256 << 20

// mostDeflation is the best ratio that the deflate format can reach.
const mostDeflation = 1032

// A blob is a table as it is stored.
type blob struct {
	Name     string   `msgpack:"name"`
	Size     uint32   `msgpack:"size"`
	Deflated borrowed `msgpack:"deflated,omitempty"`
	// Blocks, from version 2 on, may take the place of Deflated. Each is Zstandard's Huffman table and four streams.
	Blocks []borrowed `msgpack:"blocks,omitempty"`
}

// borrowed bytes are decoded as a part of the pack itself, which saves copying all of it.
type borrowed []byte

// DecodeMsgpack needs a decoder that reads a [bytes.Buffer], and a length that has been checked.
func (b *borrowed) DecodeMsgpack(decoder *msgpack.Decoder) error {
	length, err := decoder.DecodeBytesLen()
	*b = decoder.Buffered().(*bytes.Buffer).Next(max(length, 0))
	return err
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

// compress tries each table both ways. Weights have no repeats to find, and Huffman codes alone unpack several times faster.
func compress(set tables.Set) (blobs []blob) {
	for _, table := range set {
		// Nothing here can fail: the level is valid, and the output is in memory.
		var out bytes.Buffer
		w, _ := flate.NewWriter(&out, flate.BestCompression)
		_, _ = w.Write(table.Data)
		_ = w.Close()
		b := blob{Name: table.Name, Size: uint32(len(table.Data))}
		if b.Blocks = encodeBlocks(table.Data); b.Blocks == nil || len(slices.Concat(b.Blocks...)) > out.Len() {
			b.Blocks, b.Deflated = nil, out.Bytes()
		}
		blobs = append(blobs, b)
	}
	return blobs
}

// encodeBlocks returns nil if a block does not suit Huffman codes.
func encodeBlocks(data []byte) (blocks []borrowed) {
	for part := range slices.Chunk(data, blockSize(len(data))) {
		block, _, err := huff0.Compress4X(part, nil)
		if err != nil {
			return nil
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// blockSize cuts a table into the fewest even parts that the coder takes.
func blockSize(size int) int { return size/(size/huff0.BlockSizeMax+1) + 1 }

func decompress(blobs []blob) (set tables.Set, err error) {
	for _, b := range blobs {
		data, err := b.unpack()
		if err != nil {
			return nil, fmt.Errorf("table %q: %w", b.Name, err)
		}
		set.PutBytes(b.Name, data)
	}
	return set, nil
}

func (b blob) unpack() ([]byte, error) {
	stored := len(b.Deflated)
	for _, block := range b.Blocks {
		stored += len(block)
	}
	if uint64(b.Size) > mostDeflation*uint64(stored) {
		return nil, errOverlong
	}
	data := make([]byte, b.Size)
	if b.Blocks == nil {
		_, err := io.ReadFull(flate.NewReader(bytes.NewReader(b.Deflated)), data)
		return data, err
	}
	parts := slices.Collect(slices.Chunk(data, blockSize(len(data))))
	if len(parts) != len(b.Blocks) {
		return nil, errors.New("it has the wrong number of blocks")
	}
	for i, part := range parts {
		codes, rest, err := huff0.ReadTable(b.Blocks[i], nil)
		if err == nil {
			_, err = codes.Decoder().Decompress4X(part, rest)
		}
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}
