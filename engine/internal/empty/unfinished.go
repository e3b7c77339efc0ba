package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// finishConjuncts gives an *RNR* to conjuncts that all stop short of one complement, as in "We can, and we will, win" and
// "He was and still is a friend". The training trees share little but noun phrases, so the votes see an ellipsis there, or nothing.
func finishConjuncts(root *node) {
	root.each(func(n *node) {
		if !n.is("S", "VP") || !n.isCoordination() {
			return
		}
		phrase, hosts := sharedComplement(n)
		if phrase == nil || slices.ContainsFunc(hosts, func(host *node) bool { return isSettled(host, phrase) }) {
			return
		}
		for _, host := range hosts {
			if slices.ContainsFunc(host.children, func(c *node) bool { return c.head.kind == shared && c.head.antecedent == phrase }) {
				continue
			}
			for _, guess := range slices.Clone(host.children) {
				if guess.silent() && isStandIn(guess) {
					guess.detach()
				}
			}
			at, gap := site{host, len(host.overt)}, silence(phrase.label, shared)
			if phrase.parent == host {
				at.place = phrase.place
			}
			at.insert(gap)
			gap.head.linkTo(phrase)
		}
		linkWithin(phrase, hosts[len(hosts)-1])
	})
}

// linkWithin gives the nearest subject to the gap of a shared passive or infinitive, which lies outside that subject's clause.
func linkWithin(phrase, host *node) {
	clause := enclosingClause(host)
	if clause == nil || clause.dominates(phrase) || clause.subject() == nil || clause.subject().silent() {
		return
	}
	for _, c := range phrase.children {
		if leaf := c.head; c.silent() && !leaf.given && leaf.antecedent == nil && (leaf.kind == moved || leaf.kind == pro) {
			leaf.linkTo(clause.subject())
		}
	}
}

// isStandIn accepts an empty node that the votes may have put where a shared phrase belongs.
func isStandIn(n *node) bool {
	return !n.head.given && (n.head.kind == elided || n.head.kind == shared)
}

// isSettled reports whether a verb phrase has an empty node that leaves no room for the shared phrase.
func isSettled(host, phrase *node) bool {
	return slices.ContainsFunc(host.children, func(c *node) bool {
		return c.silent() && !isStandIn(c) && c.head.antecedent != phrase && (!c.isAdverbial() || c.has("PRD"))
	})
}

// sharedComplement returns the phrase that all of a coordination's conjuncts want, or nil, and the verb phrases that want it.
func sharedComplement(n *node) (phrase *node, hosts []*node) {
	first := n.child(n.label)
	if first == nil {
		return nil, nil
	}
	phrase = phraseAfterConjuncts(first)
	if last := n.at(len(n.overt) - 1); phrase == nil && last.is("S") && last.form() == infinitive && last.previous().is("S") {
		phrase = last
	}
	for _, c := range n.overt {
		if c == phrase {
			break
		}
		if c.is(n.label) {
			hosts = append(hosts, lastVerbPhrase(c))
		}
	}
	if len(hosts) < 2 {
		return nil, nil
	}
	others := hosts
	if phrase == nil {
		// "He asked, but I can't and must go" repeats what went before.
		if phrase = leftInLast(n, hosts[0]); phrase == nil || followsClause(n) {
			return nil, nil
		}
		others, hosts[len(hosts)-1] = hosts[:len(hosts)-1], phrase.parent
	}
	if slices.ContainsFunc(others, func(host *node) bool { return !stopsShortOf(host, phrase) }) {
		return nil, nil
	}
	return phrase, hosts
}

// lastVerbPhrase goes down a conjunct's verbs and infinitives to the last.
func lastVerbPhrase(n *node) *node {
	for {
		below := n.child("VP")
		if clause := n.child("S"); below == nil && clause != nil && clause.form() == infinitive && !clause.isAdverbial() {
			below = clause
		}
		if below == nil || below.isCoordination() {
			return n
		}
		n = below
	}
}

// leftInLast returns what follows the last auxiliary or linking verb of a coordination, where the first stops at one:
// "a friend" in "was and still is a friend", and "go" in "must and we shall go". It is nil for "I can, and I will go",
// and for the fresh starts of "I'll — I'll go" and "I did and then was sorry".
func leftInLast(n, first *node) *node {
	last := n.last(n.label)
	and := n.last("CC")
	if and == nil || and.previous() == nil || !and.previous().dominates(first) || isSequel(last) || first.verb() == nil ||
		n.is("S") && (!haveOneSubject(first, last) || isAfterComma(and)) {
		return nil
	}
	var found *node
	for phrase := last; phrase != nil; phrase = phrase.child("VP") {
		if verb := phrase.verb(); verb == nil || !verb.isAuxiliary() && !words.LinkingVerbs.Has(verb.lemma) {
			continue
		}
		if at := slices.IndexFunc(phrase.overt, func(c *node) bool { return stopsShortOf(first, c) && (c.is("VP") || c.has("PRD")) }); at >= 0 {
			found = phrase.overt[at]
		}
	}
	return found
}

// stopsShortOf reports whether a verb has nothing after it but adverbs, and calls for a phrase like the one given.
func stopsShortOf(host, phrase *node) bool {
	verb := host.verb()
	if !host.is("VP") || verb == nil || slices.ContainsFunc(after(verb), func(c *node) bool { return !c.is("RB", "ADVP") || isPlace(c) }) {
		return false
	}
	switch {
	case phrase.is("VP"):
		return takesVerbPhrase(verb, phrase)
	case phrase.has("PRD"):
		return words.LinkingVerbs.Has(verb.lemma)
	case phrase.is("PP"):
		return words.VerbSelects(verb.lemma, phrase.head.word)
	case len(phrase.functions) > 0:
		return false
	case phrase.is("S"):
		return phrase.form() == infinitive && (words.SubjectControlVerbs.Has(verb.lemma) || words.PureRaisingWords.Has(verb.lemma))
	}
	return phrase.is("SBAR") && phrase.firstLeaf().word == "that" && (words.SayingVerbs.Has(verb.lemma) || words.ThinkingVerbs.Has(verb.lemma) || verb.frame.clause >= seldom)
}

// takesVerbPhrase reports whether a verb may be the auxiliary of a phrase. "Has" and "will" put up with each other's forms,
// as in "has and always will love him", but the "do" of "won't do" is no auxiliary.
func takesVerbPhrase(verb, phrase *node) bool {
	if verb.lemma == "be" {
		return (phrase.form() == gerund || phrase.form() == participle) && phrase.head.lemma != "be"
	}
	return verb.isAuxiliary() && (verb.word != "do" || verb.is("VBP")) && (phrase.form() == bare || phrase.form() == participle) && phrase.voice() != passive
}

// isPlace accepts the adverb of "was here", which is whole, and rejects that of "was then".
func isPlace(adverb *node) bool {
	return adverb.has("LOC", "DIR") || adverb.has("PRD") && !adverb.has("TMP")
}

// awaitsSharedObject accepts the ends of "prepare" and "plan for" in "time to prepare and plan for the future".
func awaitsSharedObject(at site) bool {
	if at.right() != nil || !at.host.is("VP", "PP") || at.host.lack() == noSecondObject {
		return false
	}
	phrase := phraseAfterConjuncts(at.host)
	return phrase.is("NP") && phrase.parent.is("VP") && len(phrase.functions) == 0 && !phrase.isAdverbial()
}
