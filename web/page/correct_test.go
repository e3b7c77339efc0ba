package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestTheModelOffersReadingsAndTakesConstraints(t *testing.T) {
	u := start(t, "I saw the man with the telescope.")
	u.use("panel", "readings")
	phrases := u.texts(".reading .phrase text")
	for _, attachment := range []string{"VP NP PP", "VP NP NP PP"} {
		if !strings.Contains(strings.ReplaceAll(phrases, "?", ""), attachment) {
			t.Errorf("no reading has %s, among %s", attachment, phrases)
		}
	}
	u.click(".reading:not(.current) button")
	u.want(".reading.current strong", "Reading 2")
	u.want(".tabs .badge", "corrected")
	u.use("undo")
	u.want(".reading.current strong", "Reading 1")

	u.use("panel", "correct")
	u.click(label("man"))
	u.choose("through", "man with the telescope")
	u.use("phrase")
	u.want(".chip", "“man with the telescope” is a phrase")
	u.click(label("saw"))
	u.choose("retag", "VBP")
	u.want(".viewport .tag text", "PRP VBP")
	u.use("reset")
	u.want(".viewport .tag text", "PRP VBD")
}

func TestATreeIsCorrectedByClickingAndByTyping(t *testing.T) {
	u := start(t, FilmTree)
	u.use("panel", "correct")
	u.click(label("gap *T*"))
	u.use("gap-remove")
	u.want(leaves, "watched was")
	u.click(label("watched"))
	u.use("gap-after")
	u.wantFocus(".gap.selected")
	u.choose("antecedent", "WHNP")
	u.want(leaves, "watched *T*1 was")
	u.click(label("ADJP"))
	u.Fill(`[data-act="relabel"]`, "")
	u.press("AP" + kb.Enter)
	u.want(".viewport .phrase text", " AP")

	const editor = `textarea[data-act="brackets"]`
	u.use("panel", "brackets")
	u.Fill(editor, "\n[S [NP Dogs] [VP bark]]")
	u.press(kb.ArrowLeft + kb.ArrowLeft + " loudly")
	u.want(leaves, "Dogs bark loudly")
	u.press(kb.Delete)
	u.want(".panel .problem", "the bracket at line 2, column 1 is never closed")
	u.want(leaves, "Dogs bark loudly")
	u.use("undo")
	u.wantTrue(`document.querySelector('` + editor + `').value.includes("(AP (JJ long))")`)

	u.use("panel", "brackets")
	u.paste("(S (NP-SBJ (DT The) (NN road)) (VP (VBD was) (VP (VBN closed))) (. .))")
	u.use("recover")
	u.want(leaves, "closed *1")
}
