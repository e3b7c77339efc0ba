package lexicon

import "slices"

// disguised lists the subordinating conjunctions that are built round a word of another class, by that word.
var disguised = map[string][]string{
	"case":        {"in case", "just in case"},
	"condition":   {"on condition that", "on the condition that"},
	"considering": {"considering that"},
	"event":       {"in the event that"},
	"fear":        {"for fear", "for fear that"},
	"given":       {"given that"},
	"grounds":     {"on the grounds that"},
	"now":         {"now that"},
	"once":        {"once"},
	"order":       {"in order that"},
	"provided":    {"provided", "provided that"},
	"providing":   {"providing", "providing that"},
	"supposing":   {"supposing", "supposing that"},
}

// MayDisguiseConjunction reports whether a word in lower case is the noun, participle or adverb of such a conjunction.
func MayDisguiseConjunction(word string) bool { return disguised[word] != nil }

// IsDisguisedConjunction accepts "in case" and "provided that", in lower case.
func IsDisguisedConjunction(words string) bool {
	for _, conjunctions := range disguised {
		if slices.Contains(conjunctions, words) {
			return true
		}
	}
	return false
}
