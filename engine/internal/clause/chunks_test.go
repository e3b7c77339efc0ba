package clause

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
)

func parse(t testing.TB, text string) Sentence {
	t.Helper()
	tree, err := syntax.ParseTree(text)
	if err != nil {
		t.Fatal(err)
	}
	return FromTree(tree)
}

func TestChunks(t *testing.T) {
	for _, test := range []struct{ tree, want string }{
		{"(NP (DT a) (ADJP (RB very) (JJ old)) (NN man))", "B-NP I-NP I-NP I-NP"},
		{"(NP (NP (NNS men)) (ADJP (JJ afraid) (PP (IN of) (NP (NNS dogs)))))", "B-NP B-ADJP B-PP B-NP"},
		{"(NP (DT a) (ADJP (RB well) (HYPH -) (VBN known)) (NN fact))", "B-NP I-NP I-NP I-NP I-NP"},
		{"(NP (NP (NNS cats)) (CC and) (NP (NNS dogs)))", "B-NP O B-NP"},
		{"(NP (NN salt) (CC and) (NN pepper))", "B-NP I-NP I-NP"},
		{"(VP (MD will) (ADVP (RB soon)) (VP (VB give) (PRT (RP up))))", "B-VP I-VP I-VP B-PRT"},
		{"(VP (VP (VBD came)) (CC and) (VP (VBD went)))", "B-VP O B-VP"},
		{"(VP (VBZ wants) (S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB leave)))))", "B-VP B-VP I-VP"},
		{"(SQ (VBD Did) (NP (PRP he)) (VP (VB go)) (. ?))", "B-VP B-NP B-VP O"},
		{"(SBAR (IN if) (S (NP (PRP it)) (VP (VBZ rains))))", "B-SBAR B-NP B-VP"},
		{"(NP (DT a) (S (VP (VB do) (HYPH -) (NP (PRP it)))) (HYPH -) (NN kit))", "B-NP B-VP I-VP B-NP B-NP I-NP"},
		{"(S (-NONE- *?*))", ""},
	} {
		if got := strings.Join(parse(t, test.tree).Chunks, " "); got != test.want {
			t.Errorf("%s: %s, want %s", test.tree, got, test.want)
		}
	}
}

var (
	testWords = []string{"that", "who", "if", "left", "it", ","}
	testTags  = []string{"NN", "PRP", "VBD", "MD", "TO", "IN", "DT", "WP", "WP$", "WDT", "CC", "HYPH", ",", ".", "-LRB-", "``"}
)

func drawTree(t *rapid.T, depth int) *syntax.Node {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		return &syntax.Node{Label: rapid.SampledFrom(testTags).Draw(t, "tag"), Word: rapid.SampledFrom(testWords).Draw(t, "word")}
	}
	node := &syntax.Node{Label: rapid.SampledFrom([]string{"S", "SBAR", "SQ", "NP", "NML", "VP", "ADJP", "ADVP", "PP", "X"}).Draw(t, "label")}
	for range rapid.IntRange(1, 3).Draw(t, "children") {
		node.Children = append(node.Children, drawTree(t, depth-1))
	}
	return node
}

func drawSentence(t *rapid.T) Sentence {
	return FromTree(&syntax.Node{Label: syntax.Root, Children: []*syntax.Node{drawTree(t, 4)}})
}

func TestEveryClauseCanStartAndEnd(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s := drawSentence(t)
		sh := newSheet(s)
		for _, c := range s.Clauses {
			if !sh.opensChunk(c.Start) || !sh.opensChunk(c.End) {
				t.Fatalf("clause %v cuts a chunk of %v", c, s.Chunks)
			}
		}
	})
}
