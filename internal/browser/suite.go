package browser

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/lacuna/lacuna/internal/site"
)

// The browser and the site are shared by a package's tests, and made when the first needs them.
var (
	stopBrowser = func() {}
	browser     = sync.OnceValues(func() (context.Context, error) {
		ctx, stop, err := Launch()
		if err == nil {
			stopBrowser = stop
		}
		return ctx, err
	})
	root    = sync.OnceValues(site.Root)
	sources = sync.OnceValues(compile)
	files   = sync.OnceValues(func() (site.Files, error) {
		s, err := sources()
		if err != nil {
			return nil, err
		}
		return s.Assemble()
	})
)

// Main runs a package's tests and then closes the browser.
func Main(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

func compile() (site.Sources, error) {
	top, err := root()
	if err != nil {
		return site.Sources{}, err
	}
	// The test cache sees what this process lists, and not what the compiler reads for it.
	for _, dir := range []string{"engine", "internal", "modelpack", "wasm", "web"} {
		if err := filepath.WalkDir(filepath.Join(top, dir), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return site.Sources{}, err
		}
	}
	// Packages are tested side by side, so each links into a folder of its own.
	return site.Compile(top, filepath.Join(top, "build", "wasm", filepath.Base(os.Args[0])))
}

// sharedBrowser skips the test if there is none, except in CI.
func sharedBrowser(t testing.TB) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser test")
	}
	ctx, err := browser()
	skipIfMissing(t, err, ErrNotInstalled)
	return ctx
}

func skipIfMissing(t testing.TB, err, missing error) {
	t.Helper()
	if errors.Is(err, missing) && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	check(t, err)
}

// Sources returns what the site is built from, for a test that serves a variation of it.
func Sources(t testing.TB) site.Sources {
	t.Helper()
	sharedBrowser(t)
	s, err := sources()
	check(t, err)
	return s
}

// Site returns the built site. It needs no browser.
func Site(t testing.TB) site.Files {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the site")
	}
	built, err := files()
	check(t, err)
	return built
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
