package page_test

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/lacuna/lacuna/web/internal/state"
)

func TestPointingAtAnXBarNodeShowsWhatItCommands(t *testing.T) {
	u := start(t, "(SQ (MD Will) (NP-SBJ (NNP Tom)) (VP (VB sing)))")
	u.use("notation", "xbar")
	u.wantCount(".viewport .link.head", 1)
	u.run(`document.querySelector('.viewport .item[aria-label^="DP"]').focus()`)
	u.want(".viewport .commanded text", "T' T t1 VP V' V sing")
	u.wantTrue(`document.querySelector(".gloss").dataset.gloss.includes("specifier of TP")`)
	u.use("dialog", "assumptions")
	u.use("xbar-preset", "minimalist")
	if faults := u.Axe(); len(faults) > 0 {
		t.Error(faults)
	}
	u.want(".viewport .gap text", "Will")
}

func TestATenWordTreeIsWholeAndLegibleOnPaperAndOnASlide(t *testing.T) {
	u := start(t, "(S (NP-SBJ-1 (NNP Pedro)) (VP (VBZ seems) (S (NP-SBJ-2 (-NONE- *-1)) (VP (TO to) (VP (VB have) (VP (VBN been) "+
		"(VP (VBN examined) (NP (-NONE- *-2)) (PP (IN by) (NP-LGS (DT the) (NN doctor))))))))))")
	u.Viewport(1280, 720)
	u.use("notation", "xbar")
	u.run(`window.print = () => {}`)
	u.use("dialog", "print")
	u.use("task", strconv.Itoa(int(state.DrawArrows)))
	u.use("print", "key")
	u.wantCount("#sheet svg", 1)
	u.wantEightPoints("the key")
	u.present()
	for range 3 {
		u.press(kb.ArrowRight)
	}
	u.wantTrue(`document.querySelector(".slide .viewport").clientHeight > 600`)
}
