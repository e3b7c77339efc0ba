package site

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// notice returns NOTICE followed by the licences of Go and of every module linked into
// the site or the command, which must travel with the binaries.
func notice(root, goroot string) ([]byte, error) {
	text, err := os.ReadFile(filepath.Join(root, "NOTICE"))
	if err != nil {
		return nil, err
	}
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	lines := []string{"Go " + goroot}
	for programs, t := range map[string]target{"./wasm/...": wasm, "./cmd/...": amd64} {
		modules, err := t.run(root, "list", "-deps", "-f", format, programs)
		if err != nil {
			return nil, err
		}
		lines = append(lines, strings.FieldsFunc(modules, func(r rune) bool { return r == '\n' })...)
	}
	slices.Sort(lines)
	for _, line := range slices.Compact(lines) {
		name, dir, _ := strings.Cut(line, " ")
		licence, err := readLicence(os.DirFS(dir))
		if err != nil {
			return nil, fmt.Errorf("the licence of %s in %s: %w", name, dir, err)
		}
		text = fmt.Appendf(text, "\n\n== %s ==\n\n%s", name, licence)
	}
	return text, nil
}

func readLicence(module fs.FS) ([]byte, error) {
	for _, pattern := range []string{"LICEN[CS]E*", "COPYING*"} {
		if names, _ := fs.Glob(module, pattern); len(names) > 0 {
			return fs.ReadFile(module, names[0])
		}
	}
	return nil, fs.ErrNotExist
}
