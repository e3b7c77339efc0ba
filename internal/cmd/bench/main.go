// Bench measures Lacuna's speed, memory and size, natively and in Chromium, and prints them as Markdown.
// docs/speed.md gives the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/cmd/bench/job"
	"github.com/lacuna/lacuna/internal/site"
)

// A bench is one run's settings.
type bench struct {
	root, work string
	sentences  []string
	// samples is the number of sentences timed at each length.
	samples int
	// repeats is how often each run of the command line is timed.
	repeats int
	// These are the numbers of sentences for the command line, for link-parser and for the worker's memory.
	scaling, rival, endurance int
}

// figures are all that a run measures. What could not be measured is nil or zero.
type figures struct {
	native, nativeScalar, wasm, wasmScalar, wasmSlowed *job.Result
	// network and peak are operations a second.
	network, peak float64
	command       commandFigures
	rival         *rivalFigures
	page          *pageFigures
	sizes         []fileSize
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	file := flag.String("sentences", "", "a `file` of trees (.mrg), or of one sentence a line (default: the project's own trees)")
	limit := flag.Int("n", 500, "use this many sentences, evenly spaced; 0 uses all")
	short := flag.Bool("short", false, "only check that the benchmark works; its figures mean little")
	flag.Parse()
	b := bench{samples: 40, repeats: 5, scaling: 400, rival: 600, endurance: 1000}
	if *short {
		b, *limit = bench{samples: 2, repeats: 1, scaling: 10, rival: 10, endurance: 20}, 20
	}
	var err error
	if b.sentences, err = readSentences(*file, *limit); err != nil {
		log.Fatal(err)
	}
	if b.root, err = site.Root(); err != nil {
		log.Fatal(err)
	}
	b.work = filepath.Join(b.root, "build", "bench")
	f, err := b.measure()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(b.report(f))
}

func (b bench) measure() (f figures, err error) {
	if err := os.MkdirAll(b.work, 0o777); err != nil {
		return f, err
	}
	log.Print("native kernels")
	if f.native, err = b.probeNative(job.Job{Sentences: b.sentences, Latency: b.latencyGroups()}); err != nil {
		return f, err
	}
	if f.nativeScalar, err = b.probeNative(job.Job{Sentences: b.sentences}, scalarTag); err != nil {
		return f, err
	}
	if f.network, f.peak, err = b.measurePeak(); err != nil {
		return f, err
	}

	log.Print("command line")
	command, err := b.build("./cmd/lacuna")
	if err != nil {
		return f, err
	}
	if f.command, err = b.measureCommand(command); err != nil {
		return f, err
	}
	if f.rival, err = b.measureRival(command); err != nil {
		return f, err
	}

	log.Print("site")
	sources, err := site.Compile(b.root, filepath.Join(b.root, "build", "wasm"))
	if err != nil {
		return f, err
	}
	files, err := sources.Assemble()
	if err != nil {
		return f, err
	}
	if f.sizes, err = measureSizes(files); err != nil {
		return f, err
	}

	log.Print("Chromium")
	chromium, stop, err := browser.Launch()
	if errors.Is(err, browser.ErrNotInstalled) {
		log.Printf("the browser is left out: %v", err)
		return f, nil
	} else if err != nil {
		return f, err
	}
	defer stop()
	if f.wasm, err = b.probeWasm(chromium, sources.Runtime, 1); err != nil {
		return f, err
	}
	if f.wasmSlowed, err = b.probeWasm(chromium, sources.Runtime, chromebookSlowdown); err != nil {
		return f, err
	}
	if f.wasmScalar, err = b.probeWasm(chromium, sources.Runtime, 1, scalarTag); err != nil {
		return f, err
	}
	f.page, err = b.measurePage(chromium, sources)
	return f, err
}
