package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/shrink"
)

// Files maps each path of the site to its content.
type Files map[string][]byte

// release and manifest are the constants that web/static/globals.d.ts declares.
type (
	release struct {
		ID     string  `json:"id"`
		UI     program `json:"ui"`
		Engine program `json:"engine"`
		Worker string  `json:"worker"`
	}
	program struct {
		URL  string `json:"url"`
		Size int    `json:"size"`
		Dots []int  `json:"dots,omitempty"`
	}
	manifest struct {
		ID    string            `json:"id"`
		Page  string            `json:"page"`
		Files map[string]string `json:"files"`
	}
)

const loaderReference = `"web/static/loader.js"`

var sourceReference = regexp.MustCompile(`"(web|internal)/[^"]+"`)

// Assemble makes the site. Whatever the page loads goes under assets/, named by its content.
func (s Sources) Assemble() (Files, error) {
	if !strings.Contains(string(s.Page), loaderReference) {
		return nil, fmt.Errorf("index.html does not load %s", loaderReference)
	}
	var errs []error
	read := func(names ...string) (content []byte) {
		for _, name := range names {
			data, err := fs.ReadFile(s.Checkout, name)
			content, errs = append(content, data...), append(errs, err)
		}
		return content
	}

	files := Files{"LICENSE.txt": s.License, "NOTICE.txt": s.Notice}
	r := release{
		UI:     files.addProgram("ui.wasm", s.UI),
		Engine: files.addProgram("engine.wasm", s.Engine),
		Worker: files.addAsset("worker.js", slices.Concat(s.Runtime, read("web/static/worker.js"))),
	}
	page := sourceReference.ReplaceAllStringFunc(string(s.Page), func(reference string) string {
		if reference == loaderReference {
			return reference
		}
		name := strings.Trim(reference, `"`)
		return `"` + files.addAsset(path.Base(name), read(name)) + `"`
	})
	loader := read("web/static/supervisor.js", "web/static/offline.js", "web/static/loader.js")
	serviceWorker := read("web/static/sw.js")

	r.ID = digest(slices.Concat(constant("files", files.integrity()), []byte(page), loader, serviceWorker))
	// The braces keep the loader's names out of the page's global scope.
	loader = fmt.Appendf(nil, "%s{\n%s%s}\n", s.Runtime, constant("release", r), loader)
	page = strings.ReplaceAll(page, loaderReference, `"`+files.addAsset("loader.js", loader)+`"`)

	files["sw.js"] = slices.Concat(constant("manifest", manifest{r.ID, page, files.integrity()}), serviceWorker)
	files["index.html"] = []byte(page)
	return files, errors.Join(errs...)
}

func (f Files) addAsset(name string, content []byte) (url string) {
	ext := path.Ext(name)
	url = "assets/" + strings.TrimSuffix(name, ext) + "." + digest(content) + ext
	f[url] = content
	return url
}

func (f Files) addProgram(name string, content []byte) program {
	return program{f.addAsset(name, content), len(content), shrink.Dots(content)}
}

// Asset returns the path of the asset made from the named source, such as engine.wasm, or "" if there is none.
func (f Files) Asset(name string) string {
	ext := path.Ext(name)
	for url := range f {
		if found, _ := path.Match("assets/"+strings.TrimSuffix(name, ext)+".*"+ext, url); found {
			return url
		}
	}
	return ""
}

func (f Files) integrity() map[string]string {
	hashes := make(map[string]string, len(f))
	for url, content := range f {
		sum := sha256.Sum256(content)
		hashes[url] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	return hashes
}

// Write puts the files in dir.
func (f Files) Write(dir string) error {
	for _, url := range slices.Sorted(maps.Keys(f)) {
		name := filepath.Join(dir, filepath.FromSlash(url))
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(name, f[url], 0o666); err != nil {
			return err
		}
	}
	return nil
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:6])
}

// constant declares a value in JavaScript.
func constant[T release | manifest | map[string]string](name string, value T) []byte {
	literal, _ := json.Marshal(value) // Strings and numbers cannot fail.
	return fmt.Appendf(nil, "const %s = %s;\n", name, literal)
}
