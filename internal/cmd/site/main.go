// Site writes the whole static site to dist/site, in place of the last one.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/lacuna/lacuna/internal/site"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	root, err := site.Root()
	if err != nil {
		return err
	}
	sources, err := site.Compile(root, filepath.Join(root, "build", "wasm"))
	if err != nil {
		return err
	}
	files, err := sources.Assemble()
	if err != nil {
		return err
	}
	dir := filepath.Join(root, "dist", "site")
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return files.Write(dir)
}
