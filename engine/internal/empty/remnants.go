package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// linkRemnants gives an *ICH* to a phrase that a wh-phrase left behind at its gap, which may lie too far down for the votes to see.
func linkRemnants(root *node) {
	for _, leaf := range root.emptyLeaves() {
		wh, gap := leaf.antecedent, leaf.outermost()
		if leaf.given || leaf.kind != trace || !wh.is("WHNP", "WHADJP") || wh.silent() || !gap.parent.is("VP", "SQ") || len(after(gap)) == 0 {
			continue
		}
		if phrase := after(gap)[0]; gap.parent.children[slices.Index(gap.parent.children, phrase)-1] == gap && isRemnant(phrase, wh) {
			extrapose(phrase, wh)
		}
	}
}

// isRemnant accepts the ends of "What chance do you think we have of winning?" and "Who did you meet who knew him?".
// It rejects those of "What do you make of it?" and "Who did you ask who won?".
func isRemnant(n, wh *node) bool {
	switch {
	case wh.is("WHADJP"):
		return completesAdjective(n, wh.head.word)
	case !n.bound && modifiesAsker(n, wh):
		return true
	case n.bound || !n.previous().isVerb() || staysPut(n) || belongsToVerb(n) || !wh.parent.is("SBARQ") && wh.parent.parent.is("NP"):
		return false
	case n.is("PP"):
		return n.firstLeaf().word == "of" && wh.head.is("NN", "NNS")
	}
	return strayLook(n) == looksRelative && n.overt[0].is("WHNP")
}

// gapBeforeRelative finds the gap of "Who do you know who can help?" and "What do you have that I need?", whose relative
// clause has a wh-word of its own to place.
func (s scope) gapBeforeRelative() (site, bool) {
	i := slices.IndexFunc(s.sites, func(at site) bool { return at.right() != nil && modifiesAsker(at.right(), s.filler) })
	if i < 0 {
		return site{}, false
	}
	return s.sites[i], true
}

// modifiesAsker accepts the last clause of those questions, and of "Who is there that you trust?". It rejects those of
// "What do you know who bought?", "Who did you ask who won?" and "Who was it that rang?".
func modifiesAsker(clause, wh *node) bool {
	question, before := wh.parent, clause.previous()
	if !wh.is("WHNP") || !question.is("SBARQ") || !clause.is("SBAR") || !clause.at(0).is("WHNP") || before == nil {
		return false
	}
	body := question.child("SQ")
	if body == nil || body.subject() == nil || clause.parent != body && clause.parent != body.mainPhrase() ||
		!before.isVerb() && before.spoken() != "there" || before.isVerb() && (before.lemma == "be" || before.lemma != "know" && words.Askers.Has(before.lemma)) {
		return false
	}
	opener := clause.at(0).spoken()
	return opener == "that" || opener == "who" && wh.spoken() == "who"
}

// completesAdjective accepts the ends of "How fond she is of him!" and "I said how glad I was to see her".
// It rejects those of "How tall is he in feet?" and "How hard it is to say!".
func completesAdjective(n *node, adjective string) bool {
	if n.bound || n.isAdverbial() {
		return false
	}
	return n.is("PP") && words.AdjectiveSelects(adjective, n.firstLeaf().word) || n.is("S") && n.form() == infinitive && words.ControlAdjectives.Has(adjective)
}
