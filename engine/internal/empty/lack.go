package empty

// lack says what a phrase seems to be missing, or "".
func (n *node) lack() string {
	switch n.label {
	case "PP":
		if last := n.children[len(n.children)-1]; len(n.overt) > 0 && !last.silent() && n.overt[len(n.overt)-1].is("IN", "RP", "RB") {
			return noComplement
		}
	case "S", "SQ", "SINV":
		return n.clauseLack()
	case "VP":
		return n.verbLack()
	}
	return ""
}

// isStranded reports whether n is a preposition's phrase with no object.
func (n *node) isStranded() bool { return n.is("PP") && n.lack() == noComplement }

func (n *node) clauseLack() string {
	predicate, verb, subject := n.child("VP"), n.verb(), n.subject()
	switch {
	case subject == nil && predicate == nil && verb == nil && n.child("S", "SQ", "SINV", "SBARQ") != nil:
		return ""
	case subject == nil && n.form() == finite:
		return noSubject
	case subject == nil:
		return noLogicalSubject
	case verb != nil && predicate == nil:
		return n.auxiliaryLack(verb, subject)
	}
	return ""
}

// auxiliaryLack says what is missing after an auxiliary that has no overt verb phrase.
func (n *node) auxiliaryLack(verb, subject *node) string {
	for _, c := range n.children {
		if c != subject && c.start > verb.start && (c.has("PRD") || c.is("VP") || c.is("NP", "ADJP", "UCP", "S") && !c.isAdverbial()) {
			return ""
		}
	}
	switch {
	case verb.lemma != "be":
		return noVerbPhrase
	case n.child("PP", "SBAR") != nil:
		return maybeNoPredicate
	}
	return noPredicate
}

func (n *node) verbLack() string {
	verb := n.verb()
	if verb == nil || n.child("VP") != nil {
		return ""
	}
	if verb.is("MD", "TO") || verb.lemma == "be" {
		return n.auxiliaryLack(verb, nil)
	}
	objects, frame := n.objects(), verb.frame
	if voice := n.voice(); (voice == passive || voice == reduced) && !n.hasSilent(moved) {
		objects++
	}
	switch clause := n.complementClause(); {
	case objects == 1 && frame.twoObjects >= seldom && clause == nil && n.child("PP") == nil:
		return noSecondObject
	case objects > 0, n.child("ADJP") != nil:
		return ""
	case clause != nil && (verb.class() == objectControl || frame.object >= mostly):
		return noControlObject
	case clause != nil:
		return ""
	case frame.object >= often || frame.object == unknown:
		return noObject
	case frame.object >= seldom || frame.clause >= sometimes:
		return noOptionalObject
	}
	return ""
}

// lacksReport accepts the "said" of "as she said" and the "told us" of "she told us", and rejects "said that it rained".
func (n *node) lacksReport() bool {
	verb := n.verb()
	return verb != nil && !verb.isAuxiliary() && n.child("VP", "ADJP") == nil && n.complementClause() == nil &&
		(n.objects() == 0 || n.objects() == 1 && verb.lemma == "tell" || verb.lemma == "ask")
}
