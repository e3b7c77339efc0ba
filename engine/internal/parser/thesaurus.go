package parser

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/internal/tree"
)

// A thesaurus gives a noun, name or adjective others of the same tag whose vectors are near its own.
// Training puts these in its place, so that a tree is not learned by its words.
type thesaurus map[entry][]string

// An entry is a word as it is spelled, with its tag.
type entry struct{ tag, word string }

const (
	nearWords = 12
	// The commonest words, such as "time", "way" and "other", have a grammar of their own.
	commonWords = 500
	// A word stands in for others only under a tag that it has this share of the time, and more than once.
	usualTagShare = 0.3
)

// isSwappable leaves out verbs, since those that are near in meaning often take other complements.
func isSwappable(tag string) bool {
	return slices.Contains([]tree.Label{tree.NN, tree.NNS, tree.NNP, tree.JJ}, tree.Label(tag))
}

func newThesaurus(words *lexicon, trees []Tree) thesaurus {
	counts, totals := map[entry]int{}, map[string]int{}
	for _, t := range trees {
		for _, leaf := range t.Root.Words() {
			counts[entry{leaf.Label, leaf.Word}]++
			totals[leaf.Word]++
		}
	}
	// Words of one tag and shape can take each other's place.
	groups := map[entry][]string{}
	for e, count := range counts {
		if isSwappable(e.tag) && words.words.ids[fold(e.word)] >= commonWords && count > 1 && float64(count) > usualTagShare*float64(totals[e.word]) {
			group := entry{e.tag, shape(e.word)}
			groups[group] = append(groups[group], e.word)
		}
	}
	found := thesaurus{}
	for group, members := range groups {
		slices.SortFunc(members, strings.Compare)
		for i, near := range words.nearest(members) {
			found[entry{group.tag, members[i]}] = near
		}
	}
	return found
}

// nearest gives each word the others whose vectors make the least angle with its own.
func (l *lexicon) nearest(words []string) (near [][]string) {
	var units kernel.Matrix
	units.Reset(len(words), l.width)
	for i, word := range words {
		unit := units.Row(i)
		kernel.FromCounts(unit, l.vector(fold(word)), 1)
		kernel.Scale(unit, float32(1/math.Sqrt(1+float64(kernel.Dot(unit, unit)))))
	}
	type neighbour struct {
		word   string
		cosine float32
	}
	for i := range words {
		var best []neighbour
		for j, word := range words {
			next := neighbour{word, kernel.Dot(units.Row(i), units.Row(j))}
			if j != i && (len(best) < nearWords || next.cosine > best[nearWords-1].cosine) {
				at, _ := slices.BinarySearchFunc(best, next, func(a, b neighbour) int { return cmp.Compare(b.cosine, a.cosine) })
				best = slices.Insert(best, at, next)[:min(len(best)+1, nearWords)]
			}
		}
		near = append(near, nil)
		for _, n := range best {
			near[i] = append(near[i], n.word)
		}
	}
	return near
}

// reworded returns the tree with this share of the thesaurus's words replaced.
func (t Tree) reworded(by thesaurus, share float32, random *rand.Rand) Tree {
	if len(by) == 0 {
		return t
	}
	t.Root = t.Root.Clone()
	for _, leaf := range t.Root.Words() {
		if near := by[entry{leaf.Label, leaf.Word}]; len(near) > 0 && random.Float32() < share {
			leaf.Word = near[random.IntN(len(near))]
		}
	}
	return t
}
