package draw

import (
	"encoding/xml"
	"errors"
	"flag"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/seeded"
)

var update = flag.Bool("update", false, "rewrite the golden file, which must then be compiled with pdflatex")

func treeView(t *testing.T, tree string, options notation.Options) notation.View {
	return notation.Tree(sample.Parse(t, tree), options)
}

// texts returns the text that an SVG picture shows. It fails on bad XML and on any element that is not for drawing.
func texts(t rapid.TB, svg string) []string {
	var shown []string
	decoder, element := xml.NewDecoder(strings.NewReader(svg)), ""
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return shown
		}
		if err != nil {
			t.Fatalf("%v in %s", err, svg)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if element = token.Name.Local; !slices.Contains(strings.Fields("svg title desc g rect path text tspan"), element) {
				t.Fatalf("element %s in %s", element, svg)
			}
		case xml.EndElement:
			element = ""
		case xml.CharData:
			if element == "text" {
				shown = append(shown, string(token))
			}
		}
	}
}

func pictures(tree, clauses notation.View) []Picture {
	return []Picture{Live(tree, Everything), Trees([]notation.View{tree, tree}, Colour), Clauses([]notation.View{clauses}, []Setting{{}}, BlackAndWhite)}
}

func TestEveryPictureIsXMLThatShowsEveryWord(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s, options := sample.Sentence(t), anyOptions(t)
		tree, clauses := notation.Tree(s, options), notation.Clauses(s, options)
		for i, picture := range pictures(tree, clauses) {
			shown := texts(t, picture.SVG)
			for _, leaf := range []notation.View{tree, tree, clauses}[i].Leaves() {
				at := slices.Index(shown, leaf.Text)
				if at < 0 {
					t.Fatalf("%q is missing or out of order in %s", leaf.Text, picture.SVG)
				}
				shown = shown[at+1:]
			}
		}
	})
}

func TestMarkupStaysText(t *testing.T) {
	s := sample.Parse(t, sample.Markup)
	s.Mark = "<script>"
	for _, picture := range pictures(notation.Tree(s, notation.Options{}), notation.Clauses(s, notation.Options{})) {
		if shown := texts(t, picture.SVG); !slices.Contains(shown, "<script>alert</script>") || !slices.Contains(shown, `"&amp;'`) {
			t.Errorf("shown: %q", shown)
		}
	}
}

func TestBlackAndWhiteKeepsMovementAndControlApart(t *testing.T) {
	for tree, dashed := range map[string]bool{sample.Relative: false, sample.Command: true} {
		svg := Trees([]notation.View{treeView(t, tree, notation.Options{})}, BlackAndWhite).SVG
		if strings.Contains(strings.NewReplacer(`"#000"`, "", `"#fff"`, "").Replace(svg), `"#`) {
			t.Errorf("colour in %s", svg)
		}
		if strings.Contains(svg, `stroke-dasharray="`+linkPen(true).dashes+`"`) != dashed {
			t.Errorf("dashed is not %v in %s", dashed, svg)
		}
	}
}

func TestUnsureIsMarkedInText(t *testing.T) {
	s := sample.Parse(t, sample.Relative)
	const mark = ">" + unsureMark + "</tspan>"
	for _, number := range []int{6, 15} {
		notation.NodeAt(s.Tree, number).Unsure = true
	}
	if got := strings.Count(Live(notation.Tree(s, notation.Options{}), Everything).SVG, mark); got != 2 {
		t.Errorf("%d marks for an unsure clause and an unsure gap", got)
	}
}

func TestWithoutGapsGivesNothingAwayAndMovesNothing(t *testing.T) {
	v := treeView(t, sample.Relative, notation.Options{})
	before, after := Live(v, WithoutGaps), Live(v, Everything)
	for _, secret := range []string{"*T*", "WHNP", "index 1", "link"} {
		if strings.Contains(before.SVG, secret) || !strings.Contains(after.SVG, secret) {
			t.Errorf("%s should appear only with the gaps", secret)
		}
	}
	if before.Width != after.Width || before.Height != after.Height {
		t.Errorf("the picture changes size")
	}
}

func TestStep(t *testing.T) {
	v := treeView(t, sample.Relative, notation.Options{})
	const sentence, subject, film, zero, predicate, stop = 1, 2, 5, 8, 16, 20
	for _, c := range []struct {
		from int
		key  string
		want int
	}{
		{sentence, "ArrowDown", subject}, {subject, "ArrowUp", sentence}, {sentence, "ArrowUp", sentence},
		{subject, "ArrowRight", predicate}, {film, "ArrowRight", zero}, {zero, "ArrowLeft", film},
		{stop, "ArrowRight", stop}, {film, "Home", sentence}, {film, "End", stop}, {film, "x", film},
	} {
		if got := Step(v, c.from, c.key); got != c.want {
			t.Errorf("%s from %d leads to %d, want %d", c.key, c.from, got, c.want)
		}
	}
}

func TestForestMatchesTheFileThatCompiled(t *testing.T) {
	const golden = "testdata/forest.tex"
	const awkward = `(S (NP-SBJ-1 (PRP$ My) (NN a_b) (SYM #) (SYM {) (SYM }) (SYM [) (SYM ]) (, ,) (CC &) (NN <script>) (NN \x~^=|") (NN café) (NN 猫))
		(VP (VBD tried) (S (NP-SBJ-2 (-NONE- *PRO*-1)) (VP (TO to) (VP (VB be) (VP (VBN paid) (NP (-NONE- *-2))
		(NP ($ $) (CD 1,000) (-NONE- *U*)) (NP (CD 5) (NN %))))))) (: --))`
	got := ForestDocument([]notation.View{
		treeView(t, awkward, notation.Options{}),
		treeView(t, sample.Relative, notation.Options{Notation: notation.School}),
		treeView(t, sample.Command, notation.Options{Notation: notation.Textbook, HideTags: true, Folded: []int{13}}),
		treeView(t, `(ROOT (NP (NN two)) (NN tops))`, notation.Options{HideTags: true}),
	})
	if *update {
		if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("differs from %s:\n%s", golden, got)
	}
}
