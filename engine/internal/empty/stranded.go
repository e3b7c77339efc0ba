package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// markElidedPredicates gives "be" the predicate that it repeats from earlier in the sentence, which MASC seldom marks.
func markElidedPredicates(root *node) {
	root.each(func(n *node) {
		if !n.is("VP") || n.verb() == nil || n.verb().lemma != "be" {
			return
		}
		guess := guessedPredicate(n)
		if !isStrandedBe(n, guess) {
			return
		}
		model := predicateBefore(root, n.verb())
		if model == nil {
			return
		}
		gap := silenceFor(model)
		if guess != nil {
			gap.head.evidence = guess.head.evidence
			guess.detach()
		}
		afterAuxiliary(n.verb()).insert(gap)
	})
}

// guessedPredicate returns the *?* that the votes gave a verb phrase, or nil. They do not see what it repeats, and so guess its category.
func guessedPredicate(phrase *node) *node {
	if leaves := phrase.emptyLeaves(); len(leaves) == 1 && leaves[0].kind == elided && !leaves[0].given && leaves[0].parent.parent == phrase {
		return leaves[0].parent
	}
	return nil
}

// predicateBefore returns the last predicate that a "be" could repeat, or nil.
func predicateBefore(root, be *node) (model *node) {
	holdsBe := func(c *node) bool { return c.is("SBAR") && c.isAdverbial() && c.dominates(be) }
	root.each(func(n *node) {
		if !n.is("VP", "SQ") || n.verb() == nil {
			return
		}
		if said := saidAfterLinker(n); said != nil && (said.end <= be.start || slices.ContainsFunc(said.overt, holdsBe)) {
			model = said
		}
	})
	return model
}

// silenceFor returns a *?* of a predicate's category.
func silenceFor(model *node) *node {
	if model.is("VP") {
		return silence("VP", elided)
	}
	return silence(model.label, elided, "PRD")
}

// afterAuxiliary returns the site that follows a verb, or the subject that it has passed, and its "not".
func afterAuxiliary(n *node) site {
	at := site{n.parent, n.place + 1}
	if isNot(at.host.at(at.place)) {
		at.place++
	}
	return at
}

// markPseudogaps gives a verb to the modal of "Ann will visit Rome, and Jo will Paris". It leaves "They can peaches" and "I will, Jo".
func markPseudogaps(root *node) {
	root.each(func(n *node) {
		if !n.is("VP") || !n.at(0).is("MD") || n.child("VP") != nil || len(n.emptyLeaves()) > 0 || !isLaterConjunct(n.parent) {
			return
		}
		at := afterAuxiliary(n.at(0))
		if remnant := n.at(at.place); remnant.is("NP", "PP") && !remnant.has("VOC", "SBJ") {
			at.insert(silence("VP", elided))
		}
	})
}

// markStrandedAuxiliaries gives a verb phrase to the last auxiliary of "I should have", "Please do" and "He ate more figs than
// Jo did plums", which the votes take for a main verb. It leaves "That will do" and "He did more sums than Jo did essays".
func markStrandedAuxiliaries(root *node) {
	root.each(func(n *node) {
		if n.is("VP") && n.at(0).isVerb() && isStrandedHaveOrDo(n) {
			afterAuxiliary(n.at(0)).insert(silence("VP", elided))
		}
	})
}

func isStrandedHaveOrDo(phrase *node) bool {
	verb, clause := phrase.at(0), enclosingClause(phrase)
	if clause == nil || phrase.has("UNF") || slices.ContainsFunc(phrase.children, func(c *node) bool { return c.is("VP") }) {
		return false
	}
	if verb.lemma == "do" && phrase.parent == clause && comparesObjects(clause, phrase) {
		return true
	}
	mayStandAlone := verb.word == "have" && phrase.parent.at(0).is("MD") || verb.word == "do" && phrase.parent == clause && clause.has("IMP")
	return mayStandAlone && len(phrase.emptyLeaves()) == 0 &&
		!slices.ContainsFunc(phrase.overt[1:], func(c *node) bool { return !words.EllipsisAdverbs.Has(c.head.word) })
}

