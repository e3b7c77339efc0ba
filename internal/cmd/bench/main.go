// Bench measures Lacuna's speed, memory and size, natively and in Chromium, and prints them as Markdown.
// docs/speed.md gives the method.
package main

import (
	"context"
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
	// sentences are those that -n picks, and rivalSentences those for link-parser, picked from the whole file.
	sentences, rivalSentences []string
	// base is the commit to compare with, if any.
	base string
	// samples is the number of sentences timed at each length.
	samples int
	// repeats is how often each short run is timed, and longRepeats each comparison that takes many seconds.
	repeats, longRepeats int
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
	base          *baseFigures
	// browser is the name and version of Chromium.
	browser string
	sizes   []fileSize
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	file := flag.String("sentences", "", "a `file` of trees (.mrg), or of one sentence a line (default: the project's own trees)")
	limit := flag.Int("n", 500, "use this many sentences, evenly spaced; 0 uses all")
	short := flag.Bool("short", false, "only check that the benchmark works; its figures mean little")
	base := flag.String("base", "", "an earlier `commit` to compare the page with")
	ratios := flag.Bool("ratios", false, "only compare with link-parser and with -base")
	flag.Parse()
	b := bench{samples: 40, repeats: 5, longRepeats: 3, scaling: 400, rival: 600, endurance: 1000}
	if *short {
		b, *limit = bench{samples: 2, repeats: 1, longRepeats: 1, scaling: 10, rival: 10, endurance: 20}, 20
	}
	all, err := readSentences(*file)
	if err != nil {
		log.Fatal(err)
	}
	b.base = *base
	b.pick(all, *limit)
	if b.root, err = site.Root(); err != nil {
		log.Fatal(err)
	}
	b.work = filepath.Join(b.root, "build", "bench")
	f, err := b.measure(!*ratios)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(b.report(f))
}

// measure makes the comparisons with other programs, and with all set every other figure too.
func (b bench) measure(all bool) (f figures, err error) {
	if err := os.MkdirAll(b.work, 0o777); err != nil {
		return f, err
	}
	command, err := b.build(commandPackage)
	if err != nil {
		return f, err
	}
	if f.rival, err = b.measureRival(command); err != nil {
		return f, err
	}
	if all {
		if err := b.measureNative(&f, command); err != nil {
			return f, err
		}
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

	chromium, stop, err := browser.Launch()
	if errors.Is(err, browser.ErrNotInstalled) {
		log.Printf("the browser is left out: %v", err)
		return f, nil
	} else if err != nil {
		return f, err
	}
	defer stop()
	if f.browser, err = browserVersion(chromium); err != nil {
		return f, err
	}
	now, err := b.instrument(sources)
	if err != nil {
		return f, err
	}
	if b.base != "" {
		if f.base, err = b.measureBase(chromium, now); err != nil {
			return f, err
		}
	}
	if all {
		err = b.measureChromium(&f, chromium, now)
	}
	return f, err
}

func (b bench) measureNative(f *figures, command string) (err error) {
	log.Print("native kernels")
	if f.native, err = b.probeNative(job.Job{Sentences: b.sentences, Latency: b.latencyGroups()}); err != nil {
		return err
	}
	if f.nativeScalar, err = b.probeNative(job.Job{Sentences: b.sentences}, scalarTag); err != nil {
		return err
	}
	if f.network, f.peak, err = b.measurePeak(); err != nil {
		return err
	}
	log.Print("command line")
	f.command, err = b.measureCommand(command)
	return err
}

func (b bench) measureChromium(f *figures, chromium context.Context, now release) (err error) {
	log.Print("Chromium")
	if f.wasm, err = b.probeWasm(chromium, now, 1); err != nil {
		return err
	}
	if f.wasmSlowed, err = b.probeWasm(chromium, now, chromebookSlowdown); err != nil {
		return err
	}
	scalar := now
	if scalar.probe, err = b.buildWasmProbe(scalarTag); err != nil {
		return err
	}
	if f.wasmScalar, err = b.probeWasm(chromium, scalar, 1); err != nil {
		return err
	}
	f.page, err = b.measurePage(chromium, now.site)
	return err
}
