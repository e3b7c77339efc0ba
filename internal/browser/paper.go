package browser

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Tool returns the path of a program that a test needs. If that is not installed it skips the test, except in CI.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	skipIfMissing(t, err, exec.ErrNotFound)
	return path
}

// PDF prints the page on A4 paper.
func (p *Page) PDF() []byte {
	p.t.Helper()
	printed, err := chromedp.Call(p.Ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: 8.27, PaperHeight: 11.69})
	check(p.t, err)
	return printed.Data
}

// Pdflatex compiles a LaTeX document.
func Pdflatex(t testing.TB, document []byte) (pdf []byte) {
	t.Helper()
	cmd := exec.Command(Tool(t, "pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "tree.tex")
	cmd.Dir = t.TempDir()
	check(t, os.WriteFile(filepath.Join(cmd.Dir, "tree.tex"), document, 0o666))
	if log, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("pdflatex: %v\n%s", err, log)
	}
	pdf, err := os.ReadFile(filepath.Join(cmd.Dir, "tree.pdf"))
	check(t, err)
	return pdf
}

// PDFText returns the text of a PDF file.
func PDFText(t testing.TB, pdf []byte) string {
	t.Helper()
	cmd := exec.Command(Tool(t, "pdftotext"), "-", "-")
	cmd.Stdin = bytes.NewReader(pdf)
	text, err := cmd.Output()
	check(t, err)
	return string(text)
}

var fontSize = regexp.MustCompile(`<fontspec id="\d+" size="(\d+)"`)

// TypeSizes returns the sizes, in points, of the type in a PDF file.
func TypeSizes(t testing.TB, pdf []byte) []float64 {
	t.Helper()
	// pdftohtml gives whole numbers, so it is asked for a picture three times the size.
	const zoom = 3
	path := filepath.Join(t.TempDir(), "printed.pdf")
	check(t, os.WriteFile(path, pdf, 0o666))
	var stderr bytes.Buffer
	cmd := exec.Command(Tool(t, "pdftohtml"), "-xml", "-i", "-stdout", "-zoom", strconv.Itoa(zoom), path)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("pdftohtml: %v\n%s", err, &stderr)
	}
	var sizes []float64
	for _, match := range fontSize.FindAllSubmatch(out, -1) {
		size, _ := strconv.Atoi(string(match[1]))
		sizes = append(sizes, float64(size)/zoom)
	}
	return sizes
}
