package page_test

import (
	"bytes"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

// wide has a diagram that fits only a page that is turned.
const wide = "The old man in the little house by the river gave his youngest daughter a basket of apples from the orchard behind the barn."

func (u user) wantEightPoints(sheet string) {
	u.t.Helper()
	if sizes := browser.TypeSizes(u.t, u.PDF()); len(sizes) < 3 || slices.Min(sizes) < 8 {
		u.t.Errorf("%s has type of %v points", sheet, sizes)
	}
}

func TestAKeyPrintsInTypeOfEightPointsOrMore(t *testing.T) {
	u := start(t, "")
	u.run(`window.print = () => {}`)
	u.use("dialog", "print")
	u.use("print", "worksheet")
	u.want("dialog .toast", "nothing to print")
	u.use("dialog", "")
	u.paste(long + "\n" + wide)
	u.inEachNotation(func(u user) {
		u.use("dialog", "print")
		tasks := browser.Eval[[]string](u.Page, `[...document.querySelectorAll('[data-act="task"]')].map((button) => button.dataset.arg)`)
		u.use("dialog", "")
		for _, task := range tasks {
			u.use("dialog", "print")
			u.use("task", task)
			u.use("print", "key")
			u.wantEightPoints("task " + task)
			switch number, _ := strconv.Atoi(task); state.Task(number) {
			case state.MarkGaps:
				if arrows := u.Count("#sheet .link"); arrows < 3 {
					u.t.Errorf("the key to the gaps has %d arrows", arrows)
				}
			case state.DrawTrees, state.DrawDiagrams:
				u.want("#sheet svg", "winter")
				u.want("#sheet svg", "barn")
			}
		}
	})
}

func TestALargePNGFitsSafarisCanvas(t *testing.T) {
	start(t, strings.Repeat(FilmTree+"\n", 22)).inEachNotation(func(u user) {
		u.click(`#toolbar [data-arg="export"]`)
		_, data := u.Download(func() { u.use("download", "tree-png") })
		if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width*size.Height > 4096*4096 {
			u.t.Errorf("the picture is %d by %d, %v", size.Width, size.Height, err)
		}
		u.use("dialog", "")
	})
}

func TestTheLaTeXExportCompiles(t *testing.T) {
	start(t, "The word « schwa » we wrote as ə cost $5 & 10% #1 a_b.\n"+FilmTree+"\n"+TryTree).inEachNotation(func(u user) {
		u.click(`#toolbar [data-arg="export"]`)
		_, document := u.Download(func() { u.use("download", "forest") })
		u.use("dialog", "")
		text := browser.PDFText(u.t, browser.Pdflatex(u.t, document))
		for _, word := range []string{"schwa", "watched", "Anna", "$", "&", "%", "#"} {
			if !strings.Contains(text, word) {
				u.t.Errorf("the PDF lacks %q: %q", word, text)
			}
		}
	})
}

func TestTheClausePictureHasThePagesColoursAndLines(t *testing.T) {
	u := start(t, "I don’t know why the man we met left when it rained, hoping that she would stay.")
	u.Viewport(520, 800)
	u.inEachNotation(func(u user) {
		words, wordSize, names, nameSize := ".clauses .token", "18", ".clauses .bracket:first-child", "12.5"
		if u.Count(".boxes") > 0 {
			words, wordSize, names, nameSize = ".boxes .word > span", "21", ".boxes :is(.box, .role) > small", "13"
		}
		u.click(`.card [data-arg="export"]`)
		_, svg := u.Download(func() { u.use("download", "clauses-svg") })
		u.use("dialog", "")
		u.run(`window.picture?.remove(), window.picture = document.body.appendChild(
			new DOMParser().parseFromString(` + browser.Quote(string(svg)) + `, "image/svg+xml").documentElement), null`)
		onPage := func(selector string) string { return `[...document.querySelectorAll(` + browser.Quote(selector) + `)]` }
		inPicture := func(size string) string { return `[...picture.querySelectorAll('text[font-size="` + size + `"]')]` }
		lines := func(words string) string {
			return browser.Eval[string](u.Page, `Object.values(Object.groupBy(`+words+`.filter((word) => /^[a-z]+$/.test(word.textContent)),
				(word) => "y" + Math.round(word.getBoundingClientRect().top))).map((line) => line.map((word) => word.textContent).join(" ")).join("\n")`)
		}
		if shown, exported := lines(onPage(words)), lines(inPicture(wordSize)); shown != exported || strings.Count(shown, "\n") < 2 {
			u.t.Errorf("the page has the lines\n%s\nand the picture\n%s", shown, exported)
		}
		colours := func(labels, property string) string {
			return browser.Eval[string](u.Page, labels+`.map((label) => getComputedStyle(label).`+property+`).join()`)
		}
		if shown, exported := colours(onPage(names), "color"), colours(inPicture(nameSize), "fill"); shown != exported || shown == "" {
			u.t.Errorf("the page has the colours\n%s\nand the picture\n%s", shown, exported)
		}
	})
}
