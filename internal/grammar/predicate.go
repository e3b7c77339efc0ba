package grammar

import "github.com/lacuna/lacuna/engine/syntax"

// findSubject returns the child of a clause that is its subject, or nil.
func findSubject(clause *node) *node {
	if tagged := clause.child(func(c *node) bool { return c.Has("SBJ") }); tagged != nil || clause.is("SBAR", "SBARQ") {
		return tagged
	}
	nominal := func(c *node) bool { return c.is("NP") && len(c.Functions) == 0 }
	verb := clause.child(func(c *node) bool { return c.is("VP") || c.isVerb() })
	if verb == nil {
		subject := clause.child(nominal)
		if subject == nil || firstOf(subject.after(), labelled("NP", "ADJP", "PP", "ADVP", "UCP")) == nil {
			return nil
		}
		return subject
	}
	if clause.is("SINV") || clause.is("SQ") && !verb.is("VP") && lastOf(verb.before(), nominal).gap() == nil {
		if subject := firstOf(verb.after(), nominal); subject != nil {
			return subject
		}
	}
	subject := lastOf(verb.before(), func(c *node) bool {
		return nominal(c) && !c.isTime() || c.IsClause() && !c.isAdverbial() && !c.Has("TPC") && !c.after()[0].is(",", ":", "''")
	})
	if subject == nil {
		return lastOf(verb.before(), nominal)
	}
	return subject
}

// isTime recognises "yesterday" and "last week" in a tree that has no TMP tag on them.
func (n *node) isTime() bool {
	if !n.is("NP") {
		return false
	}
	noun := n.head().firstWord()
	return timeNouns.has(noun) || periodNouns.has(noun) && periodWords.has(n.firstWord())
}

// ownVerb returns the verb among the children of n, or else an infinitive's "to".
func (n *node) ownVerb() *node {
	if verb := n.child((*node).isVerb); verb != nil {
		return verb
	}
	return n.child(labelled("TO"))
}

// hasAuxiliary reports whether the main verb of n is in a verb phrase below it, not conjoined with it.
func (n *node) hasAuxiliary() bool {
	inner := n.child(labelled("VP"))
	if inner == nil {
		return false
	}
	verb := n.ownVerb()
	return lastOf(inner.before(), labelled("CC")) == nil && (verb == nil || verb.place < inner.place || n.is("S", "SQ", "SINV"))
}

// verbs returns the auxiliaries and the main verb of a clause or verb phrase, following first conjuncts.
func (n *node) verbs() []*node {
	var verbs []*node
	for ; n != nil && !n.IsLeaf(); n = n.child(labelled("VP")) {
		if to := n.child(labelled("TO")); to != nil && n.is("VP", "S") {
			verbs = append(verbs, to)
		}
		if verb := n.child((*node).isVerb); verb != nil {
			verbs = append(verbs, verb)
		}
	}
	return verbs
}

// governor returns the verb that a child of a clause or verb phrase depends on, or nil.
func (n *node) governor() *node {
	if verb := n.parent.ownVerb(); verb != nil && !n.parent.hasAuxiliary() {
		return verb
	}
	if verbs := n.parent.verbs(); len(verbs) > 0 {
		return verbs[len(verbs)-1]
	}
	return nil
}

func isPassive(verbs []*node) bool {
	if len(verbs) < 2 {
		return false
	}
	auxiliary, verb := verbs[len(verbs)-2].firstWord(), verbs[len(verbs)-1]
	if auxiliary == "'s" {
		// It is also short for "has".
		return verb.parent.child(func(c *node) bool { return c.isGap("*") }) != nil
	}
	return verb.is("VBN") && (formsOfBe.has(auxiliary) || formsOfGet.has(auxiliary))
}

// isImperative reports whether a clause is a command with "you" left unsaid.
func (n *node) isImperative() bool {
	if !n.is("S") || n.subject != nil && !n.subject.isGap("*PRO*", "*") {
		return false
	}
	verbs := n.verbs()
	if len(verbs) == 0 || n.Has("IMP") {
		return len(verbs) > 0
	}
	clause := n
	for clause.member && clause.parent.is("S") {
		clause = clause.parent
	}
	quoted := lastOf(clause.before(), labelled("``")) != nil
	if clause.parent.is("SBAR", "PP") || clause.parent.is("VP") && !quoted || clause.Has("PRD") {
		return false
	}
	return verbs[0].is("VB") || verbs[0].firstWord() == "do"
}

