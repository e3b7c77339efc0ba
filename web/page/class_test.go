package page_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/notation"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

const long = "Although the committee that the mayor had appointed last spring said that it wanted to repair the bridge " +
	"which the storm had damaged, nobody in the town believed that the workers who arrived on Monday would be able to finish before the winter came."

const reduced = "(S (NP-SBJ (NP (DT The) (NN book)) (VP (VBN written) (NP (-NONE- *)) (PP (IN by) (NP-LGS (NNP Ann))))) (VP (VBD sold) (ADVP (RB well))) (. .))"

// inEachNotation runs a check once in each, and names the notation of any failure.
func (u user) inEachNotation(check func(u user)) {
	for _, n := range notation.All {
		u.use("notation", string(n))
		u.showTrees()
		u.t.Run(string(n), func(t *testing.T) { check(user{u.For(t), t}) })
	}
}

func (u user) newLesson(text string) {
	u.t.Helper()
	u.use("dialog", "lessons")
	u.use("new-lesson")
	u.paste(text)
	u.showTrees()
}

// showTrees opens the trees in a notation whose first picture is another.
func (u user) showTrees() {
	u.t.Helper()
	if u.Count(`[data-act="tree"][aria-checked="false"]`) > 0 {
		u.use("tree")
	}
}

// box returns the left, top, right and bottom of the first element that matches.
func (u user) box(selector string) [4]float64 {
	u.t.Helper()
	return browser.Eval[[4]float64](u.Page, `(({left, top, right, bottom}) => [left, top, right, bottom])(document.querySelector(`+browser.Quote(selector)+`).getBoundingClientRect())`)
}

// waitWordsInSight waits until the line of words lies within its box and the window.
func (u user) waitWordsInSight() {
	u.t.Helper()
	u.Wait(`(({top, bottom}, box) => top >= box.top && bottom <= Math.min(box.bottom, innerHeight) + 1)(
		document.querySelector(".viewport .word text").getBoundingClientRect(), document.querySelector(".viewport").getBoundingClientRect())`)
}

func TestALongSentenceOpensReadableAndItsWordsStayInSight(t *testing.T) {
	start(t, "").inEachNotation(func(u user) {
		u.newLesson(long)
		// School's first picture is the sentence itself, and its tree comes below that.
		u.run(`document.querySelector(".boxes ~ .picture")?.scrollIntoView({block: "center"})`)
		u.wantTrue(`document.querySelector(".viewport .fold")`)
		u.wantTrue(`document.querySelector(".viewport svg").getScreenCTM().a >= 0.8`)
		u.waitWordsInSight()

		u.use("unfold")
		width, button := u.box(".canvas"), u.box(`[data-arg="in"]`)
		for _, way := range []string{"in", "in", "in", "fit", "out", "in", "in", "in", "in", "in"} {
			if u.use("zoom", way); u.box(`[data-arg="in"]`) != button {
				u.t.Errorf("after %s the button is at %v, and was at %v", way, u.box(`[data-arg="in"]`), button)
			}
		}
		u.use("zoom", "reset")
		if now := u.box(".canvas"); now[2]-now[0] != width[2]-width[0] {
			u.t.Errorf("Reset gives %v, want the width of %v", now, width)
		}
		u.use("zoom", "in")
		u.run(`document.querySelector(".viewport").scrollTo(0, 0)`)
		u.waitWordsInSight()
	})
}

func TestATreeBelowTheWindowKeepsItsWordsAtItsFoot(t *testing.T) {
	u := start(t, FilmTree+"\n"+"(S (NP (NNS Dogs)) (VP"+strings.Repeat(" (VBP bark) (CC and)", 12)+" (VBP growl)))")
	u.Viewport(1280, 500)
	u.Wait(`document.querySelector(".card:has(.sentence.long) .viewport").getBoundingClientRect().top > innerHeight`)
	u.use("notation", "textbook")
	u.wantCount(".card:last-child [data-lifted]", 0)
}

