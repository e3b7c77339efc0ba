package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Quote returns s as a JavaScript string literal.
func Quote(s string) string {
	literal, _ := json.Marshal(s) // A string cannot fail.
	return string(literal)
}

// Click clicks the first element that matches the CSS selector, once it is visible.
func (p *Page) Click(selector string) {
	p.t.Helper()
	run(p, "clicking "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// Type focuses an element and presses the keys one by one.
func (p *Page) Type(selector, keys string) {
	p.t.Helper()
	run(p, "typing in "+selector, chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// Press presses keys wherever the focus is.
func (p *Page) Press(keys string, options ...chromedp.KeyOption) {
	p.t.Helper()
	run(p, "pressing "+keys, chromedp.KeyEvent(keys, options...))
}

// Fill replaces the value of a field at once, as pasting does.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	Eval[chromedp.Void](p, fmt.Sprintf(`{
		const field = %s;
		field.focus();
		field.value = %s;
		field.dispatchEvent(new Event("input", {bubbles: true}));
	}`, p.element(selector), Quote(text)))
}

// Text returns the text content of the first element that matches, once there is one.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, p.element(selector)+".textContent")
}

// element waits for a match, and returns the JavaScript that finds it.
func (p *Page) element(selector string) string {
	p.t.Helper()
	query := "document.querySelector(" + Quote(selector) + ")"
	p.Wait(query)
	return query
}

// Count returns how many elements match now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, "document.querySelectorAll("+Quote(selector)+").length")
}

// Viewport sets the size of the window in CSS pixels.
func (p *Page) Viewport(width, height int) {
	p.t.Helper()
	p.Do(chromedp.EmulateViewport(int64(width), int64(height)))
}

// Dark sets the preferred colour scheme.
func (p *Page) Dark(dark bool) {
	p.t.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if dark {
		scheme.Value = "dark"
	}
	_, err := chromedp.Call(p.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
	check(p.t, err)
}

// Screenshot writes what is in the window to a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	check(p.t, os.WriteFile(path, run(p, "taking a screenshot", chromedp.CaptureScreenshot()), 0o666))
}

// Download returns the file that trigger makes the page save.
func (p *Page) Download(trigger func()) (name string, data []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	ctx, cancel := context.WithTimeout(p.Ctx, patience)
	defer cancel()
	_, err := chromedp.CallBrowser(ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior:         cdpbrowser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(p.Ctx).BrowserContextID,
		DownloadPath:     dir,
		EventsEnabled:    new(true),
	})
	check(p.t, err)
	events := chromedp.BrowserEvents(ctx, cdpbrowser.DownloadProgress)
	trigger()
	for progress, err := range events {
		if err != nil {
			p.t.Fatalf("nothing was downloaded: %v", err)
		}
		if progress.State == cdpbrowser.DownloadProgressStateCompleted && filepath.Dir(progress.FilePath) == dir {
			name = filepath.Base(progress.FilePath)
			break
		}
	}
	data, err = os.ReadFile(filepath.Join(dir, name))
	check(p.t, err)
	return name, data
}

// Axe returns the serious and critical accessibility faults that axe-core finds.
// If that is not installed it skips the test, except in CI.
func (p *Page) Axe() []string {
	p.t.Helper()
	Eval[chromedp.Void](p, axeScript(p.t))
	return Eval[[]string](p, `axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
		.filter((v) => v.impact === "serious" || v.impact === "critical")
		.flatMap((v) => v.nodes.map((node) => v.id + " at " + node.target + ": " + node.failureSummary)))`)
}

func axeScript(t testing.TB) string {
	t.Helper()
	top, err := root()
	check(t, err)
	script, err := os.ReadFile(filepath.Join(top, "build", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		skipIfMissing(t, fmt.Errorf("make tools installs axe-core: %w", err), fs.ErrNotExist)
	}
	return string(script)
}
