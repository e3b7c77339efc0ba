package empty

import "slices"

// mend brings a training tree into line with the Treebank guidelines where the corpora depart from them.
func mend(root *node) {
	root.each(func(n *node) {
		switch {
		case n.silent():
		case n.is("ADJP"):
			mendAdjective(n)
		case n.is("SBAR"):
			mendSilentWhen(n)
		case n.is("SQ"):
			mendTag(n)
		case n.is("VP"):
			mendPassive(n)
			mendRaising(n)
			mendEllipsis(n)
		}
	})
}

// mendAdjective links the silent subject of an adjective's infinitive to the subject that the adjective is said of,
// and makes it a * after a raising adjective.
func mendAdjective(phrase *node) {
	clause, class := phrase.child("S"), phrase.head.class()
	if clause == nil || clause.form() != infinitive || class != raising && class != subjectControl {
		return
	}
	gap, holder := clause.subject(), wholeCoordination(phrase).parent
	if gap == nil || !gap.silent() || gap.head.kind != pro || !holder.is("VP") && !holder.isClause() {
		return
	}
	upper := enclosingClause(holder)
	subject := upper.subject()
	if subject == nil || subject.hasSilent(expletive) {
		return
	}
	// "Be sure to write" and "made sure to write" are control.
	if class == raising && !upper.has("IMP") && holder.head.lemma != "make" {
		gap.head.kind, gap.head.out.Word = moved, moved
	}
	gap.head.linkTo(subject)
}

// mendSilentWhen makes the silent word of "the day we met" an adverb. "The time we met" stays as it is, and so do
// "way", "reason" and "place": MASC has a silent noun phrase after these six times in seven, in hundreds of trees.
func mendSilentWhen(clause *node) {
	filler, noun := clause.children[0], modified(clause)
	if !filler.is("WHNP") || !filler.silent() || noun == nil || noun.head.class() != timeNoun || noun.head.word == "time" {
		return
	}
	for _, leaf := range clause.emptyLeaves() {
		if gap := leaf.parent; leaf.antecedent == filler && gap.has("TMP") {
			filler.label, filler.out.Label, gap.label, gap.out.Label = "WHADVP", "WHADVP", "ADVP", "ADVP"
		}
	}
}

// mendRaising links the * of "There has to be a way", which MASC leaves unlinked after "there".
func mendRaising(phrase *node) {
	clause, upper := phrase.child("S"), enclosingClause(phrase)
	if clause == nil || upper == nil || upper.subject() == nil || !upper.subject().head.is("EX") {
		return
	}
	if gap := clause.subject(); gap != nil && gap.silent() && gap.head.kind == moved {
		gap.head.linkTo(upper.subject())
	}
}

// mendPassive gives the object to a passive that has no empty node at all. In a reduced relative it has no link.
func mendPassive(phrase *node) {
	verb, whole := phrase.verb(), wholeCoordination(phrase)
	if !verb.is("VBN") || verb.word == "gone" || verb.word == "rid" || phrase.child("VP", "CC", "S", "SBAR", "NP") != nil || len(whole.emptyLeaves()) > 0 {
		return
	}
	gap, clause := silence("NP", moved), enclosingClause(phrase)
	switch {
	case phrase.voice() == reduced && whole.parent.is("NP") && verb.frame.object != never:
		site{phrase, verb.place + 1}.insert(gap)
	case phrase.voice() == passive && phrase.support().word != "'s" && clause.is("S", "SQ") && clause.subject() != nil:
		site{phrase, verb.place + 1}.insert(gap)
		gap.head.linkTo(clause.subject())
	}
}

// mendTag takes the *?* out of "..., can she?", where MASC has one once in six times.
func mendTag(question *node) {
	if question.previous().is("S") && question.child("VP") == nil && question.verb() != nil {
		question.children = slices.DeleteFunc(question.children, func(c *node) bool { return c.silent() && c.head.kind == elided })
	}
}

// mendEllipsis gives a stranded auxiliary its silent verb phrase, and calls what is missing after it a VP.
// One that is inverted, as in a tag question, or that breaks off, gets none.
func mendEllipsis(phrase *node) {
	verb := phrase.verb()
	if verb == nil || !verb.isAuxiliary() || verb.lemma == "be" || phrase.child("VP", "CC") != nil ||
		phrase.has("UNF") || phrase.parent.is("SINV", "SQ") {
		return
	}
	// "Do" and "have" are main verbs unless they are finite.
	if !verb.is("MD", "TO") && phrase.form() != finite {
		return
	}
	last := verb
	for _, c := range phrase.children {
		switch {
		case c.silent() && c.head.kind == elided && len(c.children) == 1:
			c.label, c.functions = "VP", nil
			return
		case c.silent() && !c.is("ADVP"):
			return
		case c.silent() || c.isPunctuation() || c.start <= verb.start:
		case isNot(c):
			last = c
		case c.head.word == "so" || c.head.word == "well" || !c.isAdverbial() && !c.is("ADVP", "INTJ"):
			return
		}
	}
	site{phrase, last.place + 1}.insert(silence("VP", elided))
}
