package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func (u user) present() {
	u.t.Helper()
	u.use("present")
	u.Wait("document.fullscreenElement")
}

// leavePresentation presses Escape. In full screen the browser keeps that key, and tells the page a frame after it has left.
func (u user) leavePresentation() {
	u.t.Helper()
	u.press(kb.Escape)
	u.Wait(`!document.fullscreenElement && !document.querySelector("#stage").hasChildNodes()`)
}

func TestLeavingBeforeFullScreenIsGrantedLeavesThatToo(t *testing.T) {
	u := start(t, FilmTree)
	u.run(`{
		document.addEventListener("fullscreenchange", () => { window.changed = true });
		window.addEventListener("click", () => document.querySelector('[data-act="end-presentation"]').click(), {once: true});
	}`)
	u.use("present")
	u.Wait("window.changed && !document.fullscreenElement")
}

func TestALessonIsPresentedPractisedAndPrinted(t *testing.T) {
	u := start(t, FilmTree+"\n"+TryTree)
	u.present()
	u.wantCount("#stage .bracket", 0)
	u.press(strings.Repeat(kb.ArrowRight, 3))
	u.wantCount("#stage .link", 1)
	u.press("++")
	u.wantTrue(`(({scrollHeight, clientHeight}) => scrollHeight > clientHeight)(document.querySelector("#stage .viewport"))`)
	u.press(kb.ArrowDown + "+")
	u.want("#stage", "Anna tries to sing")
	u.leavePresentation()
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
