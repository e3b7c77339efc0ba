package draw

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/notation"
)

func TestPdflatexCompilesAnyLetterWithNoPackageButForest(t *testing.T) {
	v := treeView(t, "(S (NN first) (`` «) (NN əʌθŋ) (NN 猫ʃ😀) (NN "+plainLetters[len("\u00a0"):]+") (NN "+t1Letters+") ('' »))", notation.Options{})
	document := `\documentclass{article}\usepackage{forest}\begin{document}` + Forest(v) + `\end{document}`
	if text := browser.PDFText(t, browser.Pdflatex(t, []byte(document))); !strings.Contains(text, "first") {
		t.Errorf("the PDF lacks the first word: %q", text)
	}
}
