// Package site builds the static site: [Compile] gathers its sources, and [Sources.Assemble] makes the files.
package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Sources are what the site is made from.
type Sources struct {
	// Page is index.html, which names files in Checkout as "web/PATH".
	Page     []byte
	Checkout fs.FS
	// UI and Engine are WebAssembly programs, and Runtime is the wasm_exec.js of their toolchain.
	UI, Engine, Runtime []byte
	License, Notice     []byte
}

// Root returns the top folder of the checkout that holds the working directory.
func Root() (string, error) {
	return goWasm(".", "list", "-m", "-f", "{{.Dir}}")
}

// Compile builds the programs of the checkout at root. They are kept in the folder work,
// so that the go command need not link again those that have not changed.
func Compile(root, work string) (s Sources, err error) {
	s.Checkout = os.DirFS(root)
	if s.Page, err = os.ReadFile(filepath.Join(root, "index.html")); err != nil {
		return s, err
	}
	if s.License, err = os.ReadFile(filepath.Join(root, "LICENSE")); err != nil {
		return s, err
	}
	if s.UI, err = Program(root, "./wasm/ui", filepath.Join(work, "ui.wasm")); err != nil {
		return s, err
	}
	if s.Engine, err = Program(root, "./wasm/engine", filepath.Join(work, "engine.wasm")); err != nil {
		return s, err
	}
	goroot, err := goWasm(root, "env", "GOROOT")
	if err != nil {
		return s, err
	}
	if s.Runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return s, err
	}
	s.Notice, err = notice(root, goroot)
	return s, err
}

// Program builds a main package as WebAssembly into the file out, and returns its bytes.
// They depend on the sources alone, so a release that leaves the engine alone keeps its file name.
func Program(root, pkg, out string, tags ...string) ([]byte, error) {
	_, err := goWasm(root, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags="+strings.Join(tags, ","), "-o", out, pkg)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// notice returns NOTICE followed by the licences of Go and of every module linked into
// the site or the command, which must travel with the binaries.
func notice(root, goroot string) ([]byte, error) {
	text, err := os.ReadFile(filepath.Join(root, "NOTICE"))
	if err != nil {
		return nil, err
	}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	modules, err := goWasm(root, "list", "-deps", "-f", format, "./wasm/...", "./cmd/...")
	if err != nil {
		return nil, err
	}
	lines := append(strings.FieldsFunc(modules, func(r rune) bool { return r == '\n' }), "Go "+goroot)
	slices.Sort(lines)
	for _, line := range slices.Compact(lines) {
		name, dir, _ := strings.Cut(line, " ")
		files, _ := fs.Glob(os.DirFS(dir), "LICEN[CS]E*")
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", name, dir)
		}
		licence, err := os.ReadFile(filepath.Join(dir, files[0]))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n\n== %s ==\n\n%s", name, licence)
	}
	return text, nil
}

// goWasm runs the go command in dir with WebAssembly as its target.
func goWasm(dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	// The older encoding/json makes each program 0.3 MB smaller, gzipped.
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOEXPERIMENT="+os.Getenv("GOEXPERIMENT")+",nojsonv2")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
