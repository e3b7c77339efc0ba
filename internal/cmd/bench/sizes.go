package main

import (
	"bytes"
	"compress/gzip"
	"maps"
	"slices"

	"github.com/lacuna/lacuna/internal/site"
)

type fileSize struct {
	path         string
	raw, gzipped int
	// early marks what must arrive before the page responds to typing.
	early bool
}

// measureSizes compresses at gzip's default level, as a host does on the fly.
func measureSizes(files site.Files) []fileSize {
	late := []string{files.Asset("engine.wasm"), files.Asset("worker.js"), "sw.js", "LICENSE.txt", "NOTICE.txt"}
	var sizes []fileSize
	for _, path := range slices.Sorted(maps.Keys(files)) {
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		w.Write(files[path]) // Writing to memory cannot fail.
		w.Close()
		sizes = append(sizes, fileSize{path, len(files[path]), zipped.Len(), !slices.Contains(late, path)})
	}
	return sizes
}
