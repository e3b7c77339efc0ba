package main

import (
	"net"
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
	err := (&serveCmd{Dir: t.TempDir()}).Run(streams{})
	if err == nil || !strings.Contains(err.Error(), "make site") {
		t.Errorf("got %v, want advice to build the site", err)
	}
}

func TestServeNamesAnAddressThatABrowserOpens(t *testing.T) {
	for ip, want := range map[string]string{"127.0.0.1": "http://127.0.0.1:80/", "::1": "http://[::1]:80/", "::": "http://localhost:80/"} {
		if got := siteAddress(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}); !strings.HasPrefix(got, want) {
			t.Errorf("%s is named %q, want %q", ip, got, want)
		}
	}
}
