package modelpack

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"testing"
)

func TestALengthThatTheFileCannotHoldIsRefused(t *testing.T) {
	const huge = "\xff\xff\xff\xff"
	for name, content := range map[string]string{
		"array":  "\x81\xa6parser\xdd" + huge,
		"map":    "\xdf" + huge,
		"string": "\x81\xa6record\x81\xa4name\xdb" + huge,
		"list":   "\x81\xa6record\x81\xa4data\xdd" + huge,
		"blob":   "\x81\xa6parser\x91\x81\xa8deflated\xc6" + huge,
		"table":  "\x81\xa6parser\x91\x82\xa4size\xce\x0f\x00\x00\x00\xa8deflated\xc4\x01\x00",
	} {
		pack := binary.BigEndian.AppendUint32([]byte("\x94\xab"+magic+"\x01\xce"), crc32.ChecksumIEEE([]byte(content)))
		if _, err := Read(append(pack, content...)); !errors.Is(err, errOverlong) {
			t.Errorf("a huge %s gave %v", name, err)
		}
	}
	if _, err := Read([]byte("\x94\xdb" + huge)); err == nil || err.Error() != "this is not a Lacuna model pack" {
		t.Errorf("a huge name gave %v", err)
	}
}
