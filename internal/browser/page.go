package browser

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/lacuna/lacuna/internal/site"
)

// patience bounds each step. It ends a test that is stuck, and measures nothing.
const patience = 90 * time.Second

// A Page is a tab with storage and a server of its own. Its methods end the test on any error.
// An uncaught exception, a console.error, a breach of the content security policy or a Go panic fails the test.
type Page struct {
	*Server
	// Ctx is the tab's chromedp context.
	Ctx context.Context

	t        testing.TB
	mu       sync.Mutex
	requests []string
	problems []string
}

// Open visits the site at the suffix, such as "#fragment", and waits for the engine.
func Open(t testing.TB, suffix string) *Page {
	t.Helper()
	p := New(t)
	p.Visit(suffix)
	return p
}

// New serves the site and opens a blank tab.
func New(t testing.TB) *Page {
	t.Helper()
	sharedBrowser(t)
	return Serve(t, Site(t))
}

// Serve is like New for other files.
func Serve(t testing.TB, files site.Files) *Page {
	t.Helper()
	parent := sharedBrowser(t)
	server := NewServer(files)
	t.Cleanup(server.Close)
	return newPage(t, server, parent, chromedp.WithNewBrowserContext())
}

// NewTab opens a blank tab that shares p's storage and server.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return newPage(p.t, p.Server, p.Ctx)
}

func newPage(t testing.TB, server *Server, parent context.Context, options ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	p := &Page{Server: server, Ctx: ctx, t: t}
	t.Cleanup(func() {
		closeTab()
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, problem := range p.problems {
			t.Errorf("in the page: %s", problem)
		}
	})
	check(t, chromedp.Listen(ctx, p.watch))
	p.Viewport(1280, 800)
	return p
}

// watch sees each event before the command that caused it returns.
func (p *Page) watch(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if strings.HasPrefix(event.Request.URL, "http") {
			p.requests = append(p.requests, event.Request.URL)
		}
	case *runtime.EventExceptionThrown:
		p.problems = append(p.problems, (&chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}).Error())
	case *log.EventEntryAdded:
		if event.Entry.Source == "security" && event.Entry.Level == "error" {
			p.problems = append(p.problems, event.Entry.Text)
		}
	case *runtime.EventConsoleAPICalled:
		var text string
		for _, arg := range event.Args {
			text += cmp.Or(arg.Description, string(arg.Value))
		}
		if event.Type == "error" || strings.HasPrefix(text, `"panic: `) || strings.HasPrefix(text, `"fatal error: `) {
			p.problems = append(p.problems, text)
		}
	}
}

// Requests returns every URL that the tab has asked for, or that anything has asked of the server.
// A URL may stand twice, once for each.
func (p *Page) Requests() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Concat(p.requests, p.Server.Requests())
}

// BeforeLoad runs the script at the start of every later document.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	_, err := chromedp.Call(p.Ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(p.t, err)
}

// AllowClipboard lets the page read and write the clipboard.
func (p *Page) AllowClipboard() {
	p.t.Helper()
	for _, permission := range []*cdpbrowser.PermissionDescriptor{
		{Name: "clipboard-read"},
		{Name: "clipboard-write"},
		{Name: "clipboard-write", AllowWithoutSanitization: true},
	} {
		_, err := chromedp.CallBrowser(p.Ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission:       permission,
			Setting:          cdpbrowser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(p.Ctx).BrowserContextID,
		})
		check(p.t, err)
	}
}

// Load loads the site afresh at the suffix, and does not wait for the engine.
func (p *Page) Load(suffix string) {
	p.t.Helper()
	// A change of fragment alone would load nothing.
	p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.URL+suffix))
}

// Visit loads the site afresh at the suffix, and waits for the engine.
func (p *Page) Visit(suffix string) {
	p.t.Helper()
	p.Load(suffix)
	p.WaitReady()
}

// Reload reloads the page and waits for the engine.
func (p *Page) Reload() {
	p.t.Helper()
	p.Do(chromedp.Reload())
	p.WaitReady()
}

// WaitReady waits until the engine takes requests.
func (p *Page) WaitReady() {
	p.t.Helper()
	p.Wait(`["ready", "failed"].includes(document.documentElement.dataset.engine)`)
	if Eval[bool](p, `document.documentElement.dataset.engine === "failed"`) {
		p.t.Fatalf("the page says: %s", p.Text("#boot-message"))
	}
}

// WaitOffline waits until the service worker has every file.
func (p *Page) WaitOffline() {
	p.t.Helper()
	p.Wait(`document.documentElement.dataset.offline === "ready"`)
}

// Wait waits until the JavaScript condition holds. One that throws does not hold yet.
func (p *Page) Wait(condition string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.Ctx, patience)
	defer cancel()
	var last error
	for ctx.Err() == nil {
		holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool](fmt.Sprintf("(async () => !!(%s))()", condition), chromedp.EvalAwaitPromise))
		if holds {
			return
		}
		if ctx.Err() == nil {
			last = err
		}
		time.Sleep(25 * time.Millisecond)
	}
	p.t.Fatalf("waited in vain for %s (last error: %v)", condition, last)
}

// Do runs chromedp actions.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, "running actions", chromedp.Steps(actions...))
}

// Eval returns the value of a JavaScript expression or promise. T is [chromedp.Void] if there is none.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, fmt.Sprintf("%.200s", expression), chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.Ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
	return value
}

// Forgive drops the problems so far that hold the text, for a test that causes them on purpose.
func (p *Page) Forgive(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.problems = slices.DeleteFunc(p.problems, func(problem string) bool { return strings.Contains(problem, text) })
}

// For returns the same tab for use in a subtest.
func (p *Page) For(t testing.TB) *Page { return &Page{Server: p.Server, Ctx: p.Ctx, t: t} }

// WaitInFrame is Wait for the document in the page's first iframe.
func (p *Page) WaitInFrame(condition string) {
	p.t.Helper()
	tree, err := chromedp.Call(p.Ctx, page.GetFrameTree, struct{}{})
	check(p.t, err)
	if len(tree.FrameTree.ChildFrames) == 0 {
		p.t.Fatal("the page has no frame")
	}
	world, err := chromedp.Call(p.Ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: tree.FrameTree.ChildFrames[0].Frame.ID})
	check(p.t, err)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(25 * time.Millisecond) {
		answer, err := chromedp.Call(p.Ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: "!!(" + condition + ")", ContextID: world.ExecutionContextID})
		check(p.t, err)
		if string(answer.Result.Value) == "true" {
			return
		}
	}
	p.t.Fatalf("waited in vain in the frame for %s", condition)
}
