package parser

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Most taught and constructed trees soon teach nothing more, so each comes round as often as the student needs it: by its last loss a word.
const (
	// An easy tree still comes now and then, and a wrong one cannot come in every epoch.
	leastNeed, mostNeed = 0.08, 1.2
	// No tree comes again before all have come.
	unseenNeed = 1000
)

// A lesson is the record of one such tree.
type lesson struct {
	// Need is added to Due in each epoch, and the trees most due are taken.
	Need, Due float32
}

func newLessons(count int) []lesson { return slices.Repeat([]lesson{{Need: unseenNeed}}, count) }

func (l *lesson) record(lossPerWord float64) {
	l.Need = float32(min(leastNeed+lossPerWord, mostNeed))
}

// due returns the places of this epoch's lessons: those most due, until their sizes fill the room.
func due(lessons []lesson, room int, size func(i int) int, random *rand.Rand) []int {
	for i := range lessons {
		lessons[i].Due += lessons[i].Need
	}
	order := random.Perm(len(lessons))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lessons[b].Due, lessons[a].Due) })
	for taken, i := range order {
		if room <= 0 {
			return order[:taken]
		}
		room -= size(i)
		lessons[i].Due = 0
	}
	return order
}
