package notation_test

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/sample"
)

func TestLetterIndicesSurviveEveryExport(t *testing.T) {
	for _, text := range []string{
		"[TP [DP_k The vase] [T' [T was] [VP [V broken] [DP t_k]]]]",
		`\Tree [.S [.NP$_k$ It ] [.VP was [.VP sold [.NP $t_k$ ] ] ] ]`,
		"(S (NP-SBJ_k (PRP It)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *_k)))))",
	} {
		// A lesson keeps its trees in Penn brackets.
		s := sample.Parse(t, sample.Parse(t, text).Tree.String())
		for _, n := range []notation.Notation{notation.Treebank, notation.Textbook, notation.XBar} {
			v := notation.Tree(s, notation.Options{Notation: n})
			for index, written := range map[string]string{
				"_k": v.Square(), "ₖ": v.Brackets(), "k</sub>": strings.ReplaceAll(v.HTML(), "ₖ", "k"), `\textsubscript{k}`: draw.Forest(v), ">k<": draw.Live(v, draw.Everything).SVG,
			} {
				if strings.Count(written, index) != 2 || len(v.Links) != 1 {
					t.Errorf("%s in %s: want %s twice, and an arrow, in %s", text, n, index, written)
				}
			}
		}
	}
}

func TestFeaturesAreWrittenAsTheyWereRead(t *testing.T) {
	for _, text := range []string{"[CP [C +wh] [TP [DP Jo] [T -ed] [VP walk]]]", `[S ["NP\[case=nom\]" [N Hund]] [VP [V bellt]]]`} {
		if got := notation.Tree(sample.Parse(t, text), notation.Options{}).Square(); got != text {
			t.Errorf("%s became %s", text, got)
		}
	}
}
