// Corpus writes the training files of one source to a folder:
//
//	corpus masc|craft|vectors OUT [LOCAL]
//
// It reads the source from the folder LOCAL, or else downloads it to OUT/published.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/lacuna/lacuna/internal/corpus"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("corpus: ")
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

var errUsage = errors.New("usage: corpus masc|craft|vectors OUT [LOCAL]")

func run(args []string) error {
	if len(args) < 2 || len(args) > 3 {
		return errUsage
	}
	sources := []corpus.Source{corpus.MASC, corpus.CRAFT, corpus.Vectors}
	i := slices.IndexFunc(sources, func(s corpus.Source) bool { return s.Name == args[0] })
	if i < 0 {
		return errUsage
	}
	out := args[1]
	files, err := read(sources[i], out, strings.Join(args[2:], ""))
	if err != nil {
		return err
	}
	for _, file := range files {
		name := filepath.Join(out, filepath.FromSlash(file.Path))
		if !file.Standard() {
			log.Printf("warning: %s differs from the file that the pinned release gives", name)
		}
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := atomic.WriteFile(name, file.Content); err != nil {
			return err
		}
		log.Print("wrote ", name)
	}
	return nil
}

func read(source corpus.Source, out, local string) ([]corpus.File, error) {
	if local != "" {
		return source.Local(local)
	}
	files, err := source.Download(filepath.Join(out, "published", source.Name))
	if err != nil {
		return nil, fmt.Errorf("%w\nTo use a local copy, give make %s=FOLDER", err, strings.ToUpper(source.Name))
	}
	return files, nil
}
