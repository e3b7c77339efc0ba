package page_test

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lacuna/lacuna/internal/browser"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func fixture(t *testing.T, name string) string {
	data, err := os.ReadFile("../internal/lesson/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(data))
}

// waitSaved waits until this tab can see the text in the browser's storage.
func (u user) waitSaved(text string) {
	u.t.Helper()
	u.Wait(`Object.values(localStorage).join().includes(` + browser.Quote(text) + `)`)
}

func (u user) toFront() {
	u.t.Helper()
	if _, err := chromedp.Call(u.Ctx, page.BringToFront, struct{}{}); err != nil {
		u.t.Fatal(err)
	}
}

func (u user) drop(name, content string) {
	u.t.Helper()
	u.run(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([` + browser.Quote(content) + `], ` + browser.Quote(name) + `));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`)
	u.Wait(`[...document.querySelectorAll(".toast")].some((toast) => toast.textContent.includes(` + browser.Quote(name) + `))`)
	u.settle()
}

// link returns the fragment, with its #, of the link that Share gives after those of its switches are pressed.
func (u user) link(switches ...string) string {
	u.t.Helper()
	u.use("dialog", "share")
	for _, action := range switches {
		u.use(action)
	}
	u.use("copy-link")
	address := browser.Eval[string](u.Page, `document.querySelector("dialog input[readonly]").value`)
	u.use("dialog", "")
	return strings.TrimPrefix(address, u.URL)
}

func (u user) reload() {
	u.t.Helper()
	u.Reload()
	u.settle()
}

func (u user) visit(suffix string) {
	u.t.Helper()
	u.Visit(suffix)
	u.settle()
}

func (u user) undoKey() {
	u.t.Helper()
	u.press("z", chromedp.KeyModifiers(kb.ModifierCtrl))
}

func TestATabNeverWritesOverAnothersWork(t *testing.T) {
	first := start(t, FilmTree)
	first.waitSaved("watched")
	second := user{first.NewTab(), t}
	second.visit("")
	second.paste(TryTree)
	second.waitSaved("Anna")

	first.toFront()
	first.Wait(`document.querySelector("#text").value.includes("Anna")`)
	first.use("notation", "textbook")
	first.waitSaved("textbook")
	first.reload()
	first.wantBox(TryTree)

	// This tab is kept from hearing of the other's work, as a frozen one is.
	first.BeforeLoad(`addEventListener("storage", (event) => event.stopImmediatePropagation())`)
	first.reload()
	second.toFront()
	second.paste(HatsHigh)
	second.waitSaved("hats")
	first.toFront()
	first.waitSaved("hats")
	first.paste(FilmTree)
	first.waitSaved("from another tab")
	first.use("dialog", "lessons")
	first.wantCount(".shelf li", 2)
	first.want(".shelf", "I saw men with hats")
}

func TestLessonsAreKeptSideBySide(t *testing.T) {
	u := user{browser.New(t), t}
	u.BeforeLoad(`if (navigator.storage) navigator.storage.persist = async () => window.askedToPersist = true;
		if (navigator.storage && !localStorage.length) localStorage["lacuna ` + browser.SubPath + ` work"] = ` + browser.Quote(fixture(t, "v1.lacuna.json")))
	u.visit("")
	u.want(".title", "Relatives")

	u.drop("passives.lacuna.json", fixture(t, "v2.lacuna.json"))
	u.want(".title", "Passives")
	u.wantTrue("window.askedToPersist")
	u.use("dialog", "lessons")
	u.want("dialog", "seven days")
	u.click(`[aria-label="Rename: Relatives"]`)
	u.press(kb.End + " 2")
	u.click(`[aria-label="Duplicate: Relatives 2"]`)
	u.click(`[aria-label="Delete: Passives"]`)
	u.click(`.toast [data-act="restore-lesson"]`)
	name, backup := u.Download(func() { u.use("back-up") })
	u.use("new-lesson")
	u.wantFocus("#text")
	u.wantBox("")

	elsewhere := start(t, TryTree)
	elsewhere.drop(name, string(backup))
	elsewhere.wantCount(".shelf li", 4)
	for _, name := range []string{"Relatives 2", "Relatives 2 (copy)", "Passives"} {
		elsewhere.wantCount(`[aria-label="Rename: `+name+`"]`, 1)
	}
}

func TestAFullStoreIsReported(t *testing.T) {
	u := start(t, TryTree)
	u.run(`for (let size = 1 << 23, n = 0; size; ) try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }`)
	u.paste(TryTree + "\n" + FilmTree)
	u.Wait(`document.querySelector(".refusal").textContent.includes("not being saved")`)
	if _, backup := u.Download(func() { u.use("back-up") }); !strings.Contains(string(backup), "watched") {
		t.Errorf("the backup lacks the unsaved work: %s", backup)
	}
}

func TestChangesToALinkAreKeptAsACopy(t *testing.T) {
	teacher := start(t, "Anna tries to sing.")
	teacher.use("notation", "textbook")
	link := teacher.link()

	u := start(t, FilmTree)
	u.use("tags")
	u.visit(link)
	u.use("panel", "correct")
	u.click(".viewport .gap rect")
	u.use("gap-remove")
	u.reload()
	u.want(leaves, "tries to sing")
	u.use("original")
	u.want(leaves, "tries PRO")
	u.use("keep-shared")
	u.wantCount(`[data-arg="treebank"][aria-pressed="true"], [data-act="tags"][aria-checked="false"]`, 2)
	u.use("dialog", "lessons")
	u.wantCount(".shelf li", 3)

	u.visit(link[:40] + link[41:])
	u.want("#notice", "damaged")
	u.visit("#" + fixture(t, "v1.link"))
	u.want(".title", "Relatives")
}

func TestParsingAgainKeepsWhatFitsAndNamesTheRest(t *testing.T) {
	u := start(t, "I saw the man with the telescope.")
	u.use("panel", "readings")
	u.click(".reading:not(.current) button")
	u.use("panel", "correct")
	u.click(label("PP"))
	u.Fill(`[data-act="relabel"]`, "")
	u.press("PP-LOC" + kb.Enter)
	u.click(label("telescope"))
	u.use("gap-after")
	shape := func() string { return strings.ReplaceAll(u.texts(".viewport :is(.phrase, .gap) text"), "?", "") }
	before := shape()
	u.click(label("saw"))
	u.choose("retag", "VBP")
	u.want(".viewport .tag text", "PRP VBP")
	if after := shape(); after != before {
		t.Errorf("the tree went from %s to %s", before, after)
	}
	u.click(label("with"))
	u.choose("retag", "CC")
	u.want("#notice", "PP-LOC over “with the telescope”")
	u.click(`#notice [data-act="take-back"]`)
	u.want(".viewport .phrase text", "PP-LOC")
}

