// Package site builds the static site: [Compile] gathers its sources, and [Sources.Assemble] makes the files.
package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/lacuna/lacuna/internal/shrink"
)

const uiPackage = "./wasm/ui"

// Sources are what the site is made from.
type Sources struct {
	// Page is index.html, which names files in Checkout as "web/PATH" or "internal/PATH".
	Page     []byte
	Checkout fs.FS
	// UI and Engine are WebAssembly programs, and Runtime is the wasm_exec.js of their toolchain.
	UI, Engine, Runtime []byte
	License, Notice     []byte
}

// Root returns the top folder of the checkout that holds the working directory.
func Root() (string, error) {
	return wasm.run(".", "list", "-m", "-f", "{{.Dir}}")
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
	if s.UI, err = Program(root, uiPackage, filepath.Join(work, "ui.wasm")); err != nil {
		return s, err
	}
	if s.Engine, err = Program(root, "./wasm/engine", filepath.Join(work, "engine.wasm")); err != nil {
		return s, err
	}
	goroot, err := wasm.run(root, "env", "GOROOT")
	if err != nil {
		return s, err
	}
	if s.Runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return s, err
	}
	s.Notice, err = notice(root, goroot)
	return s, err
}

var (
	// withoutInlining keeps the UI small, since it must arrive before one can type. Only its runtime is busy enough to need inlining.
	withoutInlining = []string{"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/runtime/...=", "-gcflags=math/...="}
	// rulesWithoutInlining takes some 300 KB off the engine, gzipped, for about 1% of its speed.
	rulesWithoutInlining = []string{
		"-gcflags=./internal/grammar=-l", "-gcflags=./internal/foreign=-l", "-gcflags=./internal/carry=-l",
		"-gcflags=./engine/internal/tidy=-l", "-gcflags=./engine/internal/empty=-l", "-gcflags=./engine/internal/slip=-l",
		"-gcflags=./engine/internal/ambiguity=-l",
	}
)

// Program builds a main package as WebAssembly into the file out, and returns its bytes, shrunk.
// They depend on the sources alone, so a release that leaves the engine alone keeps its file name.
func Program(root, pkg, out string, tags ...string) ([]byte, error) {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=" + strings.Join(tags, ","), "-o", out}
	if pkg == uiPackage {
		args = append(args, withoutInlining...)
	} else {
		args = append(args, rulesWithoutInlining...)
	}
	if _, err := wasm.run(root, append(args, pkg)...); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return shrink.Program(program)
}

// A target is the environment in which the go command builds for one platform.
type target []string

var (
	// The older encoding/json makes each program 0.3 MB smaller, gzipped.
	wasm = target{"GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=" + os.Getenv("GOEXPERIMENT") + ",nojsonv2"}
	// amd64 links every module that the command needs on any platform.
	amd64 = target{"GOOS=linux", "GOARCH=amd64"}
)

// run runs the go command in dir.
func (t target) run(dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), t...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
