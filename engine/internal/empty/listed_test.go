package empty

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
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

func TestGuessedFunctionTagsAreReadButNotWritten(t *testing.T) {
	const brackets = "(ROOT (S (NP%s (NNS Dogs)) (VP (VB sit))))"
	asVocative := func(tree *syntax.Node) Options {
		return Options{Guess: func() map[*syntax.Node][]string {
			return map[*syntax.Node][]string{tree.Children[0]: {"IMP"}, tree.Children[0].Children[0]: {"VOC"}}
		}}
	}
	for function, want := range map[string]string{"": "Dogs *PRO* sit", "-SBJ": "Dogs sit"} {
		tree := parse(t, fmt.Sprintf(brackets, function))
		if got := smallModel().Recover(tree, asVocative(tree)).Tree; silences(got) != want || got.Overt().String() != tree.String() {
			t.Errorf("%v gave %v", tree, got)
		}
	}
}
