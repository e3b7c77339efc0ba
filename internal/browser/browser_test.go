package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lacuna/lacuna/internal/site"
)

func TestMain(m *testing.M) { Main(m) }

// make test shows what this test skips.
func TestToolsAreInstalled(t *testing.T) {
	t.Run("Chromium", func(t *testing.T) { sharedBrowser(t) })
	t.Run("axe-core", func(t *testing.T) { axeScript(t) })
	for _, name := range []string{"firefox-esr", "pdftohtml", "pdflatex"} {
		t.Run(name, func(t *testing.T) { Tool(t, name) })
	}
}

func show(t testing.TB, body string) *Page {
	p := Serve(t, site.Files{"index.html": []byte(`<!doctype html><html lang="en"><title>Sample</title>` + body)})
	p.Load("")
	return p
}

func TestActions(t *testing.T) {
	p := show(t, `<textarea oninput="echo.textContent = value"></textarea><p id="echo"></p>
		<a href="data:,saved" download="tree.txt">save</a><img src="picture.png">`)
	p.Fill("textarea", `"a" <b>`)
	p.Type("textarea", " c")
	if got, want := p.Text("#echo"), `"a" <b> c`; got != want {
		t.Errorf("typed %q, want %q", got, want)
	}
	if name, data := p.Download(func() { p.Click("a") }); name != "tree.txt" || string(data) != "saved" {
		t.Errorf("downloaded %s with %q", name, data)
	}
	p.AllowClipboard()
	if got := Eval[string](p, `navigator.clipboard.writeText("x").then(() => navigator.clipboard.readText())`); got != "x" {
		t.Errorf("the clipboard holds %q", got)
	}
	p.Dark(true)
	p.Wait(`matchMedia("(prefers-color-scheme: dark)").matches`)
	if !slices.Contains(p.Requests(), p.URL+"picture.png") {
		t.Errorf("the picture is not among %q", p.Requests())
	}
	if faults := strings.Join(p.Axe(), "\n"); !strings.Contains(faults, "image-alt") {
		t.Errorf("axe-core passed a picture without a text alternative: %s", faults)
	}
}

type failureLog struct {
	testing.TB
	failures *[]string
}

func (l failureLog) Errorf(format string, args ...any) {
	*l.failures = append(*l.failures, fmt.Sprintf(format, args...))
}

func TestErrorsInThePageFailTheTest(t *testing.T) {
	var failures []string
	t.Run("page", func(t *testing.T) {
		p := show(failureLog{t, &failures}, `<script>console.log("fine"); console.error("one"); throw "two"</script>`)
		Eval[chromedp.Void](p, `console.log("panic: three")`)
	})
	if len(failures) != 3 {
		t.Errorf("got %q, want three failures", failures)
	}
}
