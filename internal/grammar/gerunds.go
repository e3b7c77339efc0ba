package grammar

import (
	"cmp"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// gerundController finds the subject above in "left without paying", "insisted on paying", "is good at paying", "had no intention of paying"
// and "smiling, she left", and the object in "thanked Jo for paying". It finds none in "talked about paying" or "was won by cheating".
func (r *Record) gerundController(c *Clause, above Predicate, subject *tree.Node) *tree.Node {
	phrase := c.Node
	if c.Selector != nil {
		phrase = c.Selector.Parent
	}
	opening := phrase
	for r.Role(phrase) == Conjunct {
		// "By running and by jumping."
		phrase = phrase.Parent
	}
	switch role, noun := r.Role(phrase), phrase.Previous().HeadWord(); {
	case role == Subject && lexicon.VerbsOfStirring.Has(lemma(above.Verb)) && isName(above.DirectObject):
		// "Winning pleased Jo."
		return above.DirectObject
	case c.Selector == nil && phrase.Parent.IsNominal() && phrase.Previous().IsNominal() && isSetOff(phrase) && !phrase.Has(tree.NOM):
		// "Jo, working late, heard nothing."
		return phrase.Previous()
	case (c.Selector.IsWord("of", "in") || c.Selector == nil && phrase.Parent.IsNominal() && !isSetOff(phrase)) && noun.IsNoun() && lexicon.GerundNouns.Has(lemma(noun)):
		return cmp.Or(ownerOf(noun), holderOf(noun, above, subject))
	case c.Selector.IsWord("of", "to") && noun.IsNoun() && phrase.Parent.Parent.Is(tree.PP):
		// "With a view to leaving."
		return holderOf(noun, above, subject)
	case c.Selector.IsWord("like", "about") && lemma(above.Verb) == "feel" && !isJust(subject, "it", "this", "that"):
		return subject
	case role != Adverbial && role != Oblique || r.IsExpletive(subject) || isJust(subject, "it"):
	case above.Passive && c.Verb.IsWord("using"):
		// In "It was opened using a key", whoever opened it used the key.
	case c.Selector.IsWord("about") && lexicon.VerbsOfMinding.Has(lemma(above.Verb)) && phrase.Previous() == above.Verb && !above.Passive:
		return subject
	case c.Selector.IsWord("in") && above.DirectObject != nil && lexicon.VerbsOfAiding.Has(lemma(above.Verb)):
		return above.DirectObject
	case c.Selector.IsWord("in") && above.DirectObject != nil && !above.Passive && lexicon.VerbsOfSpending.Has(lemma(above.Verb)):
		return subject
	case c.Selector == nil && (complementiserOf(c.Node) != "as" || isPretence(c.Node)),
		role == Adverbial && c.Selector.IsWord("without", "before", "after", "while", "despite", "by") && !above.Passive,
		role == Adverbial && sharesSubject(opening, subject):
		return subject
	case phrase.Parent.Is(tree.ADJP) && phrase.Parent == above.SubjectPredicate:
		// Ice may be safe for skating, and does not skate.
		if blamed := phrase.Previous(); c.Selector.IsWord("for") && blamed.Is(tree.PP) && isName(blamed.Child(tree.NP)) {
			// "Angry with Jo for lying", "grateful to Jo for coming".
			return blamed.Child(tree.NP)
		}
		if !c.Selector.IsWord("for") || phrase.Parent.HeadWord().IsWord("sorry", "responsible", "famous", "notorious") {
			return subject
		}
	case c.Selector.IsWord("for", "from", "of", "into") && above.DirectObject != nil:
		object := above.DirectObject
		if isName(referent(object)) && !isJust(referent(object), "it") || lexicon.GerundControlVerbs.Has(lemma(above.Verb)) {
			return object
		}
	case role == Oblique && above.DirectObject == nil && !phrase.Parent.IsNominal() && c.Selector.IsWord("on", "upon", "of", "for", "from", "in", "to"):
		return subject
	}
	return nil
}

// sharesSubject accepts the gerund's phrase in "On hearing it, he left", "He, on hearing it, left" and "He ran instead of walking", but not in "He spoke on swimming".
func sharesSubject(phrase, subject *tree.Node) bool {
	switch phrase.FirstWord() {
	case "instead", "besides", "upon":
		return true
	case "on", "in", "since":
		return subject != nil && (phrase.Number < subject.Number || isSetOff(phrase) && phrase.Parent == subject.Parent)
	}
	return false
}
