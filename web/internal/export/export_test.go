package export

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

const passive = "(ROOT (S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *-1))))))"

func request(t *testing.T, brackets string, copies int) Request {
	tree, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatal(err)
	}
	return Request{Sentences: slices.Repeat([]lesson.Sentence{{Analysis: lesson.WithTree("", "", tree)}}, copies)}
}

func made(t *testing.T, r Request, format Format) File {
	t.Helper()
	file, err := r.Make(format)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFormats(t *testing.T) {
	r := request(t, passive, 1)
	r.View.Notation = notation.Textbook
	for format, want := range map[Format]struct{ name, part string }{
		TreePNG:        {"it-was-sold.png", ">TP<"},
		TreeSVG:        {"it-was-sold.svg", ">VP<"},
		ClausesPNG:     {"it-was-sold-clauses.png", "main"},
		ClausesSVG:     {"it-was-sold-clauses.svg", "main"},
		TreeBrackets:   {"it-was-sold.txt", "[V sold] [NP t"},
		ClauseBrackets: {"it-was-sold-clauses.txt", "was sold t"},
		LaTeX:          {"it-was-sold.tex", `\begin{forest}`},
		Penn:           {"it-was-sold.mrg", passive + "\n"},
		JSON:           {"it-was-sold.jsonl", `"empties":[{"kind":"*"`},
		CoNLL:          {"it-was-sold.conll", "sold VBN"},
	} {
		if file := made(t, r, format); file.Name != want.name || !strings.Contains(file.Data, want.part) {
			t.Errorf("%s: got %s holding\n%s\nwant %s holding %q", format, file.Name, file.Data, want.name, want.part)
		}
	}
}

func TestMarkupStaysText(t *testing.T) {
	r := request(t, "(S (<script> (NN <script>x</script>)) (<script> &))", 2)
	for _, format := range []Format{TreeSVG, ClausesSVG, TreePNG, ClausesPNG, TreeBrackets, ClauseBrackets} {
		file := made(t, r, format)
		markup := file.Data
		if file.HTML != "" {
			markup = "<div>" + file.HTML + "</div>"
		}
		if strings.Contains(markup, "<script") || !strings.Contains(markup, "&lt;script&gt;x") {
			t.Errorf("%s does not hold the word as text: %s", format, markup)
		}
		if err := xml.Unmarshal([]byte(markup), new(struct{})); err != nil {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func TestBlackAndWhiteHasNoColour(t *testing.T) {
	r := request(t, passive, 1)
	for _, r.BlackAndWhite = range []bool{false, true} {
		svg := made(t, r, TreeSVG).Data
		coloured := strings.Count(svg, `"#`) > strings.Count(svg, `"#000"`)+strings.Count(svg, `"#fff"`)
		if coloured == r.BlackAndWhite {
			t.Errorf("black and white is %v, and coloured is %v", r.BlackAndWhite, coloured)
		}
	}
}

func TestAPNGThatNoBrowserCouldPaintIsRefused(t *testing.T) {
	if _, err := request(t, passive, 200).Make(TreePNG); err == nil || !strings.Contains(err.Error(), "choose SVG") {
		t.Errorf("got %v, want advice to choose SVG", err)
	}
}
