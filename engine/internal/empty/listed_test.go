package empty

import (
	"strings"
	"testing"
)

func TestAPackKeepsItsOwnClassesOfWords(t *testing.T) {
	model, err := Load(smallModel().Tables())
	if err != nil {
		t.Fatal(err)
	}
	for brackets, want := range map[string]string{
		"(VP (VBD beseeched))": "@listed-object-control",
		"(NP (NNS urges))":     "@listed-infinitive-noun",
		"(VP (VBZ urges))":     "@listed-object-control",
		"(ADJP (JJ doomed))":   "@listed-raising-adjective",
		"(NP (NN table))":      "",
	} {
		root := read(parse(t, brackets))
		model.annotate(root)
		var terms []string
		for rest := root.head.listing; rest != 0; rest &= rest - 1 {
			terms = append(terms, rest.first())
		}
		if got := strings.Join(terms, " "); got != want {
			t.Errorf("%s: got %q, want %q", brackets, got, want)
		}
	}
}

func TestAdverbialsAreGuessedOnlyWhereNoPhraseHasATag(t *testing.T) {
	for brackets, want := range map[string]string{
		"(S (SBAR (IN before) (S (VP (VBG leaving)))) (VP (VBD paid)))":                "before",
		"(S (SBAR (IN whether) (S (NP (PRP he)) (VP (VBD left)))) (VP (VBZ matters)))": "",
		"(S (NP (PRP We)) (VP (VBD took) (NP (PRP her)) (NP (NN home))))":              "home",
		"(S (NP (PRP We)) (VP (VBD bought) (NP (DT a) (NN home))))":                    "",
		"(S (NP-SBJ (PRP We)) (VP (VBD missed) (NP (NN home))))":                       "",
		"(S (NP (NNP Jim)) (VP (VBP thank) (NP (PRP you))))":                           "jim",
	} {
		root, got := read(parse(t, brackets)), ""
		smallModel().annotate(root)
		root.each(func(n *node) {
			if n.looksAdverbial {
				got += n.firstLeaf().word
			}
		})
		if got != want {
			t.Errorf("%s: got %q, want %q", brackets, got, want)
		}
	}
}
