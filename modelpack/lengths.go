package modelpack

import (
	"bytes"
	"errors"
	"io"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

var errOverlong = errors.New("it claims more data than the file holds")

// checkLengths refuses a msgpack value that claims more items or bytes than data can hold.
// The decoder would set memory aside for them before it found them missing.
func checkLengths(data []byte) error {
	rest := bytes.NewReader(data)
	decoder := msgpack.NewDecoder(rest)
	for owed := 1; owed > 0; owed-- {
		items, size, err := nextLength(decoder)
		if err != nil {
			return err
		}
		// An item takes at least a byte.
		if owed += items; items < 0 || size < 0 || size > rest.Len() || owed-1 > rest.Len()-size {
			return errOverlong
		}
		if _, err := rest.Seek(int64(size), io.SeekCurrent); err != nil {
			return err
		}
	}
	return nil
}

// nextLength reads the start of a value, and gives the number of values or bytes that make up the rest of it.
func nextLength(decoder *msgpack.Decoder) (items, size int, err error) {
	code, err := decoder.PeekCode()
	switch {
	case err != nil:
	case msgpcode.IsFixedArray(code) || code == msgpcode.Array16 || code == msgpcode.Array32:
		items, err = decoder.DecodeArrayLen()
	case msgpcode.IsFixedMap(code) || code == msgpcode.Map16 || code == msgpcode.Map32:
		items, err = decoder.DecodeMapLen()
		items *= 2
	case msgpcode.IsString(code) || msgpcode.IsBin(code):
		size, err = decoder.DecodeBytesLen()
	case msgpcode.IsExt(code):
		_, size, err = decoder.DecodeExtHeader()
	default:
		err = decoder.Skip()
	}
	return items, size, err
}
