package xbar

import "github.com/lacuna/lacuna/internal/tree"

// parasitic stands in the place of an island's name, where another gap makes the one within it possible.
const parasitic = "parasitic gap"

// thatTrace names the one place that a phrase cannot leave though it lies in no island.
const thatTrace = "that-trace"

// followsThat accepts the gap in "Who do you think that __ left?", but not that in "the man that __ left".
func followsThat(gap, landing *node) bool {
	subject := gap.parent
	if subject.relation != Specifier || !subject.parent.is(catT) || subject.parent.relation != Complement {
		return false
	}
	cp := subject.parent.parent
	return cp.is(catC) && tree.Fold(cp.word()) == "that" && !cp.maximal().dominates(landing.origin())
}

// asks reports whether a CP is a question that "whether" or "if" opens.
func asks(cp *node) bool {
	word := tree.Fold(cp.word())
	return word == "whether" || word == "if" && cp.maximal().relation != Adjunct
}

// islandCrossed names the innermost island that one step of a movement leaves, or returns "".
func islandCrossed(gap, landing *node) string {
	if !gap.isTrace() || !isOperatorPlace(landing) || landing.dominates(gap) {
		return ""
	}
	clause := false
	for n := gap.parent; n.parent != nil && !n.parent.dominates(landing); n = n.parent {
		clause = clause || n.isPhrase(catT, catC) && n != gap.parent
		name := islandAt(n, gap, clause)
		switch {
		case name == "":
		case n.relation != Conjunct && hasOtherFoot(landing, n, gap.index):
			return parasitic
		default:
			return name
		}
	}
	if followsThat(gap, landing) {
		return thatTrace
	}
	return ""
}

// islandAt says whether n is an island for a gap within it. clause says whether the gap is in a clause within n.
func islandAt(n, gap *node, clause bool) string {
	specifier := n.child(Specifier)
	switch whole := n != gap.parent; {
	case n.relation == Conjunct:
		for _, other := range n.parent.children {
			if other.relation == Conjunct && !holdsTrace(other, gap.index) {
				return "coordinate structure island"
			}
		}
	case n.relation == Specifier && n.parent.is(catD, catN, catPoss):
		return "left branch island"
	case !whole:
	case n.isPhrase(catC, catT) && n.relation != "" && n.parent.is(catN, catD):
		return "complex NP island"
	case n.relation == Specifier && n.parent.is(catT):
		return "subject island"
	case n.relation == Adjunct && clause:
		return "adjunct island"
	case n.isPhrase(catC) && (specifier != nil && indexOf(specifier) != gap.index || n.relation != "" && asks(n)):
		return "wh-island"
	}
	return ""
}

func holdsTrace(n *node, index int) bool {
	for m := range n.all() {
		if m.level == leafLevel && m.index == index && m.isTrace() {
			return true
		}
	}
	return false
}

// hasOtherFoot reports whether the moved phrase also has a gap outside the island, other than a stop on its way.
func hasOtherFoot(landing, island *node, index int) bool {
	for m := range landing.parent.all() {
		if m.level == leafLevel && m.index == index && m.isTrace() && !island.dominates(m) && !isOperatorPlace(m.parent) {
			return true
		}
	}
	return false
}
