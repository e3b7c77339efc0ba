package grammar

import (
	"cmp"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// ownerOf returns "her" for the noun of "her attempt to leave", but nothing for that of "her order to leave", which others obey.
func ownerOf(noun *tree.Node) *tree.Node {
	if noun == nil || lexicon.AddressedNouns.Has(lemma(noun)) {
		return nil
	}
	return noun.Parent.Find(isPossessor)
}

// ownerBefore returns "the union" for the infinitive of "the refusal of the union to talk", or nil.
func ownerBefore(clause *tree.Node) *tree.Node {
	phrase := clause.Previous()
	if phrase.Is(tree.NP) {
		phrase = phrase.Child(tree.PP)
	}
	return afterOf(phrase)
}

// afterOf returns "you" for "of you", and nil for any other kind of phrase.
func afterOf(phrase *tree.Node) *tree.Node {
	if phrase.Is(tree.PP) && phrase.FirstWord() == "of" {
		return phrase.Child(tree.NP)
	}
	return nil
}

// holderOf returns the one whom the clause above gives what a noun names: "Jo" in "Jo made an attempt to leave",
// "We gave Jo a chance to leave" and "Jo rose in an attempt to leave". It finds none in "Jo foiled an attempt to leave".
func holderOf(noun *tree.Node, above Predicate, subject *tree.Node) *tree.Node {
	verb := lemma(above.Verb)
	switch {
	case above.DirectObject.HeadWord() != noun:
		if framesDeed(noun) && !above.Passive && !isJust(subject, "it", "there") {
			return subject
		}
	case above.IndirectObject != nil:
		return above.IndirectObject
	case !above.Passive && lexicon.LightVerbs.Has(verb) && (verb != "make" || !lexicon.AddressedNouns.Has(lemma(noun))):
		return subject
	}
	return nil
}

// framesDeed accepts the noun of "left in a hurry to catch it", and rejects that of "spoke about a hurry to catch it".
func framesDeed(noun *tree.Node) bool {
	phrase := maximalPhrase(noun).Parent
	return phrase.Is(tree.PP) && phrase.Parent.Is(tree.VP, tree.S) && lexicon.FramesDeed(phrase.FirstWord(), lemma(noun))
}

// doerOfNoun returns the one who acts in the infinitive after a noun, or nil.
func doerOfNoun(noun, clause *tree.Node, above Predicate, subject *tree.Node) *tree.Node {
	switch base := lemma(noun); {
	case lexicon.AddressedNouns.Has(base):
		return holderOf(noun, above, subject)
	case lexicon.InfinitiveNouns.Has(base):
		return cmp.Or(ownerOf(noun), ownerBefore(clause), holderOf(noun, above, subject))
	case lemma(above.Verb) == "have" || above.IndirectObject != nil || framesDeed(noun):
		// Whatever one has or is given for a deed, such as "the heart" or "the money", is for one's own.
		return holderOf(noun, above, subject)
	}
	return nil
}

// userOf returns "Jo" for the infinitive of "Jo has nobody to talk to" and "We gave Jo a book to read", or nil.
func userOf(relative *Clause, above Predicate, subject *tree.Node) *tree.Node {
	switch {
	case !above.DirectObject.Dominates(relative.Node):
	case above.IndirectObject != nil:
		return above.IndirectObject
	case !above.Passive && lexicon.VerbsOfHaving.Has(lemma(above.Verb)):
		return subject
	}
	return nil
}
