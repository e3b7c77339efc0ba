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
	skipIfMissing(t, name, err, exec.ErrNotFound)
	return path
}

// PDF prints the page on A4 paper.
func (p *Page) PDF() []byte {
	p.t.Helper()
	printed, err := chromedp.Call(p.Ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: 8.27, PaperHeight: 11.69})
	check(p.t, err)
	return printed.Data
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
