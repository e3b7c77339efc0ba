package empty

import (
	"slices"
	"strings"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// startsComparison reports whether "than" or "as" and a clause follow the site, with nothing silent in them yet.
func (s site) startsComparison() bool {
	return s.place == 0 && s.host.is("SBAR") && opensComparison(s.right()) && s.host.child("S") != nil && len(s.host.emptyLeaves()) == 0
}

// compared returns the phrase with the label that the clause which a site starts may be compared with, or nil.
func (s site) compared(label string) *node {
	if !s.startsComparison() {
		return nil
	}
	phrase := s.host.parent
	if phrase.is("VP") {
		phrase = phrase.child(label)
	}
	if !phrase.is(label) || phrase.start >= s.host.start {
		return nil
	}
	return phrase
}

// needsDegree accepts the start of the clause in "It is colder today than it was yesterday", whose "was" lacks the adjective.
// It rejects that of "It is longer than it is wide".
func (s site) needsDegree() bool {
	if s.compared("ADJP") == nil || s.right().word != "than" {
		return false
	}
	lack := s.host.child("S").mainPhrase().lack()
	return lack == noPredicate || lack == maybeNoPredicate
}

// needsExtent accepts the start of the clause in "ran as fast as he could", which leaves unsaid how fast he could. MASC marks
// one such in three. It rejects those of "left as soon as he came" and "did just as he liked".
func (s site) needsExtent() bool {
	adverb, clause := s.compared("ADVP"), s.host.child("S")
	if adverb == nil || s.host.at(1) != clause || clause.form() != finite || words.MeaningOfOpening(adverb.spoken()) != "" || setsLimit(adverb) {
		return false
	}
	return isCalledFor(s.right(), comparison(adverb)) && clause.lack() != noSubject && clause.mainPhrase().lack() != noComplement
}

// setsLimit accepts "as far as I know" and "so far as it goes", which measure no distance. MASC marks two such in twelve.
// It rejects the phrases of "walked as far as we could" and "threw it twice as far as Jo did".
func setsLimit(adverb *node) bool {
	spoken, verb := adverb.spoken(), adverb.parent.verb()
	if !strings.HasPrefix(spoken, "as far as ") && !strings.HasPrefix(spoken, "so far as ") {
		return false
	}
	return !adverb.parent.is("VP") || verb == nil || verb.lemma == "be" || isAfterComma(adverb) || adverb.firstLeaf().word == "so" && !words.VerbsOfMoving.Has(verb.lemma)
}

// needsAmount accepts the start of the clause in "More men came than were asked" and "the same cake as you are eating",
// which lacks a noun phrase. It rejects that of "More men came, as was expected".
func (s site) needsAmount() bool {
	if !s.startsComparison() || s.host.isAdverbial() {
		return false
	}
	noun, clause := s.host.parent, s.host.child("S")
	switch {
	case clause.lack() != noSubject:
		if s.right().word != "as" || clause.form() != finite || !lacksNoun(clause.mainPhrase()) {
			return false
		}
		// The clause of "the same time as we left" lacks nothing, unlike that of "as much time as we spent".
		if degree := comparison(noun); degree != nil && degree.word != "as" && words.NamesCircumstance(noun.head.word) {
			return false
		}
	case noun.is("VP"):
		noun = enclosingClause(noun).subject()
	}
	return noun.is("NP") && isCalledFor(s.right(), comparison(noun))
}

// lacksNoun accepts the verb phrases of "as she obeyed", "as he was" and "as we stayed at", and rejects that of "as we did".
func lacksNoun(phrase *node) bool {
	if !phrase.is("VP") || phrase.verb() == nil {
		return false
	}
	lack := phrase.lack()
	return lack == noPredicate || (lack == noObject || lack == noOptionalObject) && !phrase.verb().isAuxiliary() || slices.ContainsFunc(phrase.overt, (*node).isStranded)
}

// isCalledFor reports whether "than" or "as" is the word that a word of degree calls for: "faster than", "so far as", but not "so as".
func isCalledFor(opener, degree *node) bool {
	if degree.is("JJR", "RBR") {
		return opener.word == "than"
	}
	return degree != nil && opener.word == "as" && (degree.end < opener.start || degree.word == "same")
}

// linkComparisons gives "than Al" its *ICH* in "How many more figs did Jo eat than Al?". Away from its comparative,
// such a phrase has one 46 times in 48 in MASC, but the votes miss a comparative that has been fronted.
func linkComparisons(root *node) {
	root.each(func(n *node) {
		if !n.is("PP", "SBAR") || n.silent() || n.bound || n.firstLeaf().word != "than" || !n.parent.is("VP", "S", "SQ") {
			return
		}
		if origin := comparedBefore(n); origin != nil && n.previous() != nil && origin.end < n.previous().end {
			extrapose(n, origin)
		}
	})
}

// comparedBefore returns the phrase of the last comparative before n in its clause, or nil if a "than" has answered that.
func comparedBefore(n *node) *node {
	clause := enclosingClause(n.parent)
	if clause == nil {
		return nil
	}
	if clause.parent.is("SBAR", "SBARQ") {
		clause = clause.parent
	}
	var phrase *node
	clause.each(func(word *node) {
		switch {
		case !word.isLeaf() || word.start >= n.start:
		case word.word == "than":
			phrase = nil
		case word.is("JJR", "RBR"):
			phrase = word.parent
		}
	})
	if !isGradable(phrase) {
		return nil
	}
	for isGradable(phrase.parent) && !slices.ContainsFunc(phrase.parent.overt, func(c *node) bool { return c.is("PP", "S", "SBAR", "CC") }) {
		phrase = phrase.parent
	}
	return phrase
}

func isGradable(n *node) bool { return n.is("NP", "QP", "ADJP", "ADVP", "WHNP", "WHADJP", "WHADVP") }
