// Earlier builds a commit's site and probe in that commit's own way. The benchmark copies this file into its checkout,
// so it may use only what package site has had since the first release.
//
// It reads a script to add to the site from standard input, and writes site/, probe.wasm and wasm_exec.js into build/earlier.
package main

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/lacuna/lacuna/internal/site"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	script, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	sources, err := site.Compile(".", filepath.Join("build", "wasm"))
	if err != nil {
		return err
	}
	probe, err := site.Program(".", "./internal/cmd/bench/probe", filepath.Join("build", "wasm", "probe.wasm"))
	if err != nil {
		return err
	}
	built := site.Files{"probe.wasm": probe, "wasm_exec.js": sources.Runtime}
	sources.Runtime = slices.Concat(sources.Runtime, script)
	files, err := sources.Assemble()
	if err != nil {
		return err
	}
	for path, content := range files {
		built["site/"+path] = content
	}
	out := filepath.Join("build", "earlier")
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	return built.Write(out)
}
