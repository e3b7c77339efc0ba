package page_test

import "testing"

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
