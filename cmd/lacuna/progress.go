package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// redrawEvery is also how long a run takes before it shows its progress.
const redrawEvery = 250 * time.Millisecond

// A progress keeps one line of a terminal up to date. Without a terminal it writes nothing.
type progress struct {
	terminal io.Writer
	drawn    time.Time
	// width is that of the line on show.
	width int
}

// newProgress stays quiet if the sentences are being typed.
func newProgress(std streams, typed bool) *progress {
	p := &progress{drawn: time.Now()}
	if file, ok := std.err.(*os.File); ok && isTerminal(file) && !typed {
		p.terminal = file
	}
	return p
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func (p *progress) show(file, files, sentences int) {
	if p.terminal == nil || time.Since(p.drawn) < redrawEvery {
		return
	}
	text := fmt.Sprintf("file %d of %d, sentence %d", file, files, sentences)
	fmt.Fprint(p.terminal, "\r", text)
	p.drawn, p.width = time.Now(), len(text)
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", p.width), "\r")
		p.width = 0
	}
}

// above returns a writer that takes the line away first, if w too is a terminal.
func (p *progress) above(w io.Writer) io.Writer {
	if file, ok := w.(*os.File); ok && isTerminal(file) {
		return clearing{p, w}
	}
	return w
}

type clearing struct {
	progress *progress
	io.Writer
}

func (c clearing) Write(text []byte) (int, error) {
	c.progress.clear()
	return c.Writer.Write(text)
}
