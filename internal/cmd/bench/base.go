package main

import (
	"archive/zip"
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/lacuna/lacuna/internal/site"
)

//go:embed earlier/main.go
var earlierSource []byte

// baseFigures compare the working tree with an earlier commit.
type baseFigures struct{ now, then baseTimes }

// baseTimes are medians in milliseconds.
type baseTimes struct{ pipeline, secondVisit float64 }

func (b bench) measureBase(chromium context.Context, now release) (*baseFigures, error) {
	log.Print("against ", b.base)
	then, err := b.buildBase()
	if err != nil {
		return nil, fmt.Errorf("building %s: %w", b.base, err)
	}
	// The two take turns, so that a busy spell on the host does not fall on one of them alone.
	var pipelines, visits [2][]float64
	for round := range b.repeats {
		for i, r := range []release{now, then} {
			err := inTab(chromium, r.site, func(tab context.Context, url string) error {
				_, second, err := visitTwice(tab, url)
				visits[i] = append(visits[i], second)
				return err
			})
			if err != nil {
				return nil, err
			}
			if round < b.longRepeats {
				result, err := b.probeWasm(chromium, r, 1)
				if err != nil {
					return nil, err
				}
				pipelines[i] = append(pipelines[i], milliseconds(result.Total))
			}
		}
	}
	medians := func(i int) baseTimes { return baseTimes{percentile(pipelines[i], 50), percentile(visits[i], 50)} }
	return &baseFigures{now: medians(0), then: medians(1)}, nil
}

func (b bench) buildBase() (r release, err error) {
	checkout, err := b.checkOutBase()
	if err != nil {
		return r, err
	}
	const builder = "./internal/cmd/bench/earlier"
	if err := (site.Files{builder + "/main.go": earlierSource}).Write(checkout); err != nil {
		return r, err
	}
	if _, err := runIn(checkout, pageScript, "go", "run", "-buildvcs=false", builder); err != nil {
		return r, err
	}
	built := os.DirFS(filepath.Join(checkout, "build", "earlier"))
	var errs [3]error
	r.site = site.Files{}
	r.runtime, errs[0] = fs.ReadFile(built, "wasm_exec.js")
	r.probe, errs[1] = fs.ReadFile(built, "probe.wasm")
	errs[2] = fs.WalkDir(built, "site", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			r.site[strings.TrimPrefix(path, "site/")], err = fs.ReadFile(built, path)
		}
		return err
	})
	return r, errors.Join(errs[:]...)
}

// checkOutBase returns a folder with the commit's files. It is kept, so that the next run need not link them again.
func (b bench) checkOutBase() (string, error) {
	hash, err := runIn(b.root, nil, "git", "rev-parse", "--verify", "--end-of-options", b.base+"^{commit}")
	if err != nil {
		return "", err
	}
	commit := string(bytes.TrimSpace(hash))
	checkout := filepath.Join(b.work, commit)
	if _, err := os.Stat(checkout); err == nil {
		return checkout, nil
	}
	archive, err := runIn(b.root, nil, "git", "archive", "--format=zip", "-0", commit)
	if err != nil {
		return "", err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return "", err
	}
	partial := checkout + ".partial"
	if err := errors.Join(os.RemoveAll(partial), os.CopyFS(partial, files)); err != nil {
		return "", err
	}
	return checkout, os.Rename(partial, checkout)
}

func runIn(dir string, input []byte, args ...string) ([]byte, error) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, bytes.NewReader(input), os.Stderr
	return cmd.Output()
}
