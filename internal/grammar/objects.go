package grammar

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// isAnotherObject accepts the last phrase of "gave us a little" and "faxed us the plan". It rejects those of
// "helped us a little", "helped us all" and "did it himself", and the "each" of "gave them each a slate".
func isAnotherObject(verb, n *tree.Node, earlier []*tree.Node) bool {
	base := lemma(verb)
	gives, floats := lexicon.GivingVerbs.Has(base) || lexicon.NamingVerbs.Has(base), isJust(n, "all", "both", "each")
	switch {
	case floats && n.Next().Is(tree.NP) && !hasAdverbialTag(n.Next()) && (len(earlier) > 0 || !gives):
		return false
	case n.Silent(), gives, len(earlier) == 0:
		return true
	case floats, lexicon.Reflexives.Has(tree.Fold(n.Text())):
		return false
	}
	return base == "take" || !isMeasure(n)
}

// isMeasure accepts "three times", "very much" and "most of the way", but not "a lot of trouble".
func isMeasure(n *tree.Node) bool {
	if of := n.Child(tree.PP); of.FirstWord() == "of" {
		return of.Child(tree.NP) != nil && isMeasure(of.Child(tree.NP))
	}
	return lexicon.PeriodNouns.Has(headLemma(n)) || lexicon.MeasureWords.Has(headLemma(n))
}

// areParted accepts two objects with a comma or dash anywhere between them, as in "paid her bills, and even the rent".
func areParted(first, second *tree.Node) bool {
	return isSetOff(second) || tree.First(first.After(), func(n *tree.Node) bool { return n.Is(tree.Comma, tree.Colon) && n.Number < second.Number }) != nil
}

// isHearer accepts the object in "told us that it rained" and "reassured Jo that it would pass".
// It rejects those of "persuaded us to go" and "had an idea who it was".
func isHearer(verb, object, clause *tree.Node) bool {
	finite := formOf(coreOf(clause)) == ""
	if lexicon.TellingVerbs.Has(lemma(verb)) {
		return finite || whOf(clause).Overt() || lemma(verb) == "promise"
	}
	return finite && isName(object) && !isJust(object, "it") && clause.Is(tree.SBAR) && !isSetOff(clause)
}

// describesObject accepts the second noun phrase in "named it Rex" and "made her captain", but not in "made her a cake".
func describesObject(verb, second *tree.Node) bool {
	base := lemma(verb)
	return lexicon.NamingVerbs.Has(base) || base == "make" && len(second.Words()) == 1 && second.HeadWord().Is(tree.NN, tree.NNP)
}
