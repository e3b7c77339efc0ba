package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// withinReach keeps the sites from which the filler could have come, or all if there is none. Sites at the end of a
// sentence look much alike to a classifier, whichever clause they are in.
func (s scope) withinReach(sites []site) []site {
	var barred func(*node) bool
	switch {
	case s.filler.is("WHADVP"):
		barred = s.barsAdverb
	case s.filler.is("WHNP") && words.QuestionOf(s.filler.spoken()) == words.HowLong:
		barred = func(n *node) bool { return fillsTime(n) || isFiniteAdjunct(n) }
	case s.filler.is("WHNP") && s.lacksOnlyOutsideAdjuncts():
		barred = isFiniteAdjunct
	default:
		return sites
	}
	return preferablyNot(sites, func(at site) bool { return s.crosses(at.host, barred) })
}

// withRoom keeps the sites that can hold the filler's gap, or all if there is none. A particle holds nothing,
// and only a noun phrase parts it from its verb.
func (s scope) withRoom(sites []site) []site {
	if gapQuestion(s.filler) != nominalGap {
		return preferablyNot(sites, func(at site) bool { return at.host.is("PRT") || at.right().is("PRT") })
	}
	asked := words.QuestionOf(s.filler.spoken())
	return preferablyNot(sites, func(at site) bool {
		return at.host.is("PRT") || isTaken(at) || s.isAnothersSubject(at) || isControlled(at) || isFull(at, asked) || awaitsSharedObject(at)
	})
}

// isFull accepts the sites in and before "dinner" for "What time do they serve dinner?", and in "him king" for
// "What year did they make him king?". Such a phrase asks about the verb, and follows its object or particle.
func isFull(at site, question words.Question) bool {
	switch {
	case question == 0:
		return false
	case at.host.is("NP"):
		return at.host.child("PP") == nil
	case at.host.isClause():
		return at.host.subject() != nil && (at.host.child("VP") != nil || at.host.is("S") && len(at.host.overt) > 1)
	case at.right().is("PRT"):
		return question == words.When
	}
	return question != words.HowMuch && at.left().isVerb() && at.right().is("NP") && !at.right().isAdverbial()
}

// isTaken accepts a preposition that has its gap. In "Which violin is the sonata easy to play on?" the violin takes
// "on", which leaves "play" for the sonata.
func isTaken(at site) bool { return at.host.is("PP") && at.host.hasSilent(trace) }

// isAnothersSubject accepts the place before "knew" in "Who did you meet who knew him?", which is the second "who"'s.
func (s scope) isAnothersSubject(at site) bool {
	wh := at.host.previous()
	return at.isSubject() && at.host.parent.is("SBAR") && wh.is("WHNP") && wh != s.filler
}

// isControlled accepts the place before the infinitives of "Who did she promise to phone?" and "Who do you want to visit?".
// It rejects those of "Who do you want to win?" and "Who do you want to visit Ann?".
func isControlled(at site) bool {
	clause := at.host
	if !at.isSubject() || clause.form() != infinitive || !clause.previous().isVerb() {
		return false
	}
	upper, phrase := clause.previous().lemma, clause.mainPhrase()
	if !words.SubjectControlVerbs.Has(upper) || words.ObjectControlVerbs.Has(upper) {
		return false
	}
	verb := phrase.verb()
	lacksPerson := verb.is("VB") && words.VerbsOfContact.Has(verb.lemma) && phrase.objects() == 0 && phrase.child("S", "SBAR", "VP") == nil
	return lacksPerson || !words.ECMVerbs.Has(upper)
}

func preferablyNot(sites []site, unfit func(site) bool) []site {
	if fit := slices.DeleteFunc(slices.Clone(sites), unfit); len(fit) > 0 {
		return fit
	}
	return sites
}

// crosses reports whether a barred phrase lies on the way from n up to the filler's own clause.
func (s scope) crosses(n *node, barred func(*node) bool) bool {
	for ; n != s.filler.parent && n.parent != s.filler.parent; n = n.parent {
		if barred(n) {
			return true
		}
	}
	return false
}

// barsAdverb accepts the lower clause in "How did he feel after she left?", "How did he know she left?" and
// "Why did he want to leave?". It rejects that in "How do you think she left?" and "When does he want to leave?".
func (s scope) barsAdverb(n *node) bool {
	why := s.filler.firstLeaf().word == "why"
	switch {
	case !n.is("S", "SBAR") || n.parent.is("SBAR") || n.parent.isCoordination() && n.parent.isClause():
		return false
	case n.isAdverbial() || n.parent.is("PP") && n.parent.isAdverbial() || opensAsAdjunct(n):
		return true
	case n.is("SBAR"):
		// "Why did Ann think so?" asks for her reason, but "Why do you think he left?" for his.
		thinker := enclosingClause(n.parent).subject()
		return n.at(0).isWh() || n.at(0).is("IN") && n.at(0).word == "if" || !words.BridgeVerbs.Has(n.parent.head.lemma) ||
			why && (thinker == nil || thinker.head.word != "you")
	}
	// "How did he feel to see her?" asks for the feeling.
	return (why || n.parent.head.lemma == "feel") && (n.form() == infinitive || n.form() == gerund)
}

// fillsTime accepts the lower clauses of "How many hours did it take you to read it?" and "How many hours did he spend reading?".
// The hours belong to the verb above.
func fillsTime(n *node) bool {
	return n.is("S", "SBAR") && n.parent.is("VP") && slices.Contains([]string{"take", "spend", "waste"}, n.parent.head.lemma)
}

func opensAsAdjunct(n *node) bool {
	return n.is("SBAR") && n.at(0).is("IN") && !slices.Contains([]string{"that", "for", "whether", "if", "than", "as", "like"}, n.at(0).word)
}

func isFiniteAdjunct(n *node) bool {
	return n.is("SBAR") && (n.isAdverbial() || opensAsAdjunct(n)) && n.child("S") != nil && n.child("S").form() == finite
}

// lacksOnlyOutsideAdjuncts accepts "What did he ask before he left?", and rejects "What did he leave because she bought?".
func (s scope) lacksOnlyOutsideAdjuncts() (outside bool) {
	for _, l := range s.lacks {
		switch inside := s.crosses(l.host, isFiniteAdjunct); {
		case inside && (l.what == noComplement || l.what == noObject && l.host.verb().frame.object == mostly):
			return false
		case !inside && (l.what == noComplement || l.what == noObject || l.what == noOptionalObject):
			outside = true
		}
	}
	return outside
}
