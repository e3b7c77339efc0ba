package xbar

import (
	"cmp"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// isArgument accepts a whole noun phrase that is a specifier or a complement.
func isArgument(n *node) bool {
	return n.isPhrase(catD, catN) && (n.relation == Specifier || n.relation == Complement && !n.parent.is(catD))
}

// markCase writes on the head of each argument's chain its Case, and the word that selects it.
func markCase(root *node, expletive func(*node) bool) {
	chains := map[*node][]*node{}
	for n := range root.all() {
		if n.isPhrase(catD, catN) && (isArgument(n) || n.isTrace() || isOperatorPlace(n)) {
			chains[n.origin()] = append(chains[n.origin()], n)
		}
	}
	for first, places := range chains {
		var name, selector string
		for _, place := range places {
			if isArgument(place) {
				name, selector = cmp.Or(name, caseAt(place)), cmp.Or(selectorAt(place), selector)
			}
		}
		switch {
		case first.isPRO():
			name = "no Case"
		case name == "":
			continue
		}
		if first.role = name; expletive(first) {
			first.role += " · expletive"
		} else if selector != "" {
			first.role += " · " + selector
		}
	}
}

// lemmaOf returns the dictionary form of the verb that heads a projection. A written tree gives it no tag.
func lemmaOf(verb *node) string {
	word := verb.word()
	for _, tag := range []tree.Label{tree.VBD, tree.VBZ, tree.VBP, tree.VBN, tree.VBG} {
		if lemma := lexicon.Lemma(word, tag); lexicon.IsVerb(lemma) {
			return lemma
		}
	}
	return word
}

func isFinite(tp *node) bool {
	word := tree.Fold(tp.word())
	if word == null {
		// An imperative, a subjunctive, or a tense that is left out.
		cp := tp.maximal().parent
		return cp.is(catC) && (cp.maximal().relation == "" || cp.maximal().relation == Conjunct || tree.Fold(cp.word()) == "that")
	}
	return word != "to" && word != "-ing"
}

// caseAt returns the Case that is given in an argument's place, or "".
func caseAt(n *node) string {
	mother := n.parent
	switch {
	case mother.is(catD, catPoss), mother.is(catN) && n.relation == Specifier:
		return "GEN"
	case mother.is(catT) && n.relation == Specifier && isFinite(mother):
		return "NOM"
	case mother.is(catT) && n.relation == Specifier:
		if above := mother.maximal().parent; above.is(catV, catv, catP, catC) && above.word() != null {
			return "ACC from " + above.word()
		}
	case mother.is(catP):
		return "ACC"
	case mother.is(catV) && (n.relation == Complement || mother.maximal().parent.is(catv)) && !lexicon.LinkingVerbs.Has(lemmaOf(mother)):
		return "ACC"
	}
	return ""
}

// selectorAt returns the word that selects an argument in its place: the head beside it, or a subject's predicate.
func selectorAt(n *node) string {
	predicate := n.parent
	if predicate.is(catC) {
		return ""
	}
	for n.relation == Specifier {
		next := predicate.dependent(Complement)
		light := !predicate.is(catV, catv) || next.is(catV, catv, catNeg) && predicate.is(catV) || lemmaOf(predicate) == "be"
		if next == nil || !light || predicate.is(catAdj, catN, catP) {
			break
		}
		predicate = next
	}
	if word := predicate.word(); word != null && !predicate.is(catPoss) {
		return word
	}
	return ""
}
