package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/lacuna/lacuna/internal/document"
)

// stdinName stands for standard input among the names of files.
const stdinName = "-"

// listFiles replaces each folder by the files in and below it, in byte order of their names at each level.
// It passes over hidden files, Word's lock files, links to folders, and output, which would be read for ever.
// A name that cannot be listed stays, so that reading it gives the reason.
func listFiles(names []string, output io.Writer) (files []string) {
	var written fs.FileInfo
	if file, ok := output.(*os.File); ok {
		written, _ = file.Stat()
	}
	for _, name := range names {
		if info, err := os.Stat(name); name == stdinName || err != nil || !info.IsDir() {
			files = append(files, name)
			continue
		}
		// The separator makes the walk enter a link that was named. The callback returns no error but SkipDir.
		root := name + string(filepath.Separator)
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			hidden := path != root && (strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$"))
			if hidden && entry.IsDir() {
				return fs.SkipDir
			}
			if path == stdinName {
				path = "." + string(filepath.Separator) + path
			}
			if info, missing := os.Stat(path); !hidden && (err != nil || missing != nil || info.Mode().IsRegular() && !os.SameFile(info, written)) {
				files = append(files, path)
			}
			return nil
		})
	}
	return files
}

// readFiles yields the sentences of each file and folder in turn. An error ends its file, and the next file follows.
func readFiles(read reader, stdin io.Reader, names ...string) iter.Seq2[input, error] {
	return func(yield func(input, error) bool) {
		for _, name := range listFiles(names, nil) {
			for in, err := range readFile(read, stdin, name) {
				if !yield(in, err) {
					return
				}
			}
		}
	}
}

// readFile yields the sentences of one file, and puts its name before any error.
func readFile(read reader, stdin io.Reader, name string) iter.Seq2[input, error] {
	return func(yield func(input, error) bool) {
		err := withText(name, stdin, func(text io.Reader) error {
			number := 0
			for in, err := range read(text) {
				if err != nil {
					return err
				}
				if number++; in.file == "" {
					in.file, in.number = name, number
				}
				if !yield(in, nil) {
					break
				}
			}
			return nil
		})
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err
		}
		if err != nil {
			yield(input{file: name}, fmt.Errorf("%s: %w", displayName(name), err))
		}
	}
}

func withText(name string, file io.Reader, use func(io.Reader) error) error {
	if name != stdinName {
		opened, err := os.Open(name)
		if err != nil {
			return err
		}
		defer opened.Close()
		file = opened
	}
	text, err := document.NewReader(file)
	if err != nil {
		return err
	}
	return use(text)
}

func displayName(name string) string {
	if name == stdinName {
		return "standard input"
	}
	return name
}
