package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestServeGivesTheFilesOfTheSite(t *testing.T) {
	dir := t.TempDir()
	site := fstest.MapFS{"index.html": {Data: []byte("page")}, "sw.js": {}, "assets/ui.wasm": {Data: []byte("program")}}
	if err := os.CopyFS(dir, site); err != nil {
		t.Fatal(err)
	}
	handler, err := siteHandler(dir)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"/": "page", "/assets/ui.wasm": "program", "/other": "404 page not found\n"} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		if got := response.Body.String(); got != want {
			t.Errorf("%s gave %q, want %q", path, got, want)
		}
	}
}

func TestServeRefusesAFolderWithoutASite(t *testing.T) {
	err := (&serveCmd{Dir: t.TempDir()}).Run()
	if err == nil || !strings.Contains(err.Error(), "make site") {
		t.Errorf("got %v, want advice to build the site", err)
	}
}