// role returns the part that a phrase plays in its parent, or "" if it plays none.
func (n *node) role() syntax.Role {
	switch {
	case n.parent == nil || n.member:
		return ""
	case n.parent.subject == n:
		return syntax.Subject
	case n.parent.is("PP", "WHPP") && n.place > 0, n.parent.is("ADJP") && n.is("NP") && n.place > 0:
		return syntax.Object
	case !n.parent.is("VP", "S", "SQ", "SINV") || !n.is("NP", "ADJP", "ADVP", "PP", "UCP") && !n.IsClause() && !n.isGap("*T*") || n.is("VP"):
		return ""
	case n.Has("PRD"):
		return syntax.Predicate
	case n.isAdverbial():
		return syntax.Modifier
	}
	verb := n.parent.ownVerb()
	if verb == nil && n.parent.subject != nil && n.parent.child(labelled("VP")) == nil && n == smallPredicate(n.parent) {
		return syntax.Predicate
	}
	if verb == nil || verb.place > n.place || n.parent.hasAuxiliary() {
		if n.is("ADVP", "PP") {
			return syntax.Modifier
		}
		return ""
	}
	return n.roleAfter(verb.firstWord())
}

// roleAfter returns the role of a phrase that follows the main verb and has no telling function tag.
func (n *node) roleAfter(verb string) syntax.Role {
	linking := formsOfBe.has(verb) || linkingVerbs.hasForm(verb)
	switch {
	case n.IsClause() && !n.isArgument(verb):
		return ""
	case linking && n == linkedPredicate(n.parent), n.is("ADJP"):
		return syntax.Predicate
	case n.is("ADVP", "PP") || n.isTime():
		return syntax.Modifier
	case linking:
		return ""
	}
	return syntax.Object
}

// isArgument reports whether a clause after the verb stands where a noun phrase could.
func (n *node) isArgument(verb string) bool {
	if n.silent() {
		return true
	}
	if n.trace != nil && n.trace.isGap("*EXP*", "*ICH*") {
		return false
	}
	switch n.kind() {
	case syntax.Complement, syntax.Question:
		return true
	case syntax.Infinitive, syntax.GerundOrParticiple, syntax.SmallClause:
		if linkingVerbs.hasForm(verb) {
			return true
		}
		passive := n.parent.ownVerb().is("VBN") && n.subject.isGap("*")
		return !passive && !intransitiveVerbs.hasForm(verb) && !n.setOff() && lastOf(n.before(), labelled("NP", "PP")) == nil
	}
	return false
}

// linkedPredicate returns the likeliest predicate among the phrases after a linking verb.
func linkedPredicate(phrase *node) *node {
	if tagged := phrase.child(func(c *node) bool { return c.Has("PRD") }); tagged != nil {
		return tagged
	}
	after := phrase.ownVerb().after()
	free := func(c *node) bool { return c != phrase.subject && !c.isAdverbial() && !c.isTime() }
	if main := firstOf(after, func(c *node) bool { return free(c) && c.is("NP", "ADJP", "UCP") }); main != nil {
		return main
	}
	if other := firstOf(after, func(c *node) bool { return free(c) && (c.is("PP") || c.IsClause() && c.kind() != syntax.Adverbial) }); other != nil {
		return other
	}
	if overt := lastOf(after, func(c *node) bool { return free(c) && c.is("ADVP") && !c.silent() }); overt != nil {
		return overt
	}
	return lastOf(after, func(c *node) bool { return free(c) && c.is("ADVP") })
}

// smallPredicate returns what a clause with a subject and no verb says of that subject, or nil.
func smallPredicate(clause *node) *node {
	if tagged := clause.child(func(c *node) bool { return c.Has("PRD") }); tagged != nil {
		return tagged
	}
	if main := firstOf(clause.subject.after(), labelled("NP", "ADJP", "UCP")); main != nil {
		return main
	}
	return firstOf(clause.subject.after(), labelled("PP", "ADVP"))
}
