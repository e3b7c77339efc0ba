package empty

// The forms of a clause or verb phrase.
const (
	finite     = "finite"
	infinitive = "infinitive"
	bare       = "bare"
	gerund     = "-ing"
	participle = "participial"
	verbless   = "verbless"
)

func (n *node) form() string {
	switch n.head.label {
	case "VBD", "VBP", "VBZ", "MD":
		return finite
	case "TO":
		return infinitive
	case "VB":
		return bare
	case "VBG":
		return gerund
	case "VBN":
		return participle
	}
	return verbless
}

// isAdverbial reports whether a phrase is marked as no argument, or is a noun phrase of time.
func (n *node) isAdverbial() bool {
	return n.has("TMP", "ADV", "LOC", "MNR", "PRP", "DIR", "EXT", "VOC") ||
		n.is("NP") && len(n.functions) == 0 && n.head.class() == timeNoun && n.parent.is("VP") && pointsAtTime(n.firstLeaf().word)
}

func pointsAtTime(word string) bool {
	switch word {
	case "last", "next", "this", "every", "each", "all", "yesterday", "today", "tomorrow", "tonight":
		return true
	}
	return false
}

// subject returns the subject of a clause, overt or silent, or nil. Where no tag marks one, position does.
func (n *node) subject() *node {
	if !n.isClause() {
		return nil
	}
	for _, c := range n.children {
		if c.has("SBJ") {
			return c
		}
	}
	predicate, verb := n.child("VP"), n.verb()
	if verb != nil || n.is("SINV") {
		for _, c := range n.overt {
			if c.is("NP") && c.start > n.head.start && !c.isAdverbial() {
				return c
			}
		}
		return nil
	}
	if predicate == nil {
		predicate = n.last("ADJP", "NP", "PP")
	}
	if predicate == nil {
		return nil
	}
	var subject *node
	commas := 0
	for _, c := range n.children {
		switch {
		case c == predicate:
			// What one comma parts from the verb is a vocative or an adverbial, unless the verb is finite.
			if commas == 1 && (predicate.form() != finite || !subject.is("NP")) {
				return nil
			}
			return subject
		case c.label == ",":
			commas++
		case c.isAdverbial() || c.has("TPC"):
		case c.is("NP"), c.is("S", "SBAR") && !subject.is("NP") && predicate.is("VP") && predicate.form() == finite:
			subject, commas = c, 0
		}
	}
	return nil
}

// objects counts the noun phrases, overt or silent, that a verb phrase has as arguments.
func (n *node) objects() int {
	count := 0
	for _, c := range n.children {
		if c.is("NP") && !c.isAdverbial() {
			count++
		}
	}
	return count
}

// complementClause returns the first clause in a verb phrase that is not plainly an adverbial, or nil.
func (n *node) complementClause() *node {
	for _, c := range n.children {
		switch {
		case c.label == "," && c.place > 1:
			return nil
		case c.isAdverbial():
		case c.is("S", "SQ", "SBARQ"):
			return c
		case c.is("SBAR"):
			if opener := c.firstLeaf(); opener.parent != c || opener.word == "that" || opener.word == "whether" || opener.word == "if" && c.place == 1 {
				return c
			}
		}
	}
	return nil
}

// isCoordination reports whether n has a conjunction among its children, or two that repeat its label.
func (n *node) isCoordination() bool {
	if n.is("UCP") {
		return true
	}
	alike := 0
	for _, c := range n.overt {
		if c.is("CC", "CONJP") && c.place > 0 {
			return true
		}
		if c.label == n.label && len(c.functions) == 0 {
			alike++
		}
	}
	return alike > 1 && (n.is("VP") && n.verb() == nil || n.isClause() && n.child("VP") == nil)
}

// support returns the auxiliary that a verb phrase depends on, or else the phrase that holds it and its conjuncts.
func (n *node) support() *node {
	for n.parent != nil {
		n = n.parent
		if verb := n.verb(); verb != nil && (n.is("VP") || n.isClause()) {
			return verb
		}
		if !n.is("VP", "UCP") {
			break
		}
	}
	return n
}

// The voices of a verb phrase.
const (
	active  = "active"
	perfect = "perfect"
	passive = "passive"
	// reduced is a passive with no auxiliary.
	reduced = "a bare passive"
)

// voice trusts the auxiliary above the tag, since taggers confuse VBD with VBN.
func (n *node) voice() string {
	verb := n.verb()
	if verb == nil || !verb.is("VBN", "VBD") {
		return active
	}
	switch support := n.support(); {
	case support.lemma == "have", support.is("MD"), verb.word == "been", verb.word == "got" && support.word == "'s":
		return perfect
	case support.lemma == "be" && support.word == "'s" && (n.objects() > 0 && !verb.parent.hasSilent(moved) || verb.frame.object == never):
		return perfect
	case support.isVerb():
		return passive
	case verb.is("VBN"), support.is("NP"):
		return reduced
	}
	return active
}

func (n *node) hasSilent(kind string) bool {
	for _, c := range n.children {
		if c.silent() && c.head.kind == kind {
			return true
		}
	}
	return false
}

// What a phrase can lack.
const (
	noSubject        = "the subject of a finite verb"
	noLogicalSubject = "the subject of a non-finite verb"
	noPredicate      = "a predicate"
	noVerbPhrase     = "a verb phrase"
	noComplement     = "the object of a preposition"
	noObject         = "the object of a transitive verb"
	noOptionalObject = "an optional object"
	noSecondObject   = "a second object"
	noControlObject  = "an object before a clause"
)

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
		return "perhaps a predicate"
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
