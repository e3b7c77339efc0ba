package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestALessonIsPresentedPractisedAndPrinted(t *testing.T) {
	u := start(t, FilmTree+"\n"+TryTree)
	u.use("present")
	u.Wait("document.fullscreenElement")
	u.wantCount("#stage .bracket", 0)
	u.press(strings.Repeat(kb.ArrowRight, 3))
	u.wantCount("#stage .link", 1)
	u.press("++")
	u.wantTrue(`(({scrollHeight, clientHeight}) => scrollHeight > clientHeight)(document.querySelector("#stage .viewport"))`)
	u.press(kb.ArrowDown + "+")
	u.want("#stage", "Anna tries to sing")
	u.press(kb.Escape)
	u.Wait("!document.fullscreenElement")
	u.wantFocus(`#toolbar [data-act="present"]`)

	u.use("practise")
	u.wantCount(".card svg", 0)
	u.click(`[aria-label="Gap after watched"]`)
	u.use("guess", "word 1")
	u.want(".feedback", "object of “watched”")
	u.wantFocus(`[data-arg="word 1"]`)
	u.use("guess", "reveal")
	u.wantCount(".card svg", 1)

	u.Reload()
	u.run(`addEventListener("beforeprint", () => window.printed = document.querySelector("#sheet").textContent)`)
	u.use("dialog", "print")
	u.use("print", "key")
	u.Wait(`window.printed.includes("object of “watched”")`)
}

func TestTheModelShowsHowItDecided(t *testing.T) {
	u := start(t, "She said that the road was closed.")
	u.use("panel", "trace")
	for _, method := range []string{"combined", "paper"} {
		u.use("method", method)
		u.want(".points .accepted", "[She")
		u.want(".stumps", "* after “closed”")
		u.wantTrue(`document.querySelector(".stumps .reasons li")`)
	}
	u.use("step", "1")
	u.press(kb.Enter + kb.Enter)
	u.want(".stepper", "Resolver")
	u.wantCount(".candidates .current", 1)
}
