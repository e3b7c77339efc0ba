package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed frames.txt
var framesFile string

// A Frame is what the training trees show of a verb's complements. That of an unknown verb is zero.
type Frame struct {
	// Intransitive is set for a verb that hardly ever has an object.
	Intransitive bool
	// Infinitive is set for a verb whose infinitives are mostly its complement, and do not say why.
	Infinitive bool
	// Prepositions head the phrases that mostly are the verb's complement when they follow it.
	Prepositions []string
}

// The marks that stand for a frame's switches in frames.txt, among its prepositions.
const (
	intransitiveMark = "-"
	infinitiveMark   = "+"
)

var frames = sync.OnceValue(func() map[string]Frame {
	verbs := map[string]Frame{}
	for _, row := range rows(framesFile) {
		verbs[row[0]] = Frame{
			Intransitive: slices.Contains(row, intransitiveMark),
			Infinitive:   slices.Contains(row, infinitiveMark),
			Prepositions: slices.DeleteFunc(slices.Clone(row[1:]), func(f string) bool { return f == intransitiveMark || f == infinitiveMark }),
		}
	}
	return verbs
})

// FrameOf returns the frame of the verb with a lemma.
func FrameOf(lemma string) Frame { return frames()[lemma] }

// IsVerb reports whether the training trees have a verb with the lemma.
func IsVerb(lemma string) bool {
	_, known := frames()[lemma]
	return known
}

var (
	//go:embed prepositions.txt
	nounsFile string
	//go:embed prepositional.txt
	verbsFile string
	//go:embed adjectives.txt
	adjectivesFile string
	//go:embed states.txt
	statesFile string

	nounPrepositions      = sync.OnceValue(func() map[string][]string { return readPrepositions(nounsFile) })
	verbPrepositions      = sync.OnceValue(func() map[string][]string { return readPrepositions(verbsFile) })
	adjectivePrepositions = sync.OnceValue(func() map[string][]string { return readPrepositions(adjectivesFile) })
	statePrepositions     = sync.OnceValue(func() map[string][]string { return readPrepositions(statesFile) })
)

func readPrepositions(file string) map[string][]string {
	selected := map[string][]string{}
	for _, row := range rows(file) {
		for _, lemma := range row[1:] {
			selected[lemma] = append(selected[lemma], strings.TrimSuffix(row[0], ":"))
		}
	}
	return selected
}

// VerbSelects reports whether a phrase with the preposition is mostly a complement of the verb: "rely on".
func VerbSelects(lemma, preposition string) bool {
	return slices.Contains(FrameOf(lemma).Prepositions, preposition) || slices.Contains(verbPrepositions()[lemma], preposition)
}

// NounSelects reports whether a phrase with the preposition is a complement of the noun: "student of", "reliance on".
func NounSelects(lemma, preposition string) bool {
	return preposition == "of" || slices.Contains(nounPrepositions()[lemma], preposition)
}

// AdjectiveSelects reports whether a phrase with the preposition is a complement of the adjective: "fond of", "pleased with".
func AdjectiveSelects(adjective, preposition string) bool {
	return preposition == "of" || slices.Contains(adjectivePrepositions()[adjective], preposition)
}

// NamesState reports whether a preposition and a noun say how something is, and not where: "in trouble", "on fire".
func NamesState(preposition, lemma string) bool {
	return slices.Contains(statePrepositions()[lemma], preposition)
}
