package site_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/shrink"
)

func TestAFailedDownloadNamesItsCauseAndCanBeTriedAgain(t *testing.T) {
	files := release(t, "only")
	ui, engine, worker := files.Asset("ui.wasm"), files.Asset("engine.wasm"), files.Asset("worker.js")
	unavailable := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }
	faults := []struct {
		file    string
		handler http.HandlerFunc
		want    string
	}{
		{ui, unavailable, "Could not download the page: the server answered 503"},
		{engine, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(len(files[engine])))
			w.Write(files[engine][:1000])
		}, "Could not download the models: the connection failed"},
		{engine, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Cache-Control", "max-age=600")
			io.WriteString(w, "<p>Blocked by the school's filter")
		}, "arrived damaged"},
		{worker, unavailable, "its script could not be downloaded"},
	}
	p := browser.Serve(t, files)
	for i, fault := range faults {
		p.Break(fault.file, fault.handler)
		if i == 0 {
			p.Load("")
			p.Fill("#text", "The regatta we watched was long.")
		} else {
			p.Click("#boot-action")
		}
		wantMessage(t, p, fault.want)
		p.Break(fault.file, nil)
	}
	p.Click("#boot-action")
	p.WaitReady()
	waitForTree(p, "regatta")
}

func TestABrowserThatCannotRunTheEngineIsToldWhy(t *testing.T) {
	for script, want := range map[string]string{
		"WebAssembly.validate = (module) => !module.includes(0xfd)": "no WebAssembly SIMD",
		"delete globalThis.TransformStream":                         "This browser is too old",
		"delete globalThis.WebAssembly":                             "WebAssembly is missing or switched off",
	} {
		p := browser.New(t)
		p.BeforeLoad(script)
		p.Load("")
		wantMessage(t, p, want)
		if requests := strings.Join(p.Requests(), " "); strings.Contains(requests, ".wasm") {
			t.Errorf("programs that cannot run were downloaded: %s", requests)
		}
	}
}

func TestABrowserWithoutRelaxedSIMDIsGivenNone(t *testing.T) {
	files := release(t, "only")
	dots, err := json.Marshal(shrink.Dots(files[files.Asset("engine.wasm")]))
	if err != nil || string(dots) == "null" {
		t.Skip("only the SIMD kernels have relaxed instructions")
	}
	p := browser.Serve(t, files)
	p.BeforeLoad(`const isDot = (bytes, at) => bytes[at] === 0xfd && bytes[at + 1] === 0x93 && bytes[at + 2] === 2;
		const validate = WebAssembly.validate;
		WebAssembly.validate = (bytes) => validate(bytes) && !bytes.some((_, at) => isDot(bytes, at));
		WebAssembly.compileStreaming = async (response) => {
			const bytes = new Uint8Array(await response.arrayBuffer());
			if (` + string(dots) + `.some((at) => isDot(bytes, at))) throw new WebAssembly.CompileError("unknown opcode");
			return WebAssembly.compile(bytes);
		}`)
	p.Visit("")
	analyse(p, "regatta")
	p.WaitOffline()
	p.Reload()
	analyse(p, "parade")
}

func TestTheProgressBarEndsFullAndGoes(t *testing.T) {
	files := release(t, "only")
	engine := files.Asset("engine.wasm")
	half, rest := len(files[engine])/2, make(chan struct{})
	p := browser.Serve(t, files)
	p.Break(engine, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Write(files[engine][:half])
		w.(http.Flusher).Flush()
		select {
		case <-rest:
			w.Write(files[engine][half:])
		case <-r.Context().Done():
		}
	})
	p.Load("")
	const bar = `document.querySelector("#boot-progress")`
	p.Wait(bar + ".checkVisibility() && " + bar + ".max - " + bar + ".value === " + strconv.Itoa(len(files[engine])-half))
	close(rest)
	p.WaitReady()
	p.Wait("!" + bar + ".checkVisibility() && " + bar + ".position === 1")
}

// openFragile opens a page whose first few workers run the fault when a request holds the word "poison".
func openFragile(t *testing.T, fragile int32, fault string) *browser.Page {
	files := release(t, "only")
	worker := files.Asset("worker.js")
	p := browser.Serve(t, files)
	var served atomic.Int32
	p.Break(worker, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		if served.Add(1) <= fragile {
			io.WriteString(w, `addEventListener("message", (event) => {
				if (event.data.includes?.("poison")) { event.stopImmediatePropagation(); `+fault+` }
			});`)
		}
		w.Write(files[worker])
	})
	p.BeforeLoad(`delete Navigator.prototype.serviceWorker;
		window.workers = 0;
		window.Worker = class extends Worker { constructor(url) { super(url); workers++ } };
		const later = setTimeout;
		window.setTimeout = (fn, delay) => { if (delay === 60000) window.aMinuteLater = fn; return later(fn, delay) };`)
	p.Visit("")
	return p
}

func wantWorkers(t *testing.T, p *browser.Page, want int) {
	t.Helper()
	if got := browser.Eval[int](p, "workers"); got != want {
		t.Errorf("%d workers were started, want %d", got, want)
	}
}

func TestAWorkerThatCrashesIsRestartedAndTheTextStays(t *testing.T) {
	p := openFragile(t, 1, `throw new Error("out of memory")`)
	analyse(p, "poison")
	wantWorkers(t, p, 2)
	if got, want := browser.Eval[string](p, `document.querySelector("#text").value`), "The poison we watched was long."; got != want {
		t.Errorf("the text is %q, want %q", got, want)
	}
}

func TestAWorkerThatFallsSilentIsRestarted(t *testing.T) {
	p := openFragile(t, 1, `new BroadcastChannel("death").postMessage(0); close()`)
	browser.Eval[chromedp.Void](p, `window.deaths = new BroadcastChannel("death"); deaths.onmessage = () => aMinuteLater(); null`)
	analyse(p, "poison")
	wantWorkers(t, p, 2)
}

func TestARequestThatAlwaysCrashesGetsAnErrorAndStopsNoOther(t *testing.T) {
	p := openFragile(t, 100, `throw new Error("out of memory")`)
	got := browser.Eval[[]string](p, `new Promise((resolve) => {
		const answers = [];
		lacuna.listen((kind, data) => {
			const response = kind === "response" && JSON.parse(data);
			if (response.id < 0 && answers.push(response.error ?? response.sentences[0].text) === 3) resolve(answers);
		});
		["before", "poison", "after"].forEach((text, i) => lacuna.send(-1 - i, JSON.stringify({id: -1 - i, task: "split", text})));
	})`)
	if got, want := strings.Join(got, ", "), "before, out of memory, after"; got != want {
		t.Errorf("the answers are %q, want %q", got, want)
	}
	wantWorkers(t, p, 3)
}
