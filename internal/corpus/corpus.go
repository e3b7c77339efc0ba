// Package corpus makes the training files from the published corpora and word vectors.
// Start from [MASC], [CRAFT] and [Vectors].
package corpus

import (
	"bytes"
	"crypto/sha256"
	"fmt"
)

// A Source is one published resource.
type Source struct {
	// Name is the folder that its download goes to.
	Name string
	// Local makes the files from a copy in a folder.
	Local func(folder string) ([]File, error)
	// Download makes them from the pinned release, which it keeps in a folder for the next time.
	Download func(folder string) ([]File, error)
}

// A File is one input of lacuna train.
type File struct {
	// Path is relative, with forward slashes.
	Path    string
	Content *bytes.Buffer
}

// checksums are the SHA-256 of the files that the pinned releases give.
var checksums = map[string]string{
	"masc/train.mrg":  "fc9670340bf0f5b8fdbc5e394104a3e0f5a4654c841705f5626d439ca810fad9",
	"masc/dev.mrg":    "7b43c9f503ca16701f7ea5de714c38fe8f6b08a821098b48630c7dd48f8ba3c3",
	"masc/test.mrg":   "62607fbf132c58afe20cc2d6cc4af28234513971bf0322fa448e39bf112b9edd",
	"craft/train.mrg": "ea8a774ab55190767c8c041490057787b86b60c2107ff08f36ad894c51522d30",
	"glove.txt":       "1f05010719cbda5c64f7c7dbec77d4acbe1f5fa4a7a4fa709284baaa509c37cb",
}

// Standard reports whether f is, byte for byte, the file that the shipped pack and its figures rest on.
func (f File) Standard() bool {
	return fmt.Sprintf("%x", sha256.Sum256(f.Content.Bytes())) == checksums[f.Path]
}
