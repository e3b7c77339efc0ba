package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// conjunctEndedBy returns the conjunct, not the last of its coordination, at whose end n stands, or nil.
func conjunctEndedBy(n *node) *node {
	for ; n.parent != nil; n = n.parent {
		if len(after(n)) > 0 {
			if n.parent.isCoordination() && n.is("VP", "S", "NP", "PP") && slices.ContainsFunc(after(n), func(c *node) bool { return c.label == n.label }) {
				return n
			}
			break
		}
	}
	return nil
}

// phraseAfterConjuncts returns the phrase that follows all the conjuncts of a coordination, if n ends one of them.
func phraseAfterConjuncts(n *node) *node {
	for n.parent != nil && len(after(n)) == 0 {
		n = n.parent
	}
	if n.parent == nil || n.label != n.parent.label || !n.parent.isCoordination() {
		return nil
	}
	conjuncts := n.parent.overt
	last := slices.IndexFunc(conjuncts, func(c *node) bool { return c.is("CC", "CONJP") && c.place > 0 })
	for last >= 0 && last < len(conjuncts) && conjuncts[last].label != n.label {
		last++
	}
	if phrase := n.parent.at(last + 1); last >= n.place && phrase != nil && !phrase.isLeaf() && (phrase.label != n.label || len(after(phrase)) == 0 && n.is("NP", "VP")) {
		return phrase
	}
	return nil
}

// cue names a sign that the site shares a phrase with a later conjunct, or is "". It may hold beside a situation.
func (s site) cue() string {
	if s.right() == nil && conjunctEndedBy(s.host) != nil {
		if what := s.host.lack(); what == noComplement || what == noObject || what == noOptionalObject || what == noVerbPhrase {
			return conjunctLacks + " " + what
		}
	}
	return ""
}

// inLastConjunct returns the phrases along the right edge of the last conjunct after n that could make up for what
// the host lacks. A parser that misses the sharing leaves the shared phrase there.
func inLastConjunct(n, host *node) (found []*node) {
	if !n.parent.isCoordination() || len(after(n)) == 0 {
		return nil
	}
	wanted := "NP"
	if host.lack() == noVerbPhrase {
		wanted = "VP"
	}
	for last := n.parent.at(len(n.parent.overt) - 1); last.is("S", "VP", "PP", "ADJP", n.label); last = last.at(len(last.overt) - 1) {
		if phrase := last.child(wanted); phrase != nil && !phrase.isLeaf() && last.is("VP", "PP") && last.overt[0].isLeaf() {
			found = append(found, phrase)
		}
	}
	return found
}

// isNoSharedObject accepts the last phrase of "sign and return your form to us", "she tripped and I caught her", "it gave and
// we fell into the room" and "he advanced and raised his gun", which the first verb does not share. A verb too rare to have a frame is taken to
// need no object. It rejects that of "he washed and she dried the plates".
func isNoSharedObject(phrase, host *node) bool {
	if !host.is("VP") || !phrase.is("NP") || phrase.parent.dominates(host) {
		return false
	}
	for n := phrase; !n.parent.dominates(host); n = n.parent {
		if n.isAdverbial() && !n.has("CLR") && host.lack() != noComplement || slices.ContainsFunc(n.parent.overt[:n.place], func(c *node) bool { return c.is("NP", "PP") && n.parent.is("VP") }) {
			return true
		}
	}
	if enclosingClause(phrase) != enclosingClause(host) {
		return phrase.head.is("PRP") || isSequel(enclosingClause(phrase)) || haveOneSubject(phrase, host) || happensToSubject(host)
	}
	return host.verb() != nil && len(host.overt) == 1 && (host.verb().frame.alone >= sometimes || host.verb().frame.alone == unknown)
}

// happensToSubject accepts the verb phrase of "the ice melted", and rejects that of "Ann melted", who may have melted something.
func happensToSubject(phrase *node) bool {
	subject, verb := enclosingClause(phrase).subject(), phrase.verb()
	return subject != nil && verb != nil && subject.head.is("NN", "NNS") && words.UnaccusativeVerbs.Has(verb.lemma)
}

// haveOneSubject accepts phrases from the two clauses of "She forgot or she lost it". Clauses that share an object contrast their subjects.
func haveOneSubject(a, b *node) bool {
	first, second := enclosingClause(a).subject(), enclosingClause(b).subject()
	return first != nil && second != nil && first.head.is("PRP") && first.head.word == second.head.word
}

// isSequel accepts the second clause of "It boiled, so I made tea" and "We ate and then we washed up", which is no parallel to the first.
func isSequel(clause *node) bool {
	before := clause.previous()
	return before != nil && slices.Contains([]string{"so", "for", "then"}, before.head.word) || clause.firstLeaf().word == "then"
}

// completeSharing gives the last conjunct its *RNR* too, where the shared phrase has stayed inside it.
func completeSharing(root *node) {
	for _, leaf := range root.emptyLeaves() {
		phrase := leaf.antecedent
		if leaf.given || leaf.kind != shared || phrase == nil || phrase.parent.dominates(leaf) && !phrase.previous().isVerb() {
			continue
		}
		at := site{phrase.parent, phrase.place}
		if slices.ContainsFunc(at.occupants(), func(n *node) bool { return n.head.antecedent == phrase }) {
			continue
		}
		share(at, leaf)
	}
}

// shareAmongAll gives an *RNR* to each conjunct that lacks one, where another conjunct shares the phrase after them.
func shareAmongAll(root *node) {
	for _, leaf := range root.emptyLeaves() {
		phrase := leaf.antecedent
		if leaf.given || leaf.kind != shared || phrase == nil || !phrase.parent.dominates(leaf) {
			continue
		}
		for _, conjunct := range phrase.parent.overt[:phrase.place] {
			if conjunct.label != phrase.parent.label || len(conjunct.overt) == 0 ||
				slices.ContainsFunc(conjunct.emptyLeaves(), func(l *node) bool { return l.antecedent == phrase }) {
				continue
			}
			host := conjunct
			for last := host.at(len(host.overt) - 1); len(last.overt) > 0 && (last.is("VP", "S") || last.isStranded()); last = host.at(len(host.overt) - 1) {
				host = last
			}
			if host.lack() != "" && !slices.ContainsFunc(host.children, func(c *node) bool { return c.silent() && c.head.kind != moved }) {
				share(site{host, len(host.overt)}, leaf)
			}
		}
	}
}

// share puts at a site an *RNR* like the one given.
func share(at site, like *node) {
	second := silence(like.antecedent.label, shared)
	at.insert(second)
	second.head.linkTo(like.antecedent)
	second.head.evidence, second.head.out.Unsure = like.evidence, like.out.Unsure
}
