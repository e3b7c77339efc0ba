package corpus

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// VectorWords is how many word vectors are kept. Rarer words hardly occur in the treebanks.
const VectorWords = 120_000

// WriteVectors turns the JSON of the wink-embeddings package into GloVe's own text: a word and its
// numbers on each line, for the limit commonest words. It holds one vector in memory at a time.
func WriteVectors(w io.Writer, r io.Reader, limit int) error {
	decoder := json.NewDecoder(r)
	if err := openObject(decoder); err != nil {
		return err
	}
	dimensions := 0
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		switch key {
		case "vectors":
			if dimensions <= 0 {
				return errors.New(`no "dimensions" before "vectors"`)
			}
			return copyVectors(w, decoder, dimensions, limit)
		case "dimensions":
			err = decoder.Decode(&dimensions)
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	return errors.New(`no "vectors" in the JSON`)
}

func copyVectors(w io.Writer, decoder *json.Decoder, dimensions, limit int) error {
	if err := openObject(decoder); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	var array json.RawMessage
	for range limit {
		key, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		} else if err != nil {
			return err
		}
		word, ok := key.(string)
		if !ok {
			break
		}
		if err := decoder.Decode(&array); err != nil {
			return fmt.Errorf("vector of %q: %w", word, err)
		}
		// The package appends each vector's length and rank to its numbers.
		numbers := bytes.FieldsFunc(array, func(r rune) bool { return r == ',' || r == '[' || r == ']' || unicode.IsSpace(r) })
		if len(numbers) < dimensions {
			return fmt.Errorf("vector of %q has %d numbers, not %d", word, len(numbers), dimensions)
		}
		if word == "" || strings.ContainsFunc(word, unicode.IsSpace) {
			continue
		}
		if _, err := fmt.Fprintf(out, "%s %s\n", word, bytes.Join(numbers[:dimensions], []byte(" "))); err != nil {
			return err
		}
	}
	return out.Flush()
}

func openObject(decoder *json.Decoder) error {
	token, err := decoder.Token()
	if err == nil && token != json.Delim('{') {
		return fmt.Errorf("expected a JSON object, found %v", token)
	}
	return err
}
