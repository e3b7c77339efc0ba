package parser

import (
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A constraint is also told to the network, as hints on its words, so that the rest of the tree
// follows from it. A tag's hint is the tag itself; a phrase has one on its first and on its last word.
const opensHint, closesHint = "[", "]"

// told returns the sentence with a hint for each constraint.
func (s Sentence) told(constraints []syntax.Constraint) Sentence {
	if len(constraints) == 0 {
		return s
	}
	hints := make([][]string, len(s.Words))
	copy(hints, s.Hints)
	add := func(at int, hint string) {
		if !slices.Contains(hints[at], hint) {
			hints[at] = append(slices.Clip(hints[at]), hint)
		}
	}
	for _, c := range constraints {
		if c.Tag != "" {
			add(c.Start, c.Tag)
		} else {
			add(c.Start, opensHint)
			add(c.End-1, closesHint)
		}
	}
	s.Hints = hints
	return s
}

// The shares of training sentences that are told some of their tags, or one of their phrases.
const (
	toldTagsShare   = 0.15
	toldTagShare    = 0.2
	toldPhraseShare = 0.12
	// A teacher's chances do not hold under hints, so this share of the trees that have any is told nothing.
	untoldShare = 0.6
)

// hinted returns the tree, now and then with hints about its own tags or phrases.
func (t Tree) hinted(random *rand.Rand) Tree {
	if len(t.Hedges) > 0 && random.Float32() < untoldShare {
		return t
	}
	tags, phrase := random.Float32() < toldTagsShare, random.Float32() < toldPhraseShare
	var constraints, phrases []syntax.Constraint
	for node, span := range t.Root.Spans() {
		if node.IsLeaf() && tags && random.Float32() < toldTagShare {
			constraints = append(constraints, syntax.Constraint{Span: span, Tag: node.Label})
		} else if !node.IsLeaf() && phrase {
			phrases = append(phrases, syntax.Constraint{Span: span})
		}
	}
	if phrase {
		constraints = append(constraints, phrases[random.IntN(len(phrases))])
	}
	if len(constraints) > 0 {
		t.Hints, t.Hedges = t.Sentence().told(constraints).Hints, nil
	}
	return t
}
