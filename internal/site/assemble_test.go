package site

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func sample() (Sources, fstest.MapFS) {
	checkout := fstest.MapFS{"web/draw/tree.css": {Data: []byte("svg {}")}}
	for _, name := range []string{"worker.js", "supervisor.js", "offline.js", "loader.js", "sw.js"} {
		checkout["web/static/"+name] = &fstest.MapFile{Data: []byte("// " + name + "\n")}
	}
	return Sources{
		Page:     []byte(`<link href="web/draw/tree.css"><script src="web/static/loader.js"></script>`),
		Checkout: checkout,
		UI:       []byte("ui"),
		Engine:   []byte("engine"),
	}, checkout
}

func assemble(t *testing.T, s Sources) Files {
	t.Helper()
	files, err := s.Assemble()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestThePageAndTheLoaderNameFilesOfTheSite(t *testing.T) {
	s, _ := sample()
	files := assemble(t, s)
	want := `<link href="` + files.Asset("tree.css") + `"><script src="` + files.Asset("loader.js") + `"></script>`
	if got := string(files["index.html"]); got != want {
		t.Errorf("the page is %s, want %s", got, want)
	}
	loader := string(files[files.Asset("loader.js")])
	if want := `{"url":"` + files.Asset("engine.wasm") + `","size":6}`; !strings.Contains(loader, want) {
		t.Errorf("the loader lacks %s:\n%s", want, loader)
	}
	for url := range files {
		if url != "sw.js" && url != "index.html" && !bytes.Contains(files["sw.js"], []byte(`"`+url+`":"sha256-`)) {
			t.Errorf("the service worker does not list %s", url)
		}
	}
}

func TestAnyChangeMakesANewReleaseAndRenamesWhatChanged(t *testing.T) {
	edit := func(name string) func(*Sources, fstest.MapFS) {
		return func(_ *Sources, checkout fstest.MapFS) { checkout[name].Data = []byte("changed") }
	}
	tests := []struct {
		name    string
		change  func(*Sources, fstest.MapFS)
		renamed string
	}{
		{"nothing", func(*Sources, fstest.MapFS) {}, ""},
		{"page", func(s *Sources, _ fstest.MapFS) { s.Page = append(s.Page, '!') }, "loader.js"},
		{"notice", func(s *Sources, _ fstest.MapFS) { s.Notice = []byte("!") }, "loader.js"},
		{"engine", func(s *Sources, _ fstest.MapFS) { s.Engine = []byte("!") }, "engine.wasm loader.js"},
		{"runtime", func(s *Sources, _ fstest.MapFS) { s.Runtime = []byte("!") }, "loader.js worker.js"},
		{"style", edit("web/draw/tree.css"), "loader.js tree.css"},
		{"service worker", edit("web/static/sw.js"), "loader.js"},
	}
	id := regexp.MustCompile(`"id":"\w+"`)
	hash := regexp.MustCompile(`assets/|\.[0-9a-f]{12}`)
	for _, test := range tests {
		s, checkout := sample()
		before := assemble(t, s)
		test.change(&s, checkout)
		after := assemble(t, s)
		var renamed []string
		for _, url := range slices.Sorted(maps.Keys(after)) {
			if _, kept := before[url]; !kept {
				renamed = append(renamed, hash.ReplaceAllString(url, ""))
			}
		}
		if got := strings.Join(renamed, " "); got != test.renamed {
			t.Errorf("changing %s renamed %q, want %q", test.name, got, test.renamed)
		}
		if same := bytes.Equal(id.Find(before["sw.js"]), id.Find(after["sw.js"])); same != (test.renamed == "") {
			t.Errorf("changing %s: same release is %t", test.name, same)
		}
	}
}

func TestAPageThatCannotWorkIsRefused(t *testing.T) {
	for page, want := range map[string]string{
		`<p>`: "does not load",
		`<img src="web/gone.png"><script src="web/static/loader.js">`: "web/gone.png",
	} {
		s, _ := sample()
		s.Page = []byte(page)
		if _, err := s.Assemble(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", page, err, want)
		}
	}
}
