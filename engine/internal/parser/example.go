package parser

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A Tree is a sentence to learn from: normalised words under ROOT, with no empty nodes.
type Tree struct {
	Root  *syntax.Node
	Hints [][]string
	// Hedges, if the tree is a teacher's, are learned in its place wherever there are any.
	Hedges []Hedge
}

// A Hedge is a teacher's chance for a chain over a span, or for a word's tag if the span is empty.
type Hedge struct {
	syntax.Span
	Label  string
	Chance float32
}

// Sentence returns the input from which the tree is to be found.
func (t Tree) Sentence() Sentence {
	s := Sentence{Hints: t.Hints}
	for _, leaf := range t.Root.Words() {
		s.Words = append(s.Words, leaf.Word)
	}
	return s
}

// An example is a tree as the network reads it, with the right answers.
type example struct {
	words   []word
	tags    []int
	phrases map[syntax.Span]phrase
	// unsure has the teacher's answers for spans, and for a word's tag under the empty span at its start.
	unsure map[syntax.Span]answer
	// lesson is nil unless the tree is taught.
	lesson *lesson
}

// An answer gives classes their chances, which sum to one.
type answer []share

type share struct {
	class  int
	chance float32
}

func (a answer) chanceOf(class int) (chance float32) {
	for _, s := range a {
		if s.class == class {
			chance += s.chance
		}
	}
	return chance
}

// answer returns the teacher's for a place, or else the class that the tree has there.
func (e example) answer(place syntax.Span, class int) answer {
	if a, ok := e.unsure[place]; ok {
		return a
	}
	return answer{{class, 1}}
}

// phraseChance is that of any phrase over the span.
func (e example) phraseChance(span syntax.Span) float32 {
	return 1 - e.answer(span, e.phrases[span].chain).chanceOf(noPhrase)
}

func (m *Model) example(t Tree) example {
	e := example{words: m.lexicon.read(t.Sentence()), phrases: map[syntax.Span]phrase{}, unsure: m.labels.answers(t.Hedges)}
	for _, leaf := range t.Root.Words() {
		e.tags = append(e.tags, m.labels.tags.ids[leaf.Label])
	}
	for span, nodes := range chainsOf(t.Root) {
		e.phrases[span] = m.labels.phrase(nodes)
	}
	return e
}

// answers leaves out the labels that are not of the set.
func (l *labelSet) answers(hedges []Hedge) map[syntax.Span]answer {
	answers := map[syntax.Span]answer{}
	for _, c := range hedges {
		names := &l.chains
		if c.Start == c.End {
			names = &l.tags
		}
		if class, known := names.ids[c.Label]; known {
			answers[c.Span] = append(answers[c.Span], share{class, c.Chance})
		}
	}
	for span, a := range answers {
		var total float32
		for _, s := range a {
			total += s.chance
		}
		if span.Start < span.End && total < 0.95 {
			answers[span] = append(a, share{noPhrase, 1 - total})
			continue
		}
		for i := range a {
			a[i].chance /= total
		}
	}
	return answers
}

// hide drops some words' names and vectors, so that the network learns to do without them.
func (e example) hide(words *lexicon, rates Dropout, random *rand.Rand) {
	for i := range e.words {
		w, rate := &e.words[i], rates.Rare
		if w.named {
			rate = rates.Vector
		}
		if w.named && random.Float32() < rates.Word {
			w.features = w.features[1:]
		}
		if random.Float32() < rate && words.vector(w.folded) != nil {
			words.borrow(w)
		}
	}
}

func (e example) mark(feature int) {
	for i := range e.words {
		e.words[i].features = append(e.words[i].features, int32(feature))
	}
}

// The shares of training sentences that are retyped as people type in a hurry.
const (
	upperCaseShare = 0.02
	lowerCaseShare = 0.05
	noStopShare    = 0.08
)

// retyped returns the tree, now and then in one case or without its final stop.
func (t Tree) retyped(random *rand.Rand) Tree {
	t.Root = t.Root.Clone()
	words, chance := t.Root.Words(), random.Float32()
	for _, leaf := range words {
		if chance < upperCaseShare {
			leaf.Word = strings.ToUpper(leaf.Word)
		} else if chance < upperCaseShare+lowerCaseShare {
			leaf.Word = strings.ToLower(leaf.Word)
		}
	}
	if last := words[len(words)-1]; len(words) > 1 && last.Label == "." && random.Float32() < noStopShare {
		last.Label = syntax.None
		t.Root = t.Root.Overt()
		t.Hedges = slices.DeleteFunc(slices.Clone(t.Hedges), func(c Hedge) bool { return c.End >= len(words)-1 })
	}
	return t
}
