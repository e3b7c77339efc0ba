package parser

import (
	"maps"
	"slices"
)

// A vocabulary numbers names.
type vocabulary struct {
	names []string
	ids   map[string]int
}

func newVocabulary(names []string) vocabulary {
	v := vocabulary{names, make(map[string]int, len(names))}
	for id, name := range names {
		v.ids[name] = id
	}
	return v
}

// A tally counts names.
type tally map[string]int

// atLeast returns, in order, the names counted that often.
func (t tally) atLeast(count int) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t)), func(name string) bool { return t[name] < count })
}
