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

// modifiesAsker accepts the relative clauses of "Who do you know who can help?" and "What do you have that I need?", which
// stand just after the question's gap. It rejects those of "What do you know who bought?", "Who did you ask who won?" and
// "Who was it that rang?".
func modifiesAsker(clause, wh *node) bool {
	if !wh.is("WHNP") || !wh.parent.is("SBARQ") || !clause.is("SBAR") || !clause.at(0).is("WHNP") || !mayPrecedeAsked(clause.previous()) {
		return false
	}
	body := wh.parent.child("SQ")
	if body == nil || body.subject() == nil || clause.parent != body && clause.parent != body.mainPhrase() {
		return false
	}
	opener := clause.at(0).spoken()
	return opener == "that" || opener == "who" && (wh.spoken() == "who" || !clause.previous().isVerb())
}

// mayPrecedeAsked accepts "there", and any verb but "be" and those that only ask.
func mayPrecedeAsked(n *node) bool {
	if !n.isVerb() {
		return n != nil && n.spoken() == "there"
	}
	return n.lemma == "know" || n.lemma != "be" && !words.Askers.Has(n.lemma)
}

// completesAdjective accepts the ends of "How fond she is of him!" and "I said how glad I was to see her".
// It rejects those of "How tall is he in feet?" and "How hard it is to say!".
func completesAdjective(n *node, adjective string) bool {
	if n.bound || n.isAdverbial() {
		return false
	}
	return n.is("PP") && words.AdjectiveSelects(adjective, n.firstLeaf().word) || n.is("S") && n.form() == infinitive && words.ControlAdjectives.Has(adjective)
}
