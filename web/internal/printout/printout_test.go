package printout

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/school/kellogg"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

func TestEveryPieceFitsAPageAndNoWordIsLost(t *testing.T) {
	const relative = "(NP (NP (DT the) (NN zebra)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD chased) "
	for name, brackets := range map[string]string{
		"nested clauses": "(S (NP-SBJ (PRP I)) (VP (VBD saw) " + strings.Repeat(relative, 5) + "(NP (NNS cats))" + strings.Repeat("))))", 5) + "))",
		"nested phrases": strings.Repeat("(NP (NN zebra) (PP (IN of) ", 12) + "(NN it)" + strings.Repeat("))", 12),
		"a flat list":    "(NP " + strings.Repeat("(NN zebra) ", 30) + ")",
	} {
		tree, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		s := lesson.WithTree("", "", tree)
		for _, n := range notation.All {
			for _, options := range []notation.Options{{Notation: n}, {Notation: n, Folded: []int{1}}} {
				for _, pieces := range [][]Piece{Tree(notation.Tree(s, options), s.Clauses), Arrows(s, options)} {
					words := 0
					for _, piece := range pieces {
						if words += strings.Count(piece.SVG, ">zebra<"); piece.Width > pageWidth || piece.Height > pageHeight {
							t.Errorf("%s in %s: a piece is %v by %v", name, n, piece.Width, piece.Height)
						}
					}
					if want := strings.Count(brackets, "zebra"); words != want {
						t.Errorf("%s in %s: %d of %d words are printed", name, n, words, want)
					}
				}
			}
		}
	}
}

func TestALargeDiagramIsCutIntoPiecesThatFit(t *testing.T) {
	const (
		relative = "(NP (NP (DT the) (NN zebra)) (SBAR (WHNP-1 (WDT that)) (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD chased) "
		said     = "(S (NP-SBJ (DT the) (NN zebra)) (VP (VBD said) (SBAR (IN that) "
		left     = "(S (NP-SBJ (DT the) (NN zebra)) (VP (VBD left)))"
	)
	relatives := ""
	for _, index := range "123456789" {
		relatives += strings.ReplaceAll(relative, "1", string(index))
	}
	for name, brackets := range map[string]string{
		"relative clauses": "(S (NP-SBJ (PRP I)) (VP (VBD saw) " + relatives + "(NP (NNS cats))" + strings.Repeat("))))", 9) + "))",
		"noun clauses":     strings.Repeat(said, 9) + left + strings.Repeat(")))", 9),
		"main clauses":     "(S " + strings.Repeat(left+" (CC and) ", 12) + left + ")",
		"phrases":          "(S (NP-SBJ (PRP I)) (VP (VBD saw) " + strings.Repeat("(NP (NP (DT the) (NN zebra)) (PP (IN of) ", 15) + "(NP (PRP it))" + strings.Repeat("))", 15) + "))",
	} {
		tree, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		d, err := kellogg.Diagram(school.Analyse(lesson.WithTree("", "", tree)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		pieces, turned := Diagram(d)
		var all string
		for _, piece := range pieces {
			if !within(piece.Picture, pageWidth, pageHeight) || piece.Name != "" && !strings.Contains(all, ">"+piece.Name+"<") {
				t.Errorf("%s: piece %q is %v by %v, or no earlier one names it", name, piece.Name, piece.Width, piece.Height)
			}
			all += piece.SVG
		}
		if words, want := strings.Count(all, ">zebra<"), strings.Count(brackets, "zebra"); words != want || turned {
			t.Errorf("%s: %d of %d words are printed (turned: %v)", name, words, want, turned)
		}
	}
}