// firstPhrase matches a phrase below the top of a tree, in any notation.
const firstPhrase = `.viewport .phrase[data-node="2"] rect`

func TestFoldsPanelsAndTheFocusGoWithTheirSentence(t *testing.T) {
	start(t, "").inEachNotation(func(u user) {
		u.newLesson("The film we watched was long.")
		u.click(firstPhrase)
		u.use("panel", "outline")
		u.Type("#text", kb.Home)
		for _, keys := range []string{"Dogs", " bark", ".", " "} {
			u.press(keys)
		}
		u.wantCount(".card:first-child :is(.fold, .panel)", 0)
		u.wantCount(".card:last-child :is(.fold, .panel)", 2)

		u.run(`document.querySelector('[data-arg="gallery"]').focus()`)
		u.press(kb.Enter + kb.Tab + kb.Tab + kb.Enter)
		u.wantFocus(".card:nth-child(3)")
	})
}

func (u user) tap(selector string) {
	u.t.Helper()
	u.run(`document.querySelector(` + browser.Quote(selector) + `).scrollIntoView({block: "center", inline: "center"})`)
	at := u.box(selector)
	for _, params := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: (at[0] + at[2]) / 2, Y: (at[1] + at[3]) / 2}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(u.Ctx, input.DispatchTouchEvent, params); err != nil {
			u.t.Fatal(err)
		}
	}
}

func TestOnAPhoneATapExplainsAndAPresentationFits(t *testing.T) {
	start(t, FilmTree).inEachNotation(func(u user) {
		u.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
		u.tap(firstPhrase)
		u.Wait(`/phrase|specifier/i.test(document.querySelector(".tapped p").textContent)`)
		u.wantCount(".viewport .fold", 0)
		u.click(`.tapped [data-act="fold"]`)
		u.wantCount(".viewport .fold", 1)
		u.use("unfold")

		u.Viewport(740, 340)
		u.present()
		u.press(strings.Repeat(kb.ArrowRight, 3))
		if tree, remote := u.box("#stage .viewport svg"), u.box(".remote"); tree[1] < 0 || tree[3] > remote[1] || tree[3]-tree[1] < 200 || remote[2] > 740 {
			u.t.Errorf("the tree is at %v, and the buttons at %v", tree, remote)
		}
		u.leavePresentation()
	})
}

func TestSchoolsBoxesFitAPhoneHeldSideways(t *testing.T) {
	u := start(t, "When the bell rang, the children who were outside gave their teacher the ball.")
	u.use("notation", "school")
	u.use("classes")
	u.Viewport(740, 340)
	u.present()
	u.press(strings.Repeat(kb.ArrowRight, 2))
	u.want("#stage .role", "indirect object")
	u.wantTrue(`(({scrollHeight, clientHeight}) => scrollHeight <= clientHeight)(document.querySelector(".slide"))`)
}

func TestTheHeaderKeepsToOneLineFromATabletUp(t *testing.T) {
	u := start(t, FilmTree)
	for width := 768; width <= 1400; width += 16 {
		if u.Viewport(width, 800); u.box("#toolbar")[1] >= u.box("h1")[3] {
			t.Errorf("at %d px the tools are below the name", width)
		}
	}
}

func TestPresentingChangesNothing(t *testing.T) {
	u := start(t, FilmTree)
	u.waitSaved("watched")
	u.inEachNotation(func(u user) {
		u.present()
		u.use("slide", "forward")
		u.use("slide", "back")
		u.press("  ")
		u.wantCount("#stage li:nth-child(3)[aria-current]", 1)
		u.click("#stage " + firstPhrase)
		u.wantCount("#stage .fold", 1)
		u.undoKey()
		u.leavePresentation()
		u.wantCount(".fold", 0)
		u.wantBox(FilmTree)
	})
	u.reload()
	u.wantBox(FilmTree)
	u.wantCount(".fold", 0)
}

