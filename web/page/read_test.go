package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lacuna/lacuna/internal/browser"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestATypedSentenceGetsItsClausesTreeAndGapsWithoutTheNetwork(t *testing.T) {
	u := user{browser.Open(t, ""), t}
	u.settle()
	u.wantCount(".card .link.movement", 1)
	u.wantCount(".card .link.control", 1)
	u.want("footer", "does not judge whether a sentence is grammatical")
	u.WaitOffline()

	before := len(u.Requests())
	u.use("clear")
	u.Type("#text", "The film we watched was long.")
	u.settle()
	u.want(".clauses", "[SBAR restrictive relative")
	u.want(leaves, "The film 0 we watched *T*1 was long .")
	u.want(".viewport .phrase text", "WHNP1")
	u.wantCount(".viewport .link.movement", 1)
	u.want(".explanations", "is understood as the object of “watched”")

	requests := u.Requests()
	if len(requests) != before {
		t.Errorf("typing made %d requests, among %q", len(requests)-before, requests)
	}
	for _, url := range requests {
		if !strings.HasPrefix(url, u.URL) {
			t.Errorf("a request left the site: %s", url)
		}
	}

	u.press(kb.Home + kb.Delete + kb.Delete + kb.Delete + "Our")
	u.wantBox("Our film we watched was long.")
	u.want(leaves, "Our film")
}

func (u user) mouse(kind input.DispatchMouseEventType, selector string, dx float64) {
	u.t.Helper()
	at := browser.Eval[[]float64](u.Page, `{
		const box = document.querySelector(`+browser.Quote(selector)+`).getBoundingClientRect();
		[box.x + box.width/2, box.y + box.height/2];
	}`)
	var options []chromedp.MouseOption
	if kind != "mouseMoved" {
		options = append(options, chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	u.Do(chromedp.MouseEvent(kind, at[0]+dx, at[1], options...))
}

func TestATreeIsExploredWithTheMouse(t *testing.T) {
	u := start(t, FilmTree+"\n"+TryTree)
	u.wantCount(".link.movement", 1)
	u.wantCount(".link.control [stroke-dasharray]", 1)

	u.mouse("mouseMoved", label("gap *T*"), 0)
	u.want(".clauses .lit", "The film 01 *T*1")
	u.want(".explanations .lit", "object of “watched”")
	u.wantTrue(`document.querySelector(".gloss").dataset.gloss.includes("trace")`)
	u.mouse("mouseMoved", ".clause.relative .bracket", 0)
	u.want(".viewport .lit text", "SBAR")

	u.click(label("SBAR"))
	u.wantCount(".viewport .fold", 1)
	u.use("unfold")
	u.wantCount(".viewport .fold", 0)

	const box = `document.querySelector(".viewport")`
	for range 5 {
		u.use("zoom", "in")
	}
	u.wantTrue(box + ".scrollLeft > 0")
	u.run(box + ".scrollTo(0, 0)")
	u.mouse("mousePressed", ".viewport", 0)
	u.mouse("mouseMoved", ".viewport", -120)
	u.mouse("mouseReleased", ".viewport", -120)
	u.wantTrue(box + ".scrollLeft === 120")
	u.wantCount(".viewport .fold", 0)
	u.use("zoom", "fit")
	u.wantTrue(box + ".scrollWidth === " + box + ".clientWidth")

	u.use("notation", "textbook")
	u.want("#settings", "not X-bar theory")
	u.want(leaves, "Op")
	u.use("empties")
	u.want(leaves, "The film we watched was long")

	u.Viewport(360, 740)
	u.use("panel", "correct")
	u.click(label("The"))
	u.wantTrue("document.documentElement.scrollWidth <= 360")
}

func TestATreeIsExploredWithTheKeyboard(t *testing.T) {
	u := start(t, FilmTree)
	u.use("welcome", "")
	u.run(`document.querySelector('[data-act="punctuation"]').focus()`)
	u.press(kb.Tab + kb.ArrowDown + kb.ArrowDown + kb.ArrowRight)
	u.wantFocus(`[aria-label^="SBAR"]`)
	u.want(".clauses .lit", "we watched")
	u.press(kb.Enter)
	u.wantFocus(".fold")
	u.press("z", chromedp.KeyModifiers(kb.ModifierCtrl))
	u.wantFocus(`.phrase[aria-label^="SBAR"]`)
	u.press("+")
	u.wantTrue(`document.querySelector(".canvas").style.width.endsWith("px")`)
	u.press(kb.Tab)
	u.wantFocus(`[data-act="zoom"]`)

	u.AllowClipboard()
	u.run(`document.querySelector('[data-arg="outline"]').focus()`)
	u.press(kb.Enter + strings.Repeat(kb.Tab, 4) + kb.Enter)
	u.Wait(`(await navigator.clipboard.readText()).includes("Movement, index 1")`)

	u.run(`document.querySelector('[data-arg="gallery"]').focus()`)
	u.press(kb.Enter + kb.Escape)
	u.Wait(`!document.querySelector("#dialog").hasChildNodes()`)
	u.wantFocus(`[data-arg="gallery"]`)
	u.press(kb.Enter + kb.Tab + kb.Tab + kb.Enter)
	u.wantCount("dialog[open]", 0)
	u.wantCount(".card", 3)
}

func TestALongTextIsDrawnAsItComesIntoView(t *testing.T) {
	var text strings.Builder
	for i := range 60 {
		fmt.Fprintf(&text, "We counted %d sheep.\n", i+1)
	}
	u := start(t, text.String())
	u.wantCount(".card:last-child svg", 0)
	u.Type("#text", "Then we slept.")
	u.Wait(`document.querySelector(".card:last-child svg")?.textContent.includes("slept")`)
	for _, selector := range []string{"#text", ".card:last-child .sentence"} {
		u.wantTrue(`(({top, bottom}) => top >= 0 && bottom <= innerHeight)(document.querySelector("` + selector + `").getBoundingClientRect())`)
	}

	u.paste(strings.Repeat("a", 200_001))
	u.want("#heading", "200,000 characters")
}