// comparesObjects reports whether a clause after "than" has an object, as has the verb above it, which is not "do".
func comparesObjects(clause, phrase *node) bool {
	if !clause.parent.is("SBAR") || clause.parent.firstLeaf().word != "than" || len(phrase.overt) != 2 || phrase.objects() != 1 {
		return false
	}
	above := clause.parent
	for above != nil && !above.is("VP") {
		above = above.parent
	}
	return above != nil && above.verb() != nil && above.verb().lemma != "do" && above.verb().lemma != "be" && above.objects() == 1
}

func isLaterConjunct(clause *node) bool {
	return clause.is("S") && clause.parent.is("S") && clause.parent.isCoordination() && followsClause(clause)
}

func isNot(n *node) bool { return n != nil && (n.word == "n't" || n.word == "not") }

// saidAfterLinker returns "tired" in "is tired" and "looks tired", and "running" in "is running". It is nil for "has run".
func saidAfterLinker(phrase *node) *node {
	for _, c := range phrase.overt {
		if c.has("PRD") && (c.is("ADJP", "NP", "PP") || c.has("LOC")) || c.is("VP") && phrase.verb().lemma == "be" {
			return c
		}
	}
	return nil
}

// isStrandedBe is asked of a verb phrase of "be". It accepts those of "but you are not" and "Kim wants to be, too".
// It rejects those of "there it is", "such as it was" and "if need be".
func isStrandedBe(phrase, guess *node) bool {
	verb, clause := phrase.verb(), enclosingClause(phrase)
	if guess == nil && len(phrase.emptyLeaves()) > 0 || !clause.is("S") || clause.has("UNF") || phrase.has("UNF") || clause.subject() == nil {
		return false
	}
	if above := clause.parent; above.is("SBAR") && (above.children[0].isWh() || slices.ContainsFunc(above.overt, opensComparison)) {
		return false
	}
	completes := func(c *node) bool { return c != verb && !isNot(c) && !words.EllipsisAdverbs.Has(c.head.word) }
	isPredicate := func(c *node) bool {
		return c.has("TPC", "PRD") || slices.Contains([]string{"there", "here", "so", "need"}, c.head.word) && !c.is("VP")
	}
	return !slices.ContainsFunc(phrase.overt, completes) && !slices.ContainsFunc(clause.overt, isPredicate) && !slices.ContainsFunc(phrase.parent.overt, isPredicate)
}

func opensComparison(n *node) bool { return n.isLeaf() && (n.word == "as" || n.word == "than") }

// putElidedVerbsFirst orders the end of "more than he should" as "*?* *T*", since the gap is the elided verb's object.
func putElidedVerbsFirst(root *node) {
	root.each(func(n *node) {
		for i := 1; i < len(n.children); i++ {
			if gap, verb := n.children[i-1], n.children[i]; gap.head.kind == trace && verb.head.kind == elided && verb.is("VP") && !verb.given {
				n.children[i-1], n.children[i] = verb, gap
			}
		}
	})
}

// repeatsHaving accepts the last verb phrase of "She has more figs than I have", where "have" is the main verb again.
// It rejects that of "She has eaten more figs than I have".
func repeatsHaving(phrase *node) bool {
	possesses := func(n *node) bool {
		return n.is("VP") && n.verb() != nil && n.verb().lemma == "have" && n.child("VP", "S") == nil
	}
	if !possesses(phrase) || phrase.parent == nil || !phrase.parent.parent.is("SBAR") || !phrase.parent.parent.parent.is("NP") {
		return false
	}
	clause := phrase.parent.parent
	return opensComparison(clause.firstLeaf()) && possesses(clause.parent.parent)
}
