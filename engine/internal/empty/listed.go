package empty

import (
	"math/bits"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// A listing is a set of the lexicon's classes, with a bit for each of listedClasses.
type listing uint32

// listings holds the classes of each word as the lexicon had them in training. The pack keeps this copy, so that
// a later change to the lexicon cannot change what a stump asks.
type listings map[string]listing

// A wordKind says which words a class is for, since "promise" is in one as a verb and in another as a noun.
type wordKind uint8

const (
	verbs wordKind = iota
	adjectives
	nouns
	wordKinds
)

// listedClasses may grow at its end only, since packs store the bits.
var listedClasses = [...]struct {
	kind    wordKind
	term    string
	members []words.Class
}{
	{verbs, term("listed-naming", "a verb of naming"), []words.Class{words.NamingVerbs}},
	{verbs, term("listed-telling", "a verb of telling"), []words.Class{words.TellingVerbs}},
	{verbs, term("listed-raising", "a verb that can raise"), []words.Class{words.RaisingVerbs}},
	{verbs, term("listed-subject-control", "a verb whose subject can control"), []words.Class{words.SubjectControlVerbs}},
	{verbs, term("listed-object-control", "a verb whose object can control"), []words.Class{words.ObjectControlVerbs}},
	{verbs, term("listed-ecm", "a verb whose infinitive has its own subject"), []words.Class{words.ECMVerbs}},
	{verbs, term("listed-before-purpose", "a verb whose infinitive says why"), []words.Class{words.VerbsBeforeAPurpose}},
	{verbs, term("listed-reporting", "a verb that reports"), []words.Class{words.SayingVerbs, words.ThinkingVerbs}},
	{verbs, term("listed-asking", "a verb that takes a question"), []words.Class{words.Askers, words.Tellers, words.QuestionTakers}},
	{verbs, term("listed-appearing", "a verb of appearing"), []words.Class{words.VerbsOfAppearing, words.VerbsOfSpreading}},
	{verbs, term("listed-placing", "a verb that needs a place"), []words.Class{words.PlacingVerbs}},
	{adjectives, term("listed-raising-adjective", "an adjective that can raise"), []words.Class{words.RaisingAdjectives}},
	{adjectives, term("listed-control-adjective", "an adjective whose subject can control"), []words.Class{words.ControlAdjectives}},
	{nouns, term("listed-clause-noun", "a noun that can take a clause"), []words.Class{words.ClauseNouns}},
	{nouns, term("listed-infinitive-noun", "a noun that can take an infinitive"), []words.Class{words.InfinitiveNouns}},
}

// listingOf has the classes that are for each kind of word.
var listingOf = func() (all [wordKinds]listing) {
	for i, class := range listedClasses {
		all[class.kind] |= 1 << i
	}
	return all
}()

// copyListings reads the lexicon, and makes its verbs known to l, so that their inflected forms are found.
func copyListings(l lexicon) listings {
	listed := listings{}
	for i, class := range listedClasses {
		for _, members := range class.members {
			for word := range members.All() {
				listed[word] |= 1 << i
				if _, known := l[word]; !known && class.kind == verbs {
					l[word] = frame{}
				}
			}
		}
	}
	return listed
}

// of returns the classes of a word that has its lemma.
func (l listings) of(word *node) listing {
	switch {
	case word.isVerb():
		return l[word.lemma] & listingOf[verbs]
	case word.is("JJ"):
		return l[word.word] & listingOf[adjectives]
	case word.is("NN"):
		return l[word.word] & listingOf[nouns]
	case word.is("NNS"):
		return l[words.Lemma(word.word, "NNS")] & listingOf[nouns]
	}
	return 0
}

// first returns the term of the first class of a listing that has one.
func (l listing) first() string { return listedClasses[bits.TrailingZeros32(uint32(l))].term }
