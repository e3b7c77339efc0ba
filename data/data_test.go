package data

import (
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/score"
)

var allTrees = sync.OnceValue(Trees)

func TestTreesAreTheSameEveryTime(t *testing.T) {
	if !slices.EqualFunc(allTrees(), Trees(), func(a, b *syntax.Node) bool { return a.String() == b.String() }) {
		t.Error("two calls gave different trees")
	}
}

func TestNoTwoTreesHaveTheSameWords(t *testing.T) {
	seen := map[string]bool{}
	for _, tree := range allTrees() {
		if seen[wording(tree)] {
			t.Errorf("twice: %s", wording(tree))
		}
		seen[wording(tree)] = true
	}
}

func TestIndicesAreWellFormed(t *testing.T) {
	for _, tree := range allTrees() {
		antecedents, holders := map[int]*syntax.Node{}, map[*syntax.Node]*syntax.Node{}
		for n := range tree.All() {
			switch {
			case n.IsLeaf():
			case n.Index != 0 && antecedents[n.Index] != nil:
				t.Errorf("index %d has two antecedents: %v", n.Index, tree)
			case n.Index != 0:
				antecedents[n.Index] = n
			}
			for _, child := range n.Children {
				if child.IsEmpty() {
					holders[child] = n
				}
			}
		}
		unused := maps.Clone(antecedents)
		for gap, holder := range holders {
			antecedent := antecedents[gap.Index]
			delete(unused, gap.Index)
			moved := slices.Contains([]string{"*T*", "*EXP*", "*ICH*", "*RNR*"}, gap.Word)
			switch {
			case antecedent == nil && (moved || gap.Index != 0):
				t.Errorf("%s has no antecedent: %v", gap.Word, tree)
			case antecedent == nil:
			case slices.Contains(slices.Collect(antecedent.All()), gap):
				t.Errorf("%s is inside its antecedent: %v", gap.Word, tree)
			case moved && strings.TrimPrefix(antecedent.Label, "WH") != holder.Label:
				t.Errorf("%s %s is linked to %s: %v", holder.Label, gap.Word, antecedent.Label, tree)
			}
		}
		if len(unused) > 0 {
			t.Errorf("an index has no gap: %v", tree)
		}
	}
}

func TestEveryFrontedWhPhraseHasAGap(t *testing.T) {
	for _, tree := range allTrees() {
		for n := range tree.All() {
			if n.IsClause() && len(n.Children) > 1 && strings.HasPrefix(n.Children[0].Label, "WH") && n.Children[0].Index == 0 {
				t.Errorf("%v has no gap in %v", n.Children[0], tree)
			}
		}
	}
}

func TestEveryKindOfEmptyNodeIsCovered(t *testing.T) {
	counts := map[string]int{}
	for _, tree := range allTrees() {
		for n := range tree.All() {
			if n.IsEmpty() {
				counts[n.Word]++
			}
		}
	}
	for _, kind := range strings.Fields("*T* * *PRO* 0 *U* *?* *EXP* *ICH* *RNR*") {
		if counts[kind] < 30 {
			t.Errorf("only %d of %s", counts[kind], kind)
		}
		delete(counts, kind)
	}
	if len(counts) > 0 {
		t.Errorf("unknown kinds: %v", counts)
	}
}

func readSuite(t *testing.T, name string, least int) []score.Case {
	t.Helper()
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	cases, err := score.ReadSuite(file)
	if err != nil || len(cases) < least {
		t.Fatalf("%s: %d sentences, error %v", name, len(cases), err)
	}
	return cases
}

func TestNoTestSentenceIsTrainedOn(t *testing.T) {
	cases := slices.Concat(readSuite(t, "suite.tsv", 300), readSuite(t, "held-out.tsv", 120))
	letters := strings.NewReplacer(" ", "", ".", "", "?", "", "!", "", ",", "", `"`, "")
	trained := map[string]bool{}
	for _, tree := range allTrees() {
		trained[letters.Replace(wording(tree))] = true
	}
	for _, c := range cases {
		if trained[letters.Replace(strings.ToLower(c.Text))] {
			t.Errorf("%q is a training sentence: add it to excluded.txt, or remove it from written/", c.Text)
		}
	}
}

func TestShortNotation(t *testing.T) {
	tags := readFunctionWords(files)
	for _, row := range []struct{ short, want string }{
		{"(SBARQ (WHNP-w Who) (SQ (NP-SBJ *T*-w) (VP was (VP seen/VBN (NP *-s)))) ?)",
			"(SBARQ (WHNP-1 (WP Who)) (SQ (NP-SBJ-2 (-NONE- *T*-1)) (VP (VBD was) (VP (VBN seen) (NP (-NONE- *-2))))) (. ?))"},
		{"(S (NP-SBJ (NP It) (SBAR *EXP*-x)) (VP helps/VBZ (SBAR-x 0 (S (NP-SBJ-o we) (VP did)))))",
			"(S (NP-SBJ (NP (PRP It)) (SBAR (-NONE- *EXP*-1))) (VP (VBZ helps) (SBAR-1 (-NONE- 0) (S (NP-SBJ (PRP we)) (VP (VBD did))))))"},
	} {
		want, err := syntax.ParseTree(row.want)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := readTree(row.short, tags); err != nil || got.String() != want.String() {
			t.Errorf("%s\n got %v, error %v\nwant %v", row.short, got, err, want)
		}
	}
}

func TestInflect(t *testing.T) {
	irregular := map[string]string{"eat/VBD": "ate"}
	for _, row := range strings.Fields(`box/NNS/boxes lady/NNS/ladies boy/NNS/boys go/VBZ/goes eat/VBD/ate eat/VBG/eating
		stop/VBD/stopped bake/VBG/baking see/VBG/seeing try/VBN/tried quit/VBG/quitting fix/VBD/fixed`) {
		parts := strings.Split(row, "/")
		if got := inflect(parts[0], parts[1], irregular); got != parts[2] {
			t.Errorf("%s: got %s", row, got)
		}
	}
}

func TestMistakesAreReportedWithTheirPlace(t *testing.T) {
	for _, row := range []struct{ file, text, want string }{
		{"written/a.txt", "# Comment\n(NP dogs)", `written/a.txt:2: "dogs" needs a tag`},
		{"written/a.txt", "(VP saw/VBD (NP *T*-w))", "written/a.txt:1: *T*-w has no antecedent"},
		{"grammar/a.txt", "sentence\n  (NP a/DT)", "grammar/a.txt:2: expected a weight and a body under a rule's name"},
		{"grammar/a.txt", "sentence\n  1 (NP <noun>)", `grammar/a.txt:2: no rule fits the call of "noun"`},
		{"grammar/a.txt", "sentence\n  2 (NP dogs/NNS)", "grammar/a.txt:2: only 1 of 2 trees could be made"},
	} {
		if _, err := build(fstest.MapFS{row.file: {Data: []byte(row.text)}}); err == nil || err.Error() != row.want {
			t.Errorf("got error %v, want %s", err, row.want)
		}
	}
}

func TestExcludedSentencesAreNotGenerated(t *testing.T) {
	trees, err := build(fstest.MapFS{
		"grammar/a.txt": {Data: []byte("sentence\n  1 (NP <noun>)\nnoun\n  9 dogs/NNS\n  1 cats/NNS")},
		"excluded.txt":  {Data: []byte("dogs")},
	})
	if err != nil || len(trees) != 1 || wording(trees[0]) != "cats" {
		t.Errorf("got %v, error %v", trees, err)
	}
}
