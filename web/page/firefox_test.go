package page_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/browser"
)

func TestTheMainPathRunsInFirefox(t *testing.T) {
	f := browser.NewFirefox(t)
	shows := func(selector, text string) {
		t.Helper()
		f.Wait(`[...document.querySelectorAll(` + browser.Quote(selector) + `)].map((e) => e.textContent).join(" ").includes(` + browser.Quote(text) + `)`)
	}
	f.Visit("")
	f.Click(`[data-act="clear"]`)
	f.Type("#text", "The film we watched was long.")
	shows(leaves, "we watched *T*1 was long")

	f.Click(`[data-act="panel"][data-arg="correct"]`)
	f.Click(`.clauses .silent`)
	f.Click(`[data-act="gap-remove"]`)
	const corrected = "The film we watched"
	shows(leaves, corrected)
	f.Visit("")
	shows(leaves, corrected)

	f.Click(`#toolbar [data-arg="share"]`)
	f.Click(`[data-act="copy-link"]`)
	shows("dialog .toast", "was copied")
	link := strings.TrimPrefix(f.Text(`document.querySelector("dialog input[readonly]").value`), f.URL)
	f.Visit(link)
	shows(".banner", "came in a link")
	shows(leaves, corrected)

	f.Click(`#toolbar [data-arg="export"]`)
	f.Click(`[data-act="download"][data-arg="tree-png"]`)
	f.Until("a whole PNG", func() bool {
		data, _ := os.ReadFile(filepath.Join(f.Downloads, "the-film-we-watched-was-long.png"))
		_, err := png.Decode(bytes.NewReader(data))
		return err == nil
	})

	f.Wait(`document.documentElement.dataset.offline === "ready"`)
	f.Close()
	f.Visit("")
	f.Type("#text", " The road was closed.")
	shows(leaves, "was closed *1")
}
