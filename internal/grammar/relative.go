package grammar

import "github.com/lacuna/lacuna/engine/syntax"

// attachment returns the phrase that stands for a modifier beside the word that it modifies:
// itself, its trace, or the coordination or parenthesis that holds it.
func (n *node) attachment() *node {
	for n.parent != nil && n.trace == nil && (n.member || n.parent.is("PRN", "UCP", "RRC") || n.is("VP") && n.parent.is("VP")) {
		n = n.parent
	}
	return n.site()
}

// modifiesNoun reports whether n follows a noun or noun phrase inside a larger one.
func (n *node) modifiesNoun() bool {
	at := n.attachment()
	return at.parent.is("NP", "NML", "NX", "WHNP") && lastOf(at.before(), isContent) != nil && !n.trace.isGap("*EXP*")
}

func isContent(n *node) bool { return !isPunctuation(n.Node) }

// isReducedRelative recognises "written by the soldier" in "the letters written by the soldier".
func (n *node) isReducedRelative() bool {
	return n.is("VP", "RRC") && !n.IsLeaf() && (n.trace != nil || !n.parent.is("VP", "RRC")) && n.modifiesNoun()
}

// isRelative reports whether an SBAR is a relative clause on a noun, on a cleft's focus or on a whole clause.
func (n *node) isRelative() bool {
	wh := n.wh()
	if wh == nil {
		// Before empty nodes are put in, a zero relative has nothing before its S.
		bare := n.opening().children[0].IsClause()
		return bare && n.modifiesNoun() && !clauseNouns.hasForm(n.attachment().parent.head().firstWord())
	}
	word := wh.firstWord()
	switch {
	case freeRelatives.has(word) || word == "what" || word == "how" || comparers.has(n.complementiser()):
		return false
	case n.modifiesNoun():
		// "The question why" and "no idea who" ask; "the idea which" does not.
		return wh.silent() || word == "that" || !n.isAsked() || wh.is("WHNP", "WHPP") && n.attachment().parent.firstWord() != "no"
	case n.cleftFocus() != nil, n.followsIntransitive() && askingPronouns.has(word):
		return true
	case n.attachment().parent.is("ADVP", "PP") && wh.is("WHADVP"):
		// "somewhere I can sit", but not "about where I can sit".
		return lastOf(n.attachment().before(), labelled("ADVP", "PP")) != nil
	}
	return !wh.silent() && !wh.is("WHADVP") && n.setOff() && !n.Has("NOM") && !n.Has("SBJ") && !n.Has("PRD")
}

// followsIntransitive recognises the clause in "a man came in who wore a hat", even where no *ICH* marks it.
func (n *node) followsIntransitive() bool {
	return n.parent.is("VP") && n.parent.ownVerb() != nil && comingAndGoing.hasForm(n.parent.ownVerb().firstWord()) &&
		!n.isAdverbial() && !n.Has("NOM") && !n.trace.isGap("*EXP*")
}

// cleftFocus returns "John" for the clause in "it was John who left", and nil outside a cleft.
func (n *node) cleftFocus() *node {
	if n.parent == nil || !formsOfBe.has(n.parent.ownVerb().firstWord()) || n.isAdverbial() || n.setOff() || n.trace.isGap("*EXP*") {
		return nil
	}
	if subject := n.clause().subjectOrNil(); subject.firstWord() == "it" {
		return lastOf(n.before(), func(c *node) bool { return c.is("NP", "PP") && c != subject })
	}
	return nil
}

// clause returns the nearest clause above n, or nil.
func (n *node) clause() *node {
	n = n.parent
	for n != nil && !n.IsClause() {
		n = n.parent
	}
	return n
}

func (n *node) subjectOrNil() *node {
	if n == nil {
		return nil
	}
	return n.subject
}

// relativeKind goes by punctuation, except that "that" and a silent pronoun always restrict.
func (n *node) relativeKind() syntax.ClauseKind {
	if word := n.wh().firstWord(); n.is("SBAR") && (word == "" || word == "that") {
		return syntax.RestrictiveRelative
	}
	if n.setOff() || isPunctuation(n.children[0].Node) && !n.children[0].is("``") {
		return syntax.NonRestrictiveRelative
	}
	return syntax.RestrictiveRelative
}

// modified returns the adjacent phrases that together are the noun phrase that n modifies, or nil.
func (n *node) modified() []*node {
	if !n.modifiesNoun() {
		return nil
	}
	before := n.attachment().before()
	from, to := firstOf(before, isContent), lastOf(before, isContent)
	if from.is("NP", "WHNP") && from.child(labelled("POS")) == nil {
		to = from
		// Of conjoined noun phrases, take all; of conjoined relative clauses, none.
		if and := lastOf(before, labelled("CC")); and != nil {
			if conjunct := firstOf(before[and.place:], labelled("NP")); conjunct != nil {
				to = conjunct
			}
		}
	}
	return before[from.place : to.place+1]
}

// isPronoun reports whether a wh-phrase is no more than a relative pronoun, perhaps after a preposition.
// "Whose dog" and "some of which" say more than the noun does.
func (n *node) isPronoun() bool {
	if n.is("WHPP") && !n.IsLeaf() {
		n = n.children[len(n.children)-1]
	}
	return n.silent() || n.span.End-n.span.Start == 1 && relativePronouns.has(n.firstWord())
}
