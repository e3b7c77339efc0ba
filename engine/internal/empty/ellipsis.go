package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// markEllipsis marks gapping and sluicing. The training trees leave both unmarked, so rules do it.
func markEllipsis(root *node) {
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
			pairRemnants(n, model)
		}
	})
}

// isSluice accepts the "who" of "Someone called, but I don't know who", and rejects that of "I know who called".
func isSluice(n *node) bool {
	if !n.is("SBAR") || len(n.overt) != 1 || !n.overt[0].isWh() || n.has("UNF") || len(n.emptyLeaves()) > 0 {
		return false
	}
	// "That is why" and "do whatever" ask nothing, and nor does "I tell you what", which follows no other clause.
	opener := n.firstLeaf().word
	if opener == "what" && !n.overt[0].is("WHPP") && !followsClause(n) && !endsAdverbial(n) {
		return false
	}
	return !n.has("NOM") && opener != "that" && !words.FreeRelativeWords.Has(opener) && standsForQuestion(n)
}

// standsForQuestion accepts the last word of "I wonder why", "It is unclear why", "I have no idea why", "The question is why" and
// "He left, but why?". It rejects that of "That is why" and "the reason why".
func standsForQuestion(n *node) bool {
	if n.parent.is("UCP", "S") && n.previous().is("CC") && followsClause(n) && len(after(n)) == 0 && !n.parent.at(0).is("SBAR") && !n.parent.parent.is("VP") {
		return true
	}
	switch host := wholeCoordination(n).parent; {
	case host.is("NP"):
		return words.QuestionNouns.Has(host.head.word)
	case !host.is("VP", "ADJP"):
		return false
	case host.head.lemma != "be" || n.bound:
		return true
	}
	clause := enclosingClause(n.parent)
	return clause != nil && clause.subject() != nil && words.QuestionNouns.Has(clause.subject().head.word)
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

// pairRemnants pairs the subjects, and then each other phrase with the next one of its category.
func pairRemnants(clause, model *node) {
	clause.subject().correlate = model.subject()
	phrase := model.mainPhrase()
	for below := phrase.child("VP"); below != nil; below = below.child("VP") {
		phrase = below
	}
	rest := phrase.overt
	if lowest := lastVerbPhrase(phrase); lowest != phrase {
		// "Jo wants to study law, and Al medicine"
		rest = slices.Concat(rest, lowest.overt)
	}
	for _, remnant := range clause.child("VP").overt {
		if i := slices.IndexFunc(rest, func(c *node) bool { return c.label == remnant.label && !c.isLeaf() && !remnant.isLeaf() }); i >= 0 && !isAdditive(remnant) {
			remnant.correlate, rest = rest[i], rest[i+1:]
		}
	}
}

// isAdditive accepts the "too" of "and Al too", which answers to nothing in the full clause.
func isAdditive(n *node) bool { return words.IsAdditive(n.spoken()) }