func TestAPastedTreeAndItsDraftStayAsTheyWereWritten(t *testing.T) {
	u := start(t, "[S [NP [A old] [N dogs] [N days]] [VP end]]")
	u.use("panel", "correct")
	u.click(label("old"))
	u.choose("retag", "Adj")
	u.click(label("old"))
	u.choose("through", "old dogs")
	u.use("phrase")
	u.wantBox("[S [NP [XP [Adj old] [N dogs]] [N days]] [VP end]]")

	const editor, draft = `textarea[data-act="brackets"]`, "[S [NP cats] [VP"
	u.use("panel", "brackets")
	u.Fill(editor, draft)
	u.use("panel", "brackets")
	u.use("panel", "brackets")
	u.wantTrue(`document.querySelector('` + editor + `').value === "` + draft + `"`)
	u.Type(editor, kb.End+" purr]]")
	u.wantBox(draft + " purr]]")
}

func TestUndoGoesBackALittleAtATime(t *testing.T) {
	u := start(t, "")
	// A slow machine must not count as a pause in typing.
	u.run(`Date.now = () => 1e12`)
	u.Type("#text", "Dogs bark. Cats purr. Owls hoot.")
	u.undoKey()
	u.wantBox("Dogs bark. Cats purr. ")
	u.use("clear")
	u.click("#text")
	u.undoKey()
	u.wantBox("Dogs bark. Cats purr. ")

	for _, card := range []string{".card:first-child ", ".card:last-child "} {
		u.click(card + `[data-arg="correct"]`)
		u.click(card + label("NP"))
		u.Fill(card+`[data-act="relabel"]`, "")
		u.press("DP" + kb.Enter)
	}
	u.click(`.card:first-child [data-act="take-back"]`)
	u.wantCount(".card:first-child "+label("DP"), 0)
	u.wantCount(".card:last-child "+label("DP"), 1)
}

func TestAnswersSurviveAReload(t *testing.T) {
	u := start(t, FilmTree)
	u.use("practise")
	u.use("guess", "place 4")
	u.use("guess", "word 1")
	u.reload()
	u.wantCount(`[aria-label="gap found"]`, 1)
}

func TestDataExportsAreTheSameAfterAReloadAndFromALink(t *testing.T) {
	u := start(t, "She said that the old road was closed.")
	exports := func() (files string) {
		u.click(`#toolbar [data-arg="export"]`)
		for _, format := range []string{"conll", "json"} {
			_, data := u.Download(func() { u.use("download", format) })
			files += string(data)
		}
		u.use("dialog", "")
		return files
	}
	before, link := exports(), u.link()
	for _, suffix := range []string{"", link} {
		if u.visit(suffix); exports() != before {
			t.Errorf("at %.9q the exports are\n%s\nwant\n%s", suffix, exports(), before)
		}
	}
	u.use("panel", "correct")
	u.click(label("ADJP") + ", " + label("NP"))
	u.Fill(`[data-act="relabel"]`, "")
	u.press("NP-TPC" + kb.Enter)
	if after := exports(); !strings.Contains(after, "road NN I-NP") || !strings.Contains(after, `"chunk":"I-NP"`) {
		t.Errorf("after a correction the exports are\n%s", after)
	}
}

func TestACardIsJoinedToTheNextAndSplitAtAWord(t *testing.T) {
	u := start(t, "We don’t know. They left.")
	u.want(".clauses", "We don’t know")
	u.use("panel", "correct")
	u.use("join")
	u.wantCount(".card", 1)
	u.reload()
	u.use("panel", "correct")
	u.click(label("They"))
	u.use("split")
	u.wantCount(".card", 2)
}
