package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// markEllipsis marks gapping and sluicing. The training trees leave both unmarked, so rules do it.
func markEllipsis(root *node) {
	var pairs int
	root.each(func(n *node) { pairs = max(pairs, n.out.Index, n.out.Gapping) })
	root.each(func(n *node) {
		switch {
		case n.silent():
		case isSluice(n):
			site{n, 1}.insert(silence("S", elided))
		case n.is("S"):
			model := gappingModel(n)
			if model == nil {
				break
			}
			phrase := n.child("VP")
			site{phrase, 0}.insert(silence("VP", elided).head)
			for _, pair := range remnants(n, model) {
				if pair.correlate.out.Gapping == 0 {
					pairs++
					pair.correlate.out.Gapping = pairs
				}
				pair.remnant.out.Gapping = pair.correlate.out.Gapping
			}
		}
	})
}

// markElidedPredicates gives "be" the predicate that it repeats from earlier in the sentence, which MASC seldom marks.
func markElidedPredicates(root *node) {
	var said []*node
	root.each(func(n *node) {
		if !n.is("VP") || n.verb() == nil {
			return
		}
		if predicate := saidAfterLinker(n); predicate != nil {
			said = append(said, predicate)
		}
		if !isStrandedBe(n) {
			return
		}
		for _, model := range slices.Backward(said) {
			if model.end <= n.start || slices.ContainsFunc(model.overt, func(c *node) bool { return c.is("SBAR") && c.isAdverbial() && c.dominates(n) }) {
				elideAfterBe(n, model)
				return
			}
		}
	})
}

func elideAfterBe(phrase, model *node) {
	gap := silence("VP", elided)
	if !model.is("VP") {
		gap = silence(model.label, elided, "PRD")
	}
	afterAuxiliary(phrase.verb()).insert(gap)
}

// afterAuxiliary returns the site that follows a verb and its "not".
func afterAuxiliary(verb *node) site {
	at := site{verb.parent, verb.place + 1}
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

func isLaterConjunct(clause *node) bool {
	return clause.is("S") && clause.parent.is("S") && clause.parent.isCoordination() && followsClause(clause)
}

func isNot(n *node) bool { return n != nil && (n.word == "n't" || n.word == "not") }

// saidAfterLinker returns "tired" in "is tired" and "looks tired", and "running" in "is running". It is nil for "has run".
func saidAfterLinker(phrase *node) *node {
	for _, c := range phrase.overt {
		if c.has("PRD") && c.is("ADJP", "NP", "PP") || c.is("VP") && phrase.verb().lemma == "be" {
			return c
		}
	}
	return nil
}

// isStrandedBe accepts the verb phrases of "but you are not" and "Kim wants to be, too".
// It rejects those of "there it is", "such as it was" and "if need be".
func isStrandedBe(phrase *node) bool {
	verb, clause := phrase.verb(), enclosingClause(phrase)
	if verb.lemma != "be" || len(phrase.emptyLeaves()) > 0 || !clause.is("S") || clause.has("UNF") || phrase.has("UNF") || clause.subject() == nil {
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

// isSluice accepts the "who" of "Someone called, but I don't know who", and rejects that of "I know who called".
func isSluice(n *node) bool {
	if !n.is("SBAR") || len(n.overt) != 1 || !n.overt[0].isWh() || n.has("UNF") || len(n.emptyLeaves()) > 0 {
		return false
	}
	// "That is why" and "do whatever" ask nothing, and nor does "I tell you what", which follows no other clause.
	opener := n.firstLeaf().word
	if opener == "what" && !followsClause(n) && !endsAdverbial(n) {
		return false
	}
	host := wholeCoordination(n).parent
	return host.is("VP", "ADJP") && host.head.lemma != "be" && !n.has("NOM") && opener != "that" && !words.FreeRelativeWords.Has(opener)
}

// endsAdverbial accepts the last word of "She bought something, though I forget what".
func endsAdverbial(n *node) bool {
	clause := enclosingClause(n.parent)
	return clause != nil && clause.parent.is("SBAR") && clause.parent.isAdverbial() && clause.parent.previous() != nil
}

// followsClause reports whether a conjunct or another clause comes before one of the phrases that hold n.
func followsClause(n *node) bool {
	for ; n.parent != nil; n = n.parent {
		if slices.ContainsFunc(n.parent.overt[:n.place], func(c *node) bool { return c.isClause() || c.is("VP", "SBAR") }) {
			return true
		}
	}
	return false
}

// gappingModel returns the conjunct whose verb a clause does without, or nil. It accepts the second clause of
// "Kim ordered tea and Lee coffee", and rejects that of "Kim ordered tea and Lee did too".
func gappingModel(clause *node) *node {
	phrase, subject := clause.child("VP"), clause.subject()
	if phrase == nil || len(phrase.overt) == 0 || subject == nil || subject.silent() || clause.parent == nil || !clause.parent.isCoordination() ||
		phrase.verb() != nil || phrase.child("VP") != nil || slices.ContainsFunc(phrase.children, func(c *node) bool { return c.silent() || c.isLeaf() && !c.isPunctuation() && !c.is("RB") }) {
		return nil
	}
	for _, earlier := range slices.Backward(clause.parent.overt[:clause.place]) {
		if earlier.is("S") && earlier.mainPhrase().verb() != nil {
			return earlier
		}
	}
	return nil
}

// A contrast pairs a phrase that gapping has left with the one of the full clause that it answers to.
type contrast struct{ remnant, correlate *node }

// remnants pairs the subjects, and then each other phrase with the next one of its category.
func remnants(clause, model *node) (pairs []contrast) {
	if subject := model.subject(); subject != nil {
		pairs = append(pairs, contrast{clause.subject(), subject})
	}
	phrase := model.mainPhrase()
	for below := phrase.child("VP"); below != nil; below = below.child("VP") {
		phrase = below
	}
	rest := phrase.overt
	for _, remnant := range clause.child("VP").overt {
		if i := slices.IndexFunc(rest, func(c *node) bool { return c.label == remnant.label && !c.isLeaf() && !remnant.isLeaf() }); i >= 0 && !isAdditive(remnant) {
			pairs, rest = append(pairs, contrast{remnant, rest[i]}), rest[i+1:]
		}
	}
	return pairs
}

// isAdditive accepts the "too" of "and Al too", which answers to nothing in the full clause.
func isAdditive(n *node) bool { return words.IsAdditive(n.spoken()) }
