package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// isResumed accepts the first phrase of "My dad he works here", which the subject says again.
// It rejects that of "My dad he never met", where a verb lacks its object.
func (s scope) isResumed() bool {
	subject := s.filler.parent.subject()
	if !s.filler.is("NP") || s.filler.isAdverbial() || subject == nil || subject.start != s.filler.end || subject.end != subject.start+1 {
		return false
	}
	return mayStandFor(subject.head.word, s.filler) && !slices.ContainsFunc(s.lacks, lack.wantsFiller)
}

// wantsFiller rejects what a phrase can do without, and the subject of an infinitive or gerund.
func (l lack) wantsFiller() bool {
	return l.what != noOptionalObject && l.what != noSecondObject && (l.what != noLogicalSubject || l.host.child("VP") == nil)
}

func mayStandFor(pronoun string, phrase *node) bool {
	noun := phrase.head
	switch pronoun {
	case "he":
		return words.MaleNouns.Has(noun.word)
	case "she":
		return words.FemaleNouns.Has(noun.word)
	case "it":
		return noun.is("NN", "NNP") && !phrase.isCoordination()
	case "they":
		return noun.is("NNS", "NNPS") || phrase.isCoordination()
	}
	return false
}
