package school_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/data"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/grammar"
	picture "github.com/lacuna/lacuna/internal/notation/school"
	"github.com/lacuna/lacuna/internal/sample"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/school/kellogg"
	"github.com/lacuna/lacuna/internal/seeded"
)

var english = sync.OnceValue(data.Trees)

// anySentence draws a tree of any shape, or an English one with a few labels, tags or indices spoilt, as a parser spoils them.
func anySentence(t *rapid.T) syntax.Sentence {
	if rapid.IntRange(0, 4).Draw(t, "kind") == 0 {
		return sample.Sentence(t)
	}
	s := syntax.Sentence{Tree: english()[rapid.Uint().Draw(t, "tree")*2654435761%uint(len(english()))].Clone()}
	nodes := slices.Collect(s.Tree.All())[1:]
	for range rapid.IntRange(0, 3).Draw(t, "faults") {
		n, other := rapid.SampledFrom(nodes).Draw(t, "node"), rapid.SampledFrom(nodes).Draw(t, "other")
		if n.IsLeaf() == other.IsLeaf() && n.IsEmpty() == other.IsEmpty() {
			n.Label, n.Functions, n.Index = other.Label, other.Functions, other.Index
		}
	}
	grammar.Describe(&s)
	return s
}

func forManySentences(t *testing.T, property func(*rapid.T, syntax.Sentence)) {
	seeded.Check(t, func(t *rapid.T) {
		for range 8 {
			property(t, anySentence(t))
		}
	})
}

func TestAClausesPartsNeverOverlap(t *testing.T) {
	forManySentences(t, func(t *rapid.T, s syntax.Sentence) {
		a := school.Analyse(s)
		for _, c := range a.Clauses {
			end := c.Start
			for _, p := range c.Parts {
				if p.Start < end || p.End <= p.Start || p.End > c.End {
					t.Fatalf("%s at %v in the clause at %v of %v", p.Role, p.Span, c.Span, s.Tree)
				}
				end = p.End
			}
			if slices.ContainsFunc(a.Clauses, func(d *school.Clause) bool { return d.Crosses(c.Span) }) {
				t.Fatalf("a clause crosses that at %v in %v", c.Span, s.Tree)
			}
		}
		for _, note := range a.Notes {
			a.Ask(note, school.British)
		}
		new(school.Summary).Add(1, a, school.American)
	})
}

func TestThePicturesHoldEveryWordOnce(t *testing.T) {
	forManySentences(t, func(t *rapid.T, s syntax.Sentence) {
		a := school.Analyse(s)
		got := ""
		for _, leaf := range picture.Picture(a, school.British, picture.WithClasses).Leaves() {
			if leaf.Node >= 0 {
				got += leaf.Text
			}
		}
		if want := strings.ReplaceAll(s.Text, " ", ""); got != want && !strings.Contains(want, "\x00") {
			t.Fatalf("the picture reads %q: %v", got, s.Tree)
		}
		d, _ := kellogg.Diagram(a)
		draw.LiveDiagram(d)
	})
}

func TestACorrectionKeepsTheWordsAndGivesTheRole(t *testing.T) {
	forManySentences(t, func(t *rapid.T, s syntax.Sentence) {
		start := rapid.IntRange(0, len(s.Tokens)).Draw(t, "start")
		span := syntax.Span{Start: start, End: start + rapid.IntRange(1, 4).Draw(t, "length")}
		role := rapid.SampledFrom(school.Roles).Draw(t, "role")
		tree, err := school.SetRole(s, span, role)
		if err != nil {
			return
		}
		corrected := syntax.Sentence{Tree: tree}
		grammar.Describe(&corrected)
		if corrected.Text != s.Text || school.Analyse(corrected).RoleOf(span) == "" {
			t.Fatalf("%s at %v of %v gave %v", role, span, s.Tree, tree)
		}
	})
}
