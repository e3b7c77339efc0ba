package engine_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

func claimHolds(root *syntax.Node, claim string) bool {
	if denied, ok := strings.CutPrefix(claim, "!"); ok {
		return !claimHolds(root, denied)
	}
	return slices.ContainsFunc(tree.New(root).Nodes, func(n *tree.Node) bool {
		if word, tag, ok := strings.Cut(claim, "/"); ok {
			return n.Word == word && strings.HasPrefix(string(n.Label), tag)
		}
		if word, ok := strings.CutPrefix(claim, "gap:"); ok {
			return n.Word == word && n.Parent.Child(tree.NP).IsGap(tree.Trace)
		}
		return !n.IsLeaf() && (claim == "["+n.Text()+"]" || claim == "["+string(n.Label)+" "+n.Text()+"]")
	})
}

// shareFound returns the percentage of a file's sentences for which both readings are offered.
func shareFound(t *testing.T, file string) int {
	e := shipped(t)
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	found, all := 0, 0
	for line := range strings.Lines(string(text)) {
		if line[0] == '#' {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		readings, err := e.Readings(engine.Tokenize(fields[0]), engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		missing := slices.DeleteFunc(fields[1:], func(claims string) bool {
			return slices.ContainsFunc(readings, func(s syntax.Sentence) bool {
				return !slices.ContainsFunc(strings.Split(claims, "; "), func(claim string) bool { return !claimHolds(s.Tree, claim) })
			})
		})
		if all++; len(missing) == 0 {
			found++
		} else {
			t.Logf("%s lacks %q", fields[0], missing)
		}
	}
	t.Logf("%s: %d of %d", file, found, all)
	return 100 * found / all
}

func TestBothReadingsAreOffered(t *testing.T) {
	for file, least := range map[string]int{"testdata/classics.tsv": 100, "testdata/ambiguous.tsv": 80, "testdata/unseen.tsv": 80} {
		if got := shareFound(t, file); got < least {
			t.Errorf("%s: %d%%, want %d%%", file, got, least)
		}
	}
}

func TestATagBringsTheStructureThatItNeeds(t *testing.T) {
	for _, c := range []struct {
		text   string
		word   int
		tag    string
		claims string
	}{
		{"Visiting relatives can be boring.", 0, "JJ", "[NP Visiting relatives]; ![S Visiting relatives]"},
		{"Visiting relatives can be boring.", 0, "VBG", "[VP Visiting relatives]"},
		{"I saw her duck.", 3, "VB", "[VP duck]"},
		{"I saw her duck.", 2, "PRP", "[NP her]"},
		{"We watched her dance.", 3, "NN", "[NP her dance]"},
		{"They are cooking apples.", 2, "JJ", "[NP cooking apples]; ![VP cooking apples]"},
		{"They are flying planes.", 2, "NN", "[NP flying planes]"},
		{"Time flies like an arrow.", 2, "VBP", "[VP like an arrow]"},
		{"The old man the boats.", 2, "VBP", "[VP man the boats]"},
		{"She looked up the word.", 2, "IN", "[PP up the word]"},
		{"He ran up the hill.", 2, "RP", "[PRT up]"},
		{"The door was closed.", 3, "JJ", "[ADJP closed]"},
		{"The horse raced past the barn fell.", 2, "VBN", "[VP raced past the barn]"},
		{"They can fish.", 2, "NN", "[NP fish]"},
		{"She arrived late.", 2, "JJ", "[ADJP late]"},
	} {
		constraint := syntax.Constraint{Span: syntax.Span{Start: c.word, End: c.word + 1}, Tag: c.tag}
		s := parse(t, shipped(t), c.text, engine.Options{Constraints: []syntax.Constraint{constraint}})
		for claim := range strings.SplitSeq(c.claims, "; ") {
			if !claimHolds(s.Tree, claim) {
				t.Errorf("word %d as %s: not %s in %s", c.word, c.tag, claim, s.Tree)
			}
		}
	}
}

func TestAPhraseGetsTheLabelAskedFor(t *testing.T) {
	for _, label := range []string{"NP", "S", "PP"} {
		constraint := syntax.Constraint{Span: syntax.Span{Start: 2, End: 4}, Label: label}
		s := parse(t, shipped(t), "I saw her duck.", engine.Options{Constraints: []syntax.Constraint{constraint}})
		if !claimHolds(s.Tree, "["+label+" her duck]") {
			t.Errorf("no %s in %s", label, s.Tree)
		}
	}
}
