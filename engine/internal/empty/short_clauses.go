package empty

import (
	"slices"
	"strings"

	words "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// markShortClauses gives a *?* to each clause that is still no more than a subject and auxiliaries: "Yes, I am", "Why should I?",
// "as did the others". MASC marks few of these, so the votes find some and miss others that are just like them.
// It returns the positions that it settled, whoever filled them.
func markShortClauses(root *node) (settled []int) {
	root.each(func(n *node) {
		if !n.isClause() || !n.subject().is("NP") {
			return
		}
		verb := lastAuxiliary(n)
		if verb == nil || !standsForPredicate(n, verb) {
			return
		}
		last := verb
		if verb.parent == n {
			last = n.subject()
		}
		at := afterAuxiliary(last)
		if breaksOff(root, verb, at.left()) {
			return
		}
		settled = append(settled, at.position())
		if i := slices.IndexFunc(verb.parent.children, isGuessedEllipsis); i >= 0 {
			verb.parent.children[i].head.out.Unsure = false
		} else {
			at.insertAfterLeft(silenceAfter(root, verb, n.subject()))
		}
	})
	return settled
}

func isGuessedEllipsis(n *node) bool { return n.silent() && n.head.kind == elided && !n.head.given }

// silenceAfter returns a silent verb phrase, unless the sentence shows what else "be" has lost.
func silenceAfter(root, verb, subject *node) *node {
	if verb.lemma != "be" {
		return silence("VP", elided)
	}
	if subject.head.is("EX") {
		return silence("NP", elided, "PRD")
	}
	if model := predicateBefore(root, verb); model != nil {
		return silenceFor(model)
	}
	return silence("VP", elided)
}

// lastAuxiliary returns the last verb of a clause if all its verbs are auxiliaries, and nothing completes them. Otherwise it is nil.
func lastAuxiliary(clause *node) (verb *node) {
	subject := clause.subject()
	for phrase := clause; phrase != nil; phrase = phrase.child("VP") {
		if next := phrase.verb(); next != nil {
			verb = next
		}
		if verb != nil && !verb.isAuxiliary() || phrase.has("UNF") {
			return nil
		}
		for _, c := range phrase.children {
			if c != subject && c != verb && c != phrase.child("VP") && !(isGuessedEllipsis(c) && phrase.child("VP") == nil) && mayComplete(c, verb) {
				return nil
			}
		}
	}
	if verb == nil || verb.parent.child("VP") != nil || verb.parent == clause && subject.silent() {
		return nil
	}
	return verb
}

// mayComplete accepts a phrase that may be all that a verb needs, as in "did well", "is here", "has two" and "Right you are".
// The verb is nil for a phrase of a clause that has none of its own.
func mayComplete(n, verb *node) bool {
	switch {
	case n.has("PRD", "TPC"):
		return true
	case n.isPunctuation() || isNot(n) || n.is("INTJ", "PRN") || n.has("VOC") || words.EllipsisAdverbs.Has(n.spoken()):
		return false
	case n.silent():
		return !n.is("ADVP") || verb != nil && !verb.is("MD", "TO") && !n.has("PRP") && (verb.lemma == "be" || !n.has("TMP"))
	case verb == nil || n.start < verb.start:
		return n.is("ADJP", "VP") || n.is("NP") && !n.isAdverbial() || slices.Contains([]string{"there", "here", "right"}, n.head.word)
	case verb.is("MD", "TO"):
		return !n.is("ADVP") && !n.isAdverbial()
	}
	// "Do as you like" and "It was when we met" are whole.
	return !n.is("SBAR") || !n.has("TMP", "ADV", "PRP") || isOpenedBy(n, "as", "like") || verb.lemma == "be"
}

func isOpenedBy(n *node, openers ...string) bool {
	return slices.ContainsFunc(n.overt, func(c *node) bool { return c.isLeaf() && slices.Contains(openers, c.word) })
}

// breaksOff reports whether a clause is cut short at its last word: by a dash, as in "I will — I will go", or after
// a contraction, which cannot end one.
func breaksOff(root, verb, last *node) bool {
	if last == verb && verb.lemma != "have" && strings.HasPrefix(tree.Plain(verb.out.Word), "'") {
		return true
	}
	rest := root.overtLeaves()[last.end:]
	return len(rest) > 0 && strings.Trim(rest[0].word, "-") == ""
}

// standsForPredicate reports whether a clause's last verb is known to be an auxiliary, or a "be" that has lost its predicate.
func standsForPredicate(clause, verb *node) bool {
	switch {
	case verb.start < clause.subject().start:
		return verb.form() == finite && (isEcho(clause, verb) || isShortQuestion(clause, verb))
	case verb.lemma == "be":
		return isShortAnswer(clause)
	}
	return verb.form() == finite || verb.word == "have" && clause.form() == infinitive && clause.parent.firstLeaf().word == "ought"
}

// isEcho accepts the clauses of "and so did the old man" and "as did the others". It rejects those of "as was his habit"
// and "small as is their chance".
func isEcho(clause, verb *node) bool {
	if !clause.is("SINV") {
		return false
	}
	opener := clause.firstLeaf()
	if opener == verb && clause.previous() != nil {
		opener = clause.previous()
	}
	switch opener.word {
	case "so", "neither", "nor":
		return true
	case "as", "than":
		return verb.lemma != "be" || !words.Customs.Has(clause.subject().head.word) && !followsPredicate(clause.parent)
	}
	return false
}

// followsPredicate accepts the clauses of "small as it is", "brilliant though it is" and "fool that he was".
func followsPredicate(clause *node) bool {
	return clause.is("SBAR") && (clause.at(0).is("ADJP", "NP") || clause.parent.is("ADJP", "NP") && !words.ClauseNouns.Has(clause.parent.head.word) &&
		(clause.parent.is("NP") || isOpenedBy(clause, "as", "though")))
}

// isShortQuestion accepts "Oh, did you?" and "Why should I?". It rejects the tag of "He left, did he?", and "How are you?".
func isShortQuestion(clause, verb *node) bool {
	if !clause.is("SQ") || clause.subject().head.is("WP") || slices.ContainsFunc(clause.overt[:verb.place], isStatement) {
		return false
	}
	for clause.parent.is("SQ") && clause.place == 0 {
		clause = clause.parent
	}
	before := clause.previous()
	if clause.parent.is("SBARQ") {
		return before.is("WHADVP") && (verb.lemma != "be" || before.spoken() == "why")
	}
	return !clause.parent.is("PRN") && (before == nil || before.is("CC") || before.isVerb())
}

// isStatement accepts what a tag may follow: "Nice day" in "Nice day, isn't it?", but not "Oh" in "Oh, isn't it?".
func isStatement(n *node) bool { return !n.is("INTJ", "CC", "ADVP", "SBAR") && !n.has("VOC") }

// isShortAnswer accepts "Yes, I am", "It might be" and "I knew you would be", which repeat an earlier sentence.
// It rejects "Let it be", "as it is", "It was not to be", "what is" and "I think, therefore I am", where "be" is whole.
func isShortAnswer(clause *node) bool {
	for clause.form() == infinitive && clause.parent.is("VP") && enclosingClause(clause.parent) != nil {
		if above := clause.parent.head.lemma; above == "be" || above == "cease" {
			return false
		}
		clause = enclosingClause(clause.parent)
	}
	if above := clause.parent; above.is("SBAR") && (above.children[0].is("WHADVP", "WHADJP", "WHPP") || above.has("NOM") || isOpenedBy(above, "as", "than", "like") || followsPredicate(above)) {
		return false
	}
	return (clause.form() == finite || clause.has("IMP")) && clause.firstLeaf().word != "therefore"
}
