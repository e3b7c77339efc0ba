package page_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAxeFindsNothingSeriousInLightOrDark(t *testing.T) {
	u := start(t, "Although it rained, the man we met asked what I knew, hoping to hear that it was sold.")
	check := func(name string) {
		t.Helper()
		for _, dark := range []bool{false, true} {
			u.Dark(dark)
			for _, fault := range u.Axe() {
				t.Errorf("%s (dark: %v): %s", name, dark, fault)
			}
		}
	}
	for _, panel := range []string{"readings", "brackets", "trace", "outline", "correct"} {
		u.use("panel", panel)
		if panel == "correct" {
			u.click(label("man"))
			u.use("notation", "textbook")
		}
		check(panel)
	}
	u.use("practise")
	u.use("guess", "place 1")
	check("practise")
	u.Viewport(360, 740)
	for _, dialog := range []string{"lessons", "gallery", "share", "export", "print", "help"} {
		u.use("dialog", dialog)
		check(dialog)
		u.use("dialog", "")
	}
	u.present()
	u.press(strings.Repeat(kb.ArrowRight, 3))
	check("presenting")
}
