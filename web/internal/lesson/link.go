package lesson

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"
)

// EmbedPrefix, before a fragment, asks for the view that fits in an iframe.
const EmbedPrefix = "embed."

// Fragment returns the part of a link after its #: "v2.", a checksum, a dot, and the deflated lesson in base64url.
func (l Lesson) Fragment() string { return pack(l.Encode()) }

func pack(data []byte) string {
	// The level is valid and a bytes.Buffer cannot fail.
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression)
	w.Write(data)
	w.Close()
	body := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	return "v" + strconv.Itoa(version) + "." + checksum(body) + "." + body
}

func checksum(body string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) }

// FromFragment reads what Fragment wrote, in this version or an earlier one. It unpacks no more than MaxBytes.
func FromFragment(fragment string) (Lesson, error) {
	prefix, body, _ := strings.Cut(fragment, ".")
	digits, ok := strings.CutPrefix(prefix, "v")
	number, err := strconv.Atoi(digits)
	switch {
	case !ok || err != nil || number < 1:
		return Lesson{}, ErrForeign
	case number > version:
		return Lesson{}, ErrNewer
	}
	// A link copied out of a message often brings the punctuation after it.
	body = strings.TrimRight(body, ".,;:!?)]>=")
	// Version 1 has no checksum.
	if number > 1 {
		var sum string
		if sum, body, _ = strings.Cut(body, "."); sum != checksum(body) {
			return Lesson{}, ErrDamaged
		}
	} else if strings.Contains(body, ".") {
		return Lesson{}, ErrDamaged
	}
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body))
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), MaxBytes+1))
	if err != nil {
		return Lesson{}, ErrDamaged
	}
	return Decode(data)
}
