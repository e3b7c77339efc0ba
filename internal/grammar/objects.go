package grammar

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// isAnotherObject accepts the last phrase of "gave us a little" and "faxed us the plan". It rejects those of
// "helped us a little", "helped us all", "did it himself" and "read it word for word", and the "each" of "gave them each a slate".
func isAnotherObject(verb, n *tree.Node, earlier []*tree.Node) bool {
	base := lemma(verb)
	gives, floats := lexicon.GivingVerbs.Has(base) || lexicon.NamingVerbs.Has(base), isJust(n, "all", "both", "each")
	switch {
	case floats && n.Next().Is(tree.NP) && !hasAdverbialTag(n.Next()) && (len(earlier) > 0 || !gives):
		return false
	case len(earlier) > 0 && isPairing(n):
		return false
	case n.Silent() && askedBy(n) == n, gives, len(earlier) == 0:
		return true
	case floats, lexicon.Reflexives.Has(tree.Fold(n.Text())):
		return false
	}
	return base == "take" || !isMeasure(askedBy(n))
}

// areParted accepts two objects with a comma, dash or "and" anywhere between them, as in "paid her bills, and even the rent".
func areParted(first, second *tree.Node) bool {
	return isSetOff(second) || tree.First(first.After(), func(n *tree.Node) bool { return n.Is(tree.Comma, tree.Colon, tree.CC) && n.Number < second.Number }) != nil
}

// IsHearer reports whether a verb's direct object is the one who is told something, as in "told Jo to go" and "tell me".
// Some grammars call that an indirect object. It rejects those of "told the truth", "tell it" and "forced Jo to go".
func (r *Record) IsHearer(object *tree.Node) bool {
	if r.Role(object) != DirectObject || len(r.WithRole(object.Parent, IndirectObject)) > 0 {
		return false
	}
	pronoun := referent(object).HeadWord()
	told := tree.First(object.After(), func(n *tree.Node) bool { return n.Is(tree.S) && r.Role(n) == Complement })
	return lexicon.TellingVerbs.Has(lemma(mainVerb(object.Parent))) && (told != nil || pronoun.Is(tree.PRP) && !pronoun.IsWord("it"))
}

// isToldThat accepts the object in "told us that it rained" and "reassured Jo that it would pass", which is indirect in any grammar.
// It rejects those of "persuaded us to go" and "had an idea who it was".
func isToldThat(verb, object, clause *tree.Node) bool {
	finite := formOf(coreOf(clause)) == ""
	if lexicon.TellingVerbs.Has(lemma(verb)) {
		return finite || whOf(clause).Overt() || lemma(verb) == "promise"
	}
	return finite && isName(object) && !isJust(object, "it") && clause.Is(tree.SBAR) && !isSetOff(clause)
}

// describesObject accepts the second noun phrase in "named it Rex", "made her captain", "thought him a fool" and "kept it a secret".
// It rejects those of "made her a cake" and "kept her a seat".
func describesObject(verb, first, second *tree.Node) bool {
	switch base := lemma(verb); {
	case base == "make":
		return len(second.Words()) == 1 && second.HeadWord().Is(tree.NN, tree.NNP)
	case base == "keep":
		return !isName(first) || isJust(first, "it") || lexicon.KeptStates.Has(headLemma(second))
	case lexicon.ThinkingVerbs.Has(base) && !lexicon.GivingVerbs.Has(base):
		return second.Is(tree.NP) && second.Previous() == first && !isSetOff(second)
	default:
		return lexicon.NamingVerbs.Has(base)
	}
}

// precedesItsObject accepts the adjective of "cut short the visit" and "keep open the door".
// It rejects those of "stayed open all night" and "looked happy the whole way".
func precedesItsObject(verb, n *tree.Node) bool {
	object := n.Next()
	if !n.Is(tree.ADJP, tree.JJ) || n.Previous() != verb || !object.Is(tree.NP) || !object.Overt() || object.Has(tree.PRD) || isSetOff(object) {
		return false
	}
	base := lemma(verb)
	return (!lexicon.MayLinkAdjective(base) || base == "keep") && !isPassive(verb) && !isMeasure(object) && roleAfterVerb(verb, object) == DirectObject
}

// meansBear accepts the "stand" of "can't stand waiting", but not that of "stood waiting".
func meansBear(verb *tree.Node) bool {
	return verb.IsWord("stand") && auxiliaryOf(verb).IsWord("can", "ca", "could") && verb.Parent.Previous().IsNegation()
}

// isAge accepts the number in "she turned ten", but not in "she turned ten pages".
func isAge(verb, n *tree.Node) bool {
	return n.Is(tree.NP) && lemma(verb) == "turn" && len(n.Words()) == 1 && n.HeadWord().Is(tree.CD) && !n.HeadWord().IsWord("one") && verb.Parent.Child(tree.PRT) == nil
}

// isPlacing accepts the last word of "finished third", but not of "finished the third".
func isPlacing(verb, n *tree.Node) bool {
	return lexicon.VerbsOfRanking.Has(lemma(verb)) && len(n.Words()) == 1 && lexicon.Placings.Has(n.FirstWord())
}

// isPossession accepts the last phrase of "Had he no friends?" and "It has, then, its risks", which a parser may tag as after "be".
func isPossession(verb, n *tree.Node) bool {
	return n.Is(tree.NP) && n.Has(tree.PRD) && lemma(verb) == "have" && !verb.IsWord("'s", "'d")
}

// isPairing accepts "word for word" and "palm to palm", which say how.
func isPairing(n *tree.Node) bool {
	words := n.Words()
	return len(words) == 3 && words[0].Lower == words[2].Lower && words[1].IsWord("for", "to", "by", "in")
}

// namesOutcome accepts the phrase in "died a hero" and "proved a failure", but not in "died a slow death" or "proved a theorem".
func namesOutcome(verb, n *tree.Node) bool {
	if !n.Is(tree.NP) || n.Previous() != verb || n.FirstWord() != "a" && n.FirstWord() != "an" {
		return false
	}
	base, noun := lemma(verb), headLemma(n)
	return base == "die" && noun != "death" && !isMeasure(n) || base == "prove" && lexicon.Outcomes.Has(noun)
}
