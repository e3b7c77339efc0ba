package empty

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
	return n.looksAdverbial || n.has("TMP", "ADV", "LOC", "MNR", "PRP", "DIR", "EXT", "VOC") ||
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
		case c.word == ":":
			// What comes before is a heading, or the name of a speaker.
			subject, commas = nil, 0
		case c.isAdverbial() || c.has("TPC"):
		case c.is("NP"), c.is("S", "SBAR") && !subject.is("NP") && predicate.is("VP") && predicate.form() == finite:
			subject, commas = c, 0
		}
	}
	return nil
}

// predicate returns the verb phrase that a phrase holds, or nil. It passes over a fronted one, as in "Enclosed is a map"
// and "Win she did".
func (n *node) predicate() *node {
	first, last := n.child("VP"), n.last("VP")
	switch {
	case first == last:
	case n.is("SINV") && irregular[last.head.word] == "be",
		n.is("S") && first.place == 0 && n.at(1).is("NP") && first.form() != finite && last.form() == finite:
		return last
	}
	return first
}

// mainPhrase returns the verb phrase of a clause's main verb, or the clause itself if it has none.
func (n *node) mainPhrase() *node {
	for below := n.predicate(); below != nil; below = below.child("VP") {
		if n = below; n.verb() != nil && !n.verb().isAuxiliary() {
			break
		}
	}
	return n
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

// wholeCoordination climbs from a conjunct to the whole coordination.
func wholeCoordination(n *node) *node {
	for n.parent != nil && (n.parent.label == n.label || n.parent.is("UCP")) && n.parent.isCoordination() {
		n = n.parent
	}
	return n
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
