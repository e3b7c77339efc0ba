package browser

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/lacuna/lacuna/internal/site"
)

// SubPath is where a Server puts the site, so that any URL that is not relative fails.
const SubPath = "/a/b/"

// A Server is a plain static file server on loopback.
type Server struct {
	// URL is the address of the site, ending in SubPath.
	URL string

	http     *httptest.Server
	mu       sync.Mutex
	files    site.Files
	faults   map[string]http.HandlerFunc
	requests []string
}

// NewServer starts serving the files.
func NewServer(files site.Files) *Server {
	s := &Server{files: files, faults: map[string]http.HandlerFunc{}}
	s.http = httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = s.http.URL + SubPath
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, SubPath)
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	s.mu.Lock()
	s.requests = append(s.requests, "http://"+r.Host+r.RequestURI)
	content, found := s.files[name]
	fault := s.faults[name]
	s.mu.Unlock()
	switch {
	case fault != nil:
		fault(w, r)
	case inside && found:
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, crc32.ChecksumIEEE(content)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	default:
		http.NotFound(w, r)
	}
}

// Publish replaces the whole site.
func (s *Server) Publish(files site.Files) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files = files
}

// Break has the handler answer for one file. A nil handler mends it.
func (s *Server) Break(name string, handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[name] = handler
}

// Requests returns every URL asked for so far.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Close stops the server. It may be called again.
func (s *Server) Close() {
	s.http.CloseClientConnections()
	s.http.Close()
}
