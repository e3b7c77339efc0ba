package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Clauses returns a clause for each distinct span of words under an S, SBAR, SBARQ, SINV or SQ, ordered by
// start, outer before inner. Where several nodes share a span, the outermost gives the kind.
func Clauses(tree *syntax.Node) []syntax.Clause { return clauses(survey(tree)) }

func clauses(nodes []*node) []syntax.Clause {
	found := []syntax.Clause{}
	for _, n := range nodes {
		if !n.IsClause() || n.silent() {
			continue
		}
		if len(found) == 0 || found[len(found)-1].Span != n.span {
			found = append(found, syntax.Clause{Span: n.span, Kind: n.kind()})
		}
		if n.Unsure {
			found[len(found)-1].Unsure = true
		}
	}
	return found
}

func markMembers(clause *node) {
	if clause.subject != nil || clause.child(func(c *node) bool { return c.is("VP") || c.isVerb() }) != nil {
		return
	}
	// Beside a complementiser or a full clause, an SBAR is an adjunct and no conjunct.
	full := clause.child(func(c *node) bool { return c.IsClause() && !c.is("SBAR") && !c.isAdverbial() }) != nil
	for _, child := range clause.children {
		adjunct := full && (child.is("SBAR") || child.isAdverbial())
		if child.IsClause() && !adjunct || child.is("FRAG") {
			child.member = true
			clause.members++
		}
	}
}

// isBody reports whether n is all of its parent clause but a complementiser, a wh-phrase or punctuation.
func (n *node) isBody() bool { return n.member && n.parent.members == 1 }

// core returns the clause within n that holds the predicate. In a coordination it is the first conjunct's.
func (n *node) core() *node {
	for n.members > 0 {
		n = n.child(func(c *node) bool { return c.member })
	}
	return n
}

// opening returns the clause that holds the complementiser or wh-phrase: n, or the first of conjoined SBARs.
func (n *node) opening() *node {
	for n.members > 0 {
		first := n.child(func(c *node) bool { return !isPunctuation(c.Node) && !c.is("CC") })
		if !first.is("SBAR") || !first.member {
			break
		}
		n = first
	}
	return n
}

// wh returns the wh-phrase, overt or silent, that opens a clause, or nil.
func (n *node) wh() *node { return n.opening().child((*node).isWh) }

// complementiser returns the first subordinating word of an SBAR in lower case, or "".
func (n *node) complementiser() string {
	return n.opening().child(func(c *node) bool { return c.IsLeaf() && isContent(c) && !c.is("CC") }).firstWord()
}

// site returns the place where a phrase is understood: that of its trace if it was moved.
func (n *node) site() *node {
	if n.trace != nil && n.trace.parent != nil {
		return n.trace.holder()
	}
	return n
}

// isIndependent reports whether no clause or verb phrase holds n.
func (n *node) isIndependent() bool {
	for above := n.parent; above != nil; above = above.parent {
		if above.IsClause() || above.is("VP", "PP", "NP") {
			return false
		}
	}
	return true
}

// kind names a clause by what it does, except that one with no finite verb and no
// subordinating word or wh-phrase is named by its form.
func (n *node) kind() syntax.ClauseKind {
	switch {
	case n.isBody():
		return n.parent.kind()
	case n.member && n.parent.child(labelled("CC", "CONJP")) == nil && n.parent.is("SQ") && n.is("S"):
		// The statement before a question tag.
		return syntax.Main
	case n.is("SQ", "SBARQ") && !n.isAdverbial():
		return syntax.Question
	case n.member, n.parent.is("UCP") && n.parent.isIndependent():
		return syntax.Coordinate
	case n.is("SBAR"):
		return n.subordinateKind()
	}
	core := n.core()
	standsAlone := n.isIndependent() || n.parent.is("PRN")
	if form := core.form(); form != "" && !(standsAlone && core.subject != nil && !core.subject.silent()) {
		return form
	}
	switch {
	case standsAlone:
		return syntax.Main
	case n.isAdverbial(), n.is("SINV") && n.trace == nil && n.ownVerb() != nil && !n.Has("TPC"):
		return syntax.Adverbial
	case n.isParenthetical():
		return syntax.Main
	}
	return syntax.Complement
}

// isParenthetical recognises a finite clause that is set off within a phrase, as in "the cause, he said, is unknown".
func (n *node) isParenthetical() bool {
	return n.trace == nil && n.setOff() && !n.parent.is("VP", "PP") && n.parent.subject != n && !n.Has("TPC") && !n.Has("SEZ")
}

