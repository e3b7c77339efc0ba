package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

type serveCmd struct {
	Dir  string `arg:"" optional:"" default:"dist/site" help:"The folder that holds the built site (default: ${default})."`
	Addr string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). With :8080, other machines can connect too."`
}

func (c *serveCmd) Run(std streams) error {
	handler, err := siteHandler(c.Dir)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	fmt.Fprintf(std.out, "Serving %s at %s (Ctrl+C stops it)\n", c.Dir, siteAddress(listener.Addr().(*net.TCPAddr)))
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

func siteAddress(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/, and at that port to other machines", addr.Port)
	}
	return "http://" + addr.String() + "/"
}

func siteHandler(dir string) (http.Handler, error) {
	// The checkout has an index.html too, but only a built site has the service worker.
	if _, err := os.Stat(filepath.Join(dir, "sw.js")); err != nil {
		return nil, fmt.Errorf("%s holds no built site: run make site, or name the folder that the site's zip was unpacked to", dir)
	}
	files := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	}), nil
}
