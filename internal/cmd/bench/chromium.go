package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"slices"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/cmd/bench/job"
	"github.com/lacuna/lacuna/internal/site"
)

var (
	//go:embed probe.js
	probeScript []byte
	//go:embed page.js
	pageScript []byte
)

// stuck ends a step in the browser that will never finish.
const stuck = 20 * time.Minute

// pageFigures are measured on the real site. Times are in milliseconds.
type pageFigures struct {
	firstVisit, secondVisit float64
	latency                 [][]float64
	// memory is the size of the worker's heap after each round of sentences.
	memory []int
}

// inTab serves the files and runs work in a new tab with empty storage.
func inTab(chromium context.Context, files site.Files, work func(tab context.Context, url string) error) error {
	server := browser.NewServer(files)
	defer server.Close()
	tab, closeTab := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	defer closeTab()
	tab, cancel := context.WithTimeout(tab, stuck)
	defer cancel()
	return work(tab, server.URL)
}

func evaluate[T any](tab context.Context, expression string) (T, error) {
	return chromedp.Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// chromebookSlowdown is about how many times slower a school's machine is.
const chromebookSlowdown = 4

// A release is what Chromium needs of one commit.
type release struct {
	// site has page.js among its scripts.
	site           site.Files
	runtime, probe []byte
}

func (b bench) instrument(sources site.Sources) (r release, err error) {
	r.runtime, sources.Runtime = sources.Runtime, slices.Concat(sources.Runtime, pageScript)
	if r.site, err = sources.Assemble(); err != nil {
		return r, err
	}
	r.probe, err = b.buildWasmProbe()
	return r, err
}

func (b bench) buildWasmProbe(tags ...string) ([]byte, error) {
	return site.Program(b.root, probePackage, b.output(probePackage, tags, ".wasm"), tags...)
}

// probeWasm runs the probe in the page itself, since Chromium cannot slow a worker.
func (b bench) probeWasm(chromium context.Context, r release, slowdown float64) (*job.Result, error) {
	input, err := json.Marshal(job.Job{Sentences: b.sentences})
	if err != nil {
		return nil, err
	}
	files := site.Files{"index.html": []byte("<!doctype html>"), "probe.js": slices.Concat(r.runtime, probeScript), "probe.wasm": r.probe, "job.json": input}
	result := new(job.Result)
	return result, inTab(chromium, files, func(tab context.Context, url string) error {
		if err := chromedp.Do(tab, chromedp.Navigate(url)); err != nil {
			return err
		}
		if _, err := chromedp.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown}); err != nil {
			return err
		}
		output, err := evaluate[string](tab, `new Promise((resolve, reject) => {
			onmessage = (event) => resolve(event.data);
			onerror = (message) => reject(new Error(message));
			document.head.append(Object.assign(document.createElement("script"), { src: "probe.js" }));
		})`)
		if err != nil {
			return err
		}
		return json.Unmarshal([]byte(output), result)
	})
}

func browserVersion(chromium context.Context) (string, error) {
	version, err := chromedp.CallBrowser(chromium, cdpbrowser.GetVersion, cdp.Empty{})
	return version.Product, err
}

// visitTwice returns the milliseconds until the page is ready, at a first visit and at a second.
func visitTwice(tab context.Context, url string) (first, second float64, err error) {
	for _, visit := range []*float64{&first, &second} {
		if err = chromedp.Do(tab, chromedp.Navigate("about:blank"), chromedp.Navigate(url)); err != nil {
			break
		}
		if *visit, err = evaluate[float64](tab, "bench.startUp"); err != nil {
			break
		}
	}
	return first, second, err
}

func (b bench) measurePage(chromium context.Context, files site.Files) (*pageFigures, error) {
	f := new(pageFigures)
	return f, inTab(chromium, files, func(tab context.Context, url string) (err error) {
		if f.firstVisit, f.secondVisit, err = visitTwice(tab, url); err != nil {
			return err
		}
		round := make([]string, b.endurance)
		for i := range round {
			round[i] = b.sentences[i%len(b.sentences)]
		}
		for range 2 {
			if _, err := timeRequests(tab, round); err != nil {
				return err
			}
			bytes, err := evaluate[int](tab, "bench.workerMemory()")
			if err != nil {
				return err
			}
			f.memory = append(f.memory, bytes)
		}
		for _, group := range b.latencyGroups() {
			times, err := timeRequests(tab, group)
			if err != nil {
				return err
			}
			f.latency = append(f.latency, times)
		}
		return nil
	})
}

func timeRequests(tab context.Context, sentences []string) ([]float64, error) {
	list, err := json.Marshal(sentences)
	if err != nil {
		return nil, err
	}
	return evaluate[[]float64](tab, "bench.time("+string(list)+")")
}