func TestAnExerciseGivesNothingAwayAndAgreesWithItself(t *testing.T) {
	start(t, reduced).inEachNotation(func(u user) {
		u.want(".card :is(.sentence, .facts)", "relative")
		link := u.link("as-exercise")
		u.wantCount(".card.quiz", 0)

		pupil := user{browser.Open(u.t, link), u.t}
		pupil.settle()
		pupil.wantBox("The book written by Ann sold well .")
		if pupil.Count(".asking") > 0 {
			// School asks for parts, not for gaps.
			pupil.use("mark-word", "subject 4")
			pupil.use("guess", "subject 4")
			pupil.want(".verdict.wrong", "The book written by Ann")
		} else {
			pupil.use("guess", "place 3")
			pupil.use("guess", "word -1")
			pupil.want(".feedback.wrong", "Not that")
			pupil.use("guess", "word 1")
			pupil.want(".feedback:not(.wrong)", "The book")
		}
		u.toFront()
	})
}

func TestAPasteFromAWordProcessorGivesItsSentences(t *testing.T) {
	u := start(t, "")
	u.AllowClipboard()
	for name, c := range map[string]struct{ plain, rich string }{
		"Word": {"Our pets\r\n\r\n·\tDogs don’t purr\r\n·\tCats\u00a0sleep\r\n",
			`<html xmlns:o="urn:schemas-microsoft-com:office:office"><body><!--StartFragment--><h1>Our pets<o:p></o:p></h1>` +
				`<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'>·<span>&nbsp;&nbsp;</span>Dogs don’t purr<o:p></o:p></p><!--EndFragment--></body></html>`},
		"Google Docs": {"Our pets\nDogs don’t purr.\u00a0\n\n\nCats sleep.\n",
			`<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h1 dir="ltr"><span>Our pets</span></h1></b>`},
	} {
		u.use("clear")
		u.run(`navigator.clipboard.write([new ClipboardItem({
			"text/plain": new Blob([` + browser.Quote(c.plain) + `], {type: "text/plain"}),
			"text/html": new Blob([` + browser.Quote(c.rich) + `], {type: "text/html"})})])`)
		u.click("#text")
		if _, err := chromedp.Call(u.Ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}}); err != nil {
			t.Fatal(err)
		}
		u.Wait(`document.querySelector("#text").value`)
		u.settle()
		if got := strings.ReplaceAll(u.texts(".viewport .word text"), " .", ""); got != "Our pets Dogs do n’t purr Cats sleep" || u.Count(".card") != 3 {
			t.Errorf("%s: %d cards with the words %q", name, u.Count(".card"), got)
		}
	}
}

func TestASandboxedFrameOnAnotherOriginWorksOrNamesWhatItLacks(t *testing.T) {
	u := start(t, FilmTree)
	address := u.URL + "#embed." + strings.TrimPrefix(u.link(), "#")
	course := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		io.WriteString(w, `<!doctype html><iframe width=900 height=600 sandbox="`+r.FormValue("sandbox")+`" src="`+address+`"></iframe>`)
	}))
	defer course.Close()
	for sandbox, want := range map[string]string{
		"":                                "must have allow-scripts",
		"allow-scripts":                   "lacks the permission allow-same-origin",
		"allow-scripts+allow-same-origin": "the object of “watched”",
	} {
		u.Do(chromedp.Navigate(course.URL + "?sandbox=" + sandbox))
		u.WaitInFrame(`document.body.innerText.includes(` + browser.Quote(want) + `)`)
	}
	u.Forgive("Blocked script execution")
}

func TestALinkIsShownWhereTheBrowserCannotCopyIt(t *testing.T) {
	u := user{browser.New(t), t}
	u.BeforeLoad(`delete window.ClipboardItem`)
	u.visit("")
	u.use("dialog", "share")
	u.use("copy-link")
	u.Wait(`document.querySelector("dialog .toast").textContent.includes("this browser")`)
	u.wantTrue(`document.querySelector("dialog input[readonly]").value.includes("#v2.")`)
}