// form returns the kind of a clause that has no finite verb, and "" for any other.
func (n *node) form() syntax.ClauseKind {
	verbs := n.verbs()
	switch {
	case len(verbs) == 0 && n.child(labelled("VP")) == nil && (n.subject != nil || n.is("S") && n.parent.is("VP", "S")):
		return syntax.SmallClause
	case len(verbs) == 0 || !n.is("S") || n.Has("IMP") || n.isImperative():
		return ""
	case verbs[0].is("TO", "VB"):
		return syntax.Infinitive
	case verbs[0].is("VBG", "VBN", "AUXG"):
		return syntax.GerundOrParticiple
	}
	return ""
}

func (n *node) subordinateKind() syntax.ClauseKind {
	if n.isRelative() {
		return n.relativeKind()
	}
	if wh := n.wh(); wh != nil && !wh.silent() {
		return n.whKind(wh)
	}
	word, form := n.complementiser(), n.core().form()
	switch {
	case form == syntax.Infinitive && slices.Contains([]string{"", "for", "in", "so"}, word), form != "" && word == "with":
		return form
	case (word == "whether" || word == "if") && n.isAsked():
		return syntax.Question
	case n.isAdverbial():
		return syntax.Adverbial
	case word == "whether" && !n.isDetached():
		return syntax.Question
	case word == "" && n.core().is("SINV", "SQ"), n.isResult():
		return syntax.Adverbial
	case word == "" || word == "that":
		return syntax.Complement
	}
	return syntax.Adverbial
}

// whKind tells a question from an adverbial clause and from a free relative, which counts as a complement.
func (n *node) whKind(wh *node) syntax.ClauseKind {
	word := wh.firstWord()
	circumstance := circumstanceWords.has(word)
	nominal := n.Has("NOM") || n.isPredicative()
	switch {
	case word == "that":
		return syntax.Complement
	case n.isAsked() && !freeRelatives.has(word):
		return syntax.Question
	case n.isAdverbial(), n.isDetached():
		return syntax.Adverbial
	case n.core().form() == syntax.Infinitive, n.isIndependent() && !circumstance, askingPronouns.has(word) && !n.isPredicative():
		return syntax.Question
	case circumstance && !nominal && !n.parent.is("PP") && n.parent.subjectOrNil() != n:
		return syntax.Adverbial
	case nominal, circumstance, freeRelatives.has(word), word == "what" && wh.span.End-wh.span.Start == 1:
		return syntax.Complement
	}
	return syntax.Question
}

// isPredicative recognises the clause in "that is why she left".
func (n *node) isPredicative() bool {
	previous := lastOf(n.before(), func(c *node) bool { return !c.is("RB") })
	return n.Has("PRD") || previous != nil && previous.isVerb() && formsOfBe.has(previous.firstWord())
}

// isDetached reports whether a clause stands before the subject, or after a comma, where no complement would.
func (n *node) isDetached() bool {
	if n.trace != nil || n.parent == nil || n.parent.subject == n || n.Has("PRD") {
		return false
	}
	return n.parent.IsClause() && n.parent.ownVerb() == nil || n.parent.is("VP") && n.setOff()
}

// isAsked reports whether n completes a word such as "ask", "sure" or "idea", directly or after a preposition.
func (n *node) isAsked() bool {
	if n.trace.isGap("*EXP*") {
		return true
	}
	site := n.site()
	if site.parent.is("PP") {
		site = site.parent
	}
	previous := lastOf(site.before(), func(c *node) bool { return !c.silent() && !c.is("RB", "ADVP", "PRT") })
	if previous == nil || !site.parent.is("VP", "ADJP", "NP") {
		return false
	}
	word := previous.head().firstWord()
	switch {
	case n.isAdverbial():
		return !previous.is("NP") && askers.hasForm(word)
	case site.parent.is("NP"):
		return questionNouns.hasForm(word)
	case previous.is("NP", "PP"):
		// One hearer may come between: "told me when", but not "told me the news when".
		verb := site.parent.ownVerb()
		return verb != nil && verb.place+1 == previous.place && tellers.hasForm(verb.firstWord())
	}
	return askers.hasForm(word) || tellers.hasForm(word) || questionTakers.hasForm(word)
}

// isResult recognises the clause in "so tired that she slept".
func (n *node) isResult() bool {
	site := n.site()
	if site.parent.is("ADJP", "ADVP", "NP") {
		return degreeWords.has(site.parent.firstWord())
	}
	return site.parent.is("VP") && degreeWords.has(lastOf(site.before(), labelled("ADJP", "ADVP", "NP")).firstWord()) && !n.trace.isGap("*EXP*")
}
