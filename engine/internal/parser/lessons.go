package parser

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Most taught trees soon teach nothing more, so each comes round as often as the student needs it: by its last loss a word.
const (
	// An easy tree still comes now and then, and a wrong one cannot come in every epoch.
	leastNeed, mostNeed = 0.08, 1.2
	// No tree comes again before all have come.
	unseenNeed = 1000
)

// A lesson is the record of one taught tree.
type lesson struct {
	// Need is added to Due in each epoch, and the trees most due are taken.
	Need, Due float32
}

func newLessons(count int) []lesson { return slices.Repeat([]lesson{{Need: unseenNeed}}, count) }

func (l *lesson) record(lossPerWord float64) {
	l.Need = float32(min(leastNeed+lossPerWord, mostNeed))
}

// due returns the places of this epoch's taught trees.
func (t *Trainer) due(random *rand.Rand) []int {
	for i := range t.Lessons {
		t.Lessons[i].Due += t.Lessons[i].Need
	}
	order := random.Perm(len(t.Lessons))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.Lessons[b].Due, t.Lessons[a].Due) })
	words := t.settings.mix(t.Epoch).Taught
	for taken, i := range order {
		if words <= 0 {
			return order[:taken]
		}
		words -= len(t.corpus.Taught[i].Root.Words())
		t.Lessons[i].Due = 0
	}
	return order
}
