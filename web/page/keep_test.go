package page_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lacuna/lacuna/internal/browser"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

// copied clicks a control and returns the text that it puts on the clipboard.
func (u user) copied(action string, argument ...string) string {
	u.t.Helper()
	u.run(`navigator.clipboard.writeText("")`)
	u.use(action, argument...)
	u.Wait(`await navigator.clipboard.readText()`)
	return browser.Eval[string](u.Page, `navigator.clipboard.readText()`)
}

func TestALessonTravelsAsALinkAnEmbedAndAFile(t *testing.T) {
	const script = "<script>alert(1)</script>"
	u := start(t, FilmTree+"\n[NP [<script> "+script+"]]\nThey typed "+script)
	u.AllowClipboard()
	u.use("dialog", "share")
	u.Type(`[data-act="title"]`, script)
	link, embed := u.copied("copy-link"), u.copied("copy-embed")
	name, file := u.Download(func() { u.use("save-lesson") })
	u.use("dialog", "")
	wantLesson := func() {
		t.Helper()
		u.Wait(`document.querySelectorAll(".card svg").length === 3`)
		u.want(".title", script)
		u.want(leaves, "watched *T*1 was long . "+script)
		u.wantCount("script", 1) // the loader
	}
	wantLesson()

	u.paste(TryTree)
	u.Visit(strings.TrimPrefix(link, u.URL))
	wantLesson()
	u.use("leave-shared")
	u.wantBox(TryTree)
	u.Reload()
	u.wantBox(TryTree)
	u.run(`location.hash = "100%"`)
	u.Wait(`document.querySelector("#notice").textContent.includes("The link could not be opened")`)

	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, file, 0o666); err != nil {
		t.Fatal(err)
	}
	u.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	wantLesson()
	u.run(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([` + browser.Quote(HatsLow) + `], "hats.mrg"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`)
	u.Wait(`document.querySelector("#notice").textContent.includes("Opened “hats.mrg”")`)
	u.wantBox(HatsLow)

	u.run(`document.querySelector("footer").innerHTML = ` + browser.Quote(embed))
	const frame = `document.querySelector("iframe").contentDocument`
	u.Wait(frame + `.querySelectorAll(".card svg").length === 3`)
	u.wantTrue("!" + frame + `.querySelector("#text").checkVisibility()`)
}

func TestPicturesAndBracketsAreDownloadedAndCopied(t *testing.T) {
	u := start(t, FilmTree)
	u.AllowClipboard()
	u.click(`.card [data-arg="export"]`)
	name, data := u.Download(func() { u.use("download", "tree-png") })
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	bounds, dark := picture.Bounds(), 0
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if red, _, _, alpha := picture.At(x, y).RGBA(); red < alpha/2 {
				dark++
			}
		}
	}
	natural := browser.Eval[float64](u.Page, `document.querySelector(".viewport svg").viewBox.baseVal.width`)
	if float64(bounds.Dx()) < 2*natural || dark == 0 {
		t.Errorf("%s is %d wide with %d dark pixels, for a tree %v wide", name, bounds.Dx(), dark, natural)
	}

	u.use("copy", "clauses-png")
	u.Wait(`(await navigator.clipboard.read())[0].types.includes("image/png")`)
	if got := u.copied("copy", "tree-brackets"); !strings.Contains(got, "[NN film]") {
		t.Errorf("copied %q, want labelled brackets", got)
	}
	u.Wait(`(await (await (await navigator.clipboard.read())[0].getType("text/html")).text()).includes("<sub>NN</sub>")`)
}

func TestThePageWorksWhereStorageIsForbidden(t *testing.T) {
	u := user{browser.New(t), t}
	u.BeforeLoad(`for (const store of ["localStorage", "sessionStorage"]) {
		Object.defineProperty(window, store, {get() { throw new DOMException("Access is denied", "SecurityError"); }});
	}`)
	u.Visit("")
	u.paste(TryTree)
	u.want(leaves, "Anna tries")
	u.Wait(`document.querySelector(".refusal").textContent.includes("Access is denied")`)
}
