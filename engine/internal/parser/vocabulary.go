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

// add returns the number of a name, which it gives one if it has none.
func (v *vocabulary) add(name string) int {
	if _, known := v.ids[name]; !known {
		v.ids[name], v.names = len(v.names), append(v.names, name)
	}
	return v.ids[name]
}

// A tally counts names.
type tally map[string]int

// atLeast returns, in order, the names counted that often.
func (t tally) atLeast(count int) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t)), func(name string) bool { return t[name] < count })
}
