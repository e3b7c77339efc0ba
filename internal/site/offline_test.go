package site_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/site"
)

func wantRelease(t *testing.T, p *browser.Page, name string, files site.Files) {
	t.Helper()
	if got := browser.Eval[string](p, `document.querySelector("meta[name=release]").content`); got != name {
		t.Errorf("the page is of release %q, want %q", got, name)
	}
	loaded := browser.Eval[[]string](p, `performance.getEntriesByType("resource").map((entry) => entry.name)`)
	if !slices.Contains(loaded, p.URL+files.Asset("ui.wasm")) {
		t.Errorf("release %q loaded %q, without its UI", name, loaded)
	}
	for _, url := range loaded {
		if _, found := files[strings.TrimPrefix(url, p.URL)]; !found {
			t.Errorf("release %q loaded %s, which is not part of it", name, url)
		}
	}
}

func cacheNames(p *browser.Page) []string { return browser.Eval[[]string](p, "caches.keys()") }

func TestThePageWorksOfflineAfterOneVisit(t *testing.T) {
	p := browser.Open(t, "")
	p.WaitOffline()
	p.Close()
	p.Reload()
	analyse(p, "regatta")
	p.Visit("index.html?from=course#100%")
	analyse(p, "parade")
	if licence := browser.Eval[string](p, `fetch("LICENSE.txt").then((r) => r.text())`); !strings.Contains(licence, "MIT") {
		t.Errorf("the licence offline is %q", licence)
	}
}

func TestAClearedCacheIsFilledAgain(t *testing.T) {
	p := browser.Open(t, "")
	p.WaitOffline()
	browser.Eval[chromedp.Void](p, `caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))`)
	p.Reload()
	p.WaitOffline()
	p.Close()
	p.Reload()
	analyse(p, "regatta")
}

func TestAStoredPageWhoseUIIsLostIsNotCalledReady(t *testing.T) {
	files := release(t, "only")
	p := browser.Serve(t, files)
	p.Visit("")
	p.WaitOffline()
	ui := files.Asset("ui.wasm")
	browser.Eval[bool](p, `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.delete(`+browser.Quote(ui)+`))`)
	p.Break(ui, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) })
	p.BeforeLoad(`window.workers = 0;
		window.Worker = class extends Worker {
			constructor(url) { super(url); workers++; this.addEventListener("message", () => window.answered = true) }
		};`)
	p.Load("")
	p.Wait("window.answered")
	wantMessage(t, p, "Could not download the page")
	p.Break(ui, nil)
	p.Click("#boot-action")
	p.WaitReady()
	analyse(p, "regatta")
	wantWorkers(t, p, 1)
}

func TestANewReleaseTakesOver(t *testing.T) {
	first, second := release(t, "first"), release(t, "second")
	p := browser.Serve(t, first)
	p.Visit("")
	p.WaitOffline()
	firstCache := cacheNames(p)[0]
	others := []string{"another site", strings.Replace(firstCache, browser.SubPath, browser.SubPath+"c/", 1)}
	for _, name := range others {
		browser.Eval[chromedp.Void](p, "caches.open("+browser.Quote(name)+")")
	}

	p.Publish(second)
	asked := len(p.Server.Requests())
	p.Reload()
	p.Wait(`document.querySelector("#boot-message").textContent.includes("new version")`)
	wantRelease(t, p, "first", first)
	analyse(p, "regatta")
	if slices.Contains(p.Server.Requests()[asked:], p.URL+second.Asset("engine.wasm")) {
		t.Error("the engine was downloaded again, though it had not changed")
	}

	// The first release must outlive a visit to the second while a tab still runs it.
	tab := p.NewTab()
	tab.Visit("")
	tab.WaitOffline()
	wantRelease(t, tab, "second", second)
	tab.Do(chromedp.Navigate("about:blank"))
	if !browser.Eval[bool](p, "fetch("+browser.Quote(first.Asset("worker.js"))+", {cache: 'no-store'}).then((r) => r.ok)") {
		t.Error("an open page lost the script that restarts its worker")
	}
	if err := chromedp.Cancel(tab.Ctx); err != nil {
		t.Fatal(err)
	}

	p.Close()
	p.Click("#boot-action")
	p.Wait(`document.querySelector("meta[name=release]").content === "second"`)
	p.WaitOffline()
	analyse(p, "parade")
	wantRelease(t, p, "second", second)
	if got := cacheNames(p); len(got) != 3 || !slices.Equal(got[:2], others) {
		t.Errorf("the caches are %q, want %q and the second release's", got, others)
	}
}

func TestAHalfPublishedReleaseIsNotTaken(t *testing.T) {
	first, second := release(t, "first"), release(t, "second")
	p := browser.Serve(t, first)
	p.Visit("")
	p.WaitOffline()

	p.Publish(second)
	// Some hosts answer for a missing file with a page and status 200.
	p.Break(second.Asset("ui.wasm"), func(w http.ResponseWriter, _ *http.Request) { w.Write(second["index.html"]) })
	outcome := browser.Eval[string](p, `navigator.serviceWorker.ready.then((r) => r.update()).then(({installing}) =>
		new Promise((resolve) => installing.onstatechange = () => resolve(installing.state)))`)
	if outcome != "redundant" {
		t.Errorf("the new service worker became %s, want redundant", outcome)
	}
	p.Close()
	p.Reload()
	analyse(p, "regatta")
	wantRelease(t, p, "first", first)
}
