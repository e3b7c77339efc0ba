package lexicon

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

func TestLemma(t *testing.T) {
	const cases = `Dogs/NNS/dog ladies/NNS/lady ties/NNS/tie boxes/NNS/box women/NNS/woman children/NNS/child houses/NNS/house
		States/NNPS/State Lagos/NNP/Lagos me/PRP/I an/DT/a n’t/RB/not wo/MD/will ’s/VBZ/be 's/POS/'s
		was/VBD/be saw/VBD/see saw/VB/saw lay/VBD/lie lay/VBP/lay hoped/VBD/hope hopped/VBD/hop agreed/VBN/agree needed/VBD/need
		tries/VBZ/try watches/VBZ/watch uses/VBZ/use visiting/VBG/visit added/VBD/add singing/VBG/sing seeing/VBG/see
		zorbled/VBD/zorble blimming/VBG/blim quantized/VBN/quantize
		breathed/VBD/breathe plunging/VBG/plunge banged/VBD/bang ranged/VBD/range excited/VBN/excite postponed/VBD/postpone
		preceding/VBG/precede murmured/VBD/murmur piloted/VBD/pilot labelled/VBD/label quelled/VBD/quell installed/VBD/install
		mimicking/VBG/mimic massacred/VBN/massacre eyed/VBD/eye ached/VBD/ache gauged/VBD/gauge freed/VBD/free proceed/VBD/proceed
		overslept/VBD/oversleep untied/VBD/untie underlies/VBZ/underlie relies/VBZ/rely reunited/VBN/reunite disputed/VBD/dispute
		mangoes/NNS/mango shoes/NNS/shoe geniuses/NNS/genius causes/NNS/cause excuses/NNS/excuse atlases/NNS/atlas prairies/NNS/prairie
		housewives/NNS/housewife olives/NNS/olive antennae/NNS/antenna moustaches/NNS/moustache approaches/NNS/approach
		freer/JJR/free stupidest/JJS/stupid younger/JJR/young stranger/JJR/strange smoother/JJR/smooth
		happier/JJR/happy biggest/JJS/big larger/JJR/large longer/JJR/long better/JJR/good better/RBR/well later/RBR/late`
	for c := range strings.FieldsSeq(cases) {
		parts := strings.Split(c, "/")
		if got := Lemma(parts[0], tree.Label(parts[1])); got != parts[2] {
			t.Errorf("%s: got %s", c, got)
		}
	}
}

func TestPastTensesAndParticiplesAreToldApart(t *testing.T) {
	for words, want := range map[string][2]bool{
		"worked taken found put been": {true, true},
		"took undid broke was went":   {true, false},
		"work need are has taking":    {false, false},
	} {
		for word := range strings.FieldsSeq(words) {
			if got := [2]bool{IsPastForm(word), MayBeParticiple(word)}; got != want {
				t.Errorf("%s: got %v", word, got)
			}
		}
	}
}

func TestAClassHoldsAllItsLinesAndNoMore(t *testing.T) {
	if !NamingVerbs.Has("name") || !NamingVerbs.Has("rename") || NamingVerbs.Has("give") || NamingVerbs.Has("") {
		t.Errorf("got %q", NamingVerbs.sorted)
	}
}

func TestSelection(t *testing.T) {
	if !VerbSelects("depend", "on") || VerbSelects("read", "in") || !NounSelects("reliance", "on") || NounSelects("man", "in") {
		t.Error("a complement is taken for an adjunct, or an adjunct for a complement")
	}
}

func TestCountFrames(t *testing.T) {
	var trees []*tree.Tree
	for brackets, times := range map[string]int{
		"(VP (VB rely) (PP-CLR (IN on) (NP (PRP us))) (PP-LOC (IN in) (NP (NN town))))": 1,
		"(VP (VBD relied) (PP-CLR (IN on) (NP (PRP us))))":                              7,
		"(VP (VB try) (S (VP (TO to) (VP (VB go)))))":                                   2,
		"(VP (VB go) (S-PRP (VP (TO to) (VP (VB see) (NP (PRP us))))))":                 1,
	} {
		root, err := syntax.ParseTree(brackets)
		if err != nil {
			t.Fatal(err)
		}
		for range times {
			trees = append(trees, tree.New(root))
		}
	}
	if got, want := strings.TrimPrefix(CountFrames(trees), framesHeading), "go\nrely - on\ntry +\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
