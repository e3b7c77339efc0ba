package lesson

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"strconv"
	"strings"
)

// EmbedPrefix, before a fragment, asks for the view that fits in an iframe.
const EmbedPrefix = "embed."

// Fragment returns the part of a link after its #: "v1.", then the deflated lesson in base64url.
func (l Lesson) Fragment() string { return pack(l.Encode()) }

func pack(data []byte) string {
	// The level is valid and a bytes.Buffer cannot fail.
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression)
	w.Write(data)
	w.Close()
	return "v" + strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// FromFragment reads what Fragment wrote. It unpacks no more than MaxBytes.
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
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body))
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), MaxBytes+1))
	if err != nil {
		return Lesson{}, ErrDamaged
	}
	return Decode(data)
}
