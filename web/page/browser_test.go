package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lacuna/lacuna/internal/browser"
)

func TestMain(m *testing.M) { browser.Main(m) }

// A user works the page in Chromium, and after each step waits for the engine.
type user struct {
	*browser.Page
	t *testing.T
}

// start opens the page and pastes text. Tests that are not about the model paste trees.
func start(t *testing.T, text string) user {
	u := user{browser.Open(t, ""), t}
	u.paste(text)
	return u
}

func (u user) settle() {
	u.t.Helper()
	u.Wait(`document.querySelector("#toolbar button") && !document.documentElement.hasAttribute("data-busy")`)
}

func (u user) run(script string) {
	u.t.Helper()
	browser.Eval[chromedp.Void](u.Page, script)
}

func (u user) paste(text string) {
	u.t.Helper()
	u.Fill("#text", text)
	u.settle()
}

func (u user) click(selector string) {
	u.t.Helper()
	u.Click(selector)
	u.settle()
}

// use clicks the control of an action, with an argument if one is given.
func (u user) use(action string, argument ...string) {
	u.t.Helper()
	selector := `[data-act="` + action + `"]`
	for _, value := range argument {
		selector += `[data-arg="` + value + `"]`
	}
	u.click(selector)
}

func (u user) press(keys string, options ...chromedp.KeyOption) {
	u.t.Helper()
	u.Press(keys, options...)
	u.settle()
}

// choose picks the first option of a menu whose text starts with prefix.
func (u user) choose(action, prefix string) {
	u.t.Helper()
	u.run(`{
		const menu = document.querySelector('select[data-act="` + action + `"]');
		menu.value = [...menu.options].find((option) => option.text.startsWith(` + browser.Quote(prefix) + `)).value;
		menu.dispatchEvent(new Event("change", {bubbles: true}));
	}`)
	u.settle()
}

// label selects the label of a tree whose spoken name starts with prefix.
func label(prefix string) string { return `.viewport .item[aria-label^="` + prefix + `"] rect` }

// texts joins the visible text of whatever matches.
func (u user) texts(selector string) string {
	u.t.Helper()
	return browser.Eval[string](u.Page, `[...document.querySelectorAll(`+browser.Quote(selector)+`)]
		.map((element) => element.textContent.replaceAll("\u2060", "").replaceAll("\u00a0", " ")).join(" ")`)
}

func (u user) want(selector, part string) {
	u.t.Helper()
	if got := u.texts(selector); !strings.Contains(got, part) {
		u.t.Errorf("%s shows %q, want %q in it", selector, got, part)
	}
}

func (u user) wantCount(selector string, want int) {
	u.t.Helper()
	if got := u.Count(selector); got != want {
		u.t.Errorf("%d elements match %s, want %d", got, selector, want)
	}
}

func (u user) wantTrue(condition string) {
	u.t.Helper()
	if !browser.Eval[bool](u.Page, "!!("+condition+")") {
		u.t.Errorf("it is not so that %s", condition)
	}
}

func (u user) wantFocus(selector string) {
	u.t.Helper()
	u.wantTrue(`document.activeElement.matches(` + browser.Quote(selector) + `)`)
}

func (u user) wantBox(text string) {
	u.t.Helper()
	u.wantTrue(`document.querySelector("#text").value === ` + browser.Quote(text))
}

// leaves matches the words and gaps of the trees.
const leaves = ".viewport :is(.word, .gap) text"
