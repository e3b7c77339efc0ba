package lexicon

import (
	"maps"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

const framesHeading = `# Verbs and their frames, counted in the training trees by "make frames". A line is a lemma, then
# - if it hardly ever has an object, + if its infinitives are complements, and the prepositions that it selects.
`

const (
	// A verb is listed if its base form occurs at all and it has minUses, which keeps out slips of the pen.
	minUses = 2
	// minEvidence is how many uses must show that a verb lacks an object.
	minEvidence = 8
)

// A share counts the cases of something, and those of them that went one way.
type share struct{ some, all int }

func (s *share) add(counts bool) {
	if s.all++; counts {
		s.some++
	}
}

func (s share) mostly() bool { return s.some >= minUses && 2*s.some > s.all }

type tally struct {
	objects, infinitives share
	prepositions         map[string]share
}

// CountFrames returns the text of frames.txt for treebank trees with empty nodes and function tags.
func CountFrames(trees []*tree.Tree) string {
	tallies := map[string]*tally{}
	for _, t := range trees {
		for _, word := range t.Words {
			if word.Is(tree.VB, tree.VBP) && strings.Trim(word.Lower, "abcdefghijklmnopqrstuvwxyz") == "" {
				tallies[word.Lower] = &tally{prepositions: map[string]share{}}
			}
		}
	}
	known := func(base string) bool { return tallies[base] != nil && (!endsIn(base, "ed") || endsIn(base, "eed")) }
	for _, t := range trees {
		for _, word := range t.Words {
			if word.IsVerb() && word.Parent.Is(tree.VP) && word.Parent.Child(tree.VP) == nil {
				if lemma := lemmaAmong(word.Lower, word.Label, known); known(lemma) {
					tallies[lemma].add(word)
				}
			}
		}
	}
	text := []string{framesHeading}
	for _, lemma := range slices.Sorted(maps.Keys(tallies)) {
		if t := tallies[lemma]; t.objects.all >= minUses {
			text = append(text, strings.Join(append([]string{lemma}, t.marks()...), " ")+"\n")
		}
	}
	return strings.Join(text, "")
}

func (t *tally) add(verb *tree.Node) {
	untagged := func(n *tree.Node) bool { return len(n.Source.Functions) == 0 }
	t.objects.add(tree.First(verb.After(), func(n *tree.Node) bool { return n.Is(tree.NP, tree.S, tree.SBAR) && untagged(n) }) != nil)
	for _, n := range verb.After() {
		switch head := n.HeadWord(); {
		case n.Is(tree.S) && head.Is(tree.TO):
			t.infinitives.add(!n.Has(tree.Purpose, tree.ADV))
		case n.Is(tree.PP) && head.Is(tree.IN, tree.TO):
			s := t.prepositions[head.Lower]
			s.add(n.Has(tree.CLR, tree.DTV, tree.PUT, tree.DIR))
			t.prepositions[head.Lower] = s
		}
	}
}

func (t *tally) marks() []string {
	var marks []string
	if t.objects.all >= minEvidence && 20*t.objects.some < t.objects.all {
		marks = append(marks, intransitiveMark)
	}
	if t.infinitives.mostly() {
		marks = append(marks, infinitiveMark)
	}
	for _, preposition := range slices.Sorted(maps.Keys(t.prepositions)) {
		if t.prepositions[preposition].mostly() {
			marks = append(marks, preposition)
		}
	}
	return marks
}
