package main

import (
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

// measureSizes runs gzip itself at its default level. Hosts use its algorithm; compress/gzip gives about 3% more.
func measureSizes(files site.Files) (sizes []fileSize, err error) {
	late := []string{files.Asset("engine.wasm"), files.Asset("worker.js"), "sw.js", "LICENSE.txt", "NOTICE.txt"}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		zipped, _, err := execute([]string{"gzip"}, 1, string(files[path]))
		if err != nil {
			return nil, err
		}
		sizes = append(sizes, fileSize{path, len(files[path]), len(zipped), !slices.Contains(late, path)})
	}
	return sizes, nil
}

func sizeTargets(sizes []fileSize) []target {
	var whole, early int
	for _, size := range sizes {
		whole += size.gzipped
		if size.early {
			early += size.gzipped
		}
	}
	return []target{
		{"whole site, gzipped", megabytes(whole), atMost, 7.5, " MB"},
		{"needed before one can type, gzipped", megabytes(early), atMost, 1.7, " MB"},
	}
}
