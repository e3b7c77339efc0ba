package xbar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/lexicon"
)

// Nominals lists the numbers of the noun phrases that can be co-indexed, from left to right.
func (t *Tree) Nominals() (numbers []int) {
	for n := range t.root.all() {
		if n.level != leafLevel && t.nominalAt(n.number) == n && (n.gap() == nil || n.isPRO()) && (!n.parent.is(catN) || n.relation != Adjunct || t.switches.NP && isAnaphor(n)) {
			numbers = append(numbers, n.number)
		}
	}
	return numbers
}

// Nominal returns the number of the noun phrase that a node is or heads, or zero.
func (t *Tree) Nominal(number int) int {
	if n := t.nominalAt(number); n != nil {
		return n.number
	}
	return 0
}

// nominalAt returns the whole noun phrase that a node is, or is the head word of, or nil.
func (t *Tree) nominalAt(number int) *node {
	n := t.nodes[number]
	if n == nil || n == t.root {
		return nil
	}
	if n.level == headLevel && n.is(catD) && personOf(n) != lexicon.NoPerson && (n.relation == Specifier || n.parent.child(Complement).is(catN)) {
		// A possessive pronoun stands for itself, and not for the phrase that it heads.
		return n
	}
	if n = n.maximal(); n.is(catN) && n.relation == Complement && n.parent.is(catD) {
		n = n.parent.maximal()
	}
	if !n.isPhrase(catD, catN) {
		return nil
	}
	return n
}

// Coindex gives two noun phrases one index, and sets the Verdict. Numbers of any other nodes change nothing.
func (t *Tree) Coindex(first, second int) {
	a, b := t.nominalAt(first), t.nominalAt(second)
	if a == nil || b == nil || a == b {
		return
	}
	for _, n := range []*node{a, b} {
		if isAnaphor(n) && !t.written {
			// The user's choice takes the place of the one that was made for it.
			t.dropIndex(n)
		}
	}
	coindex(t.root, a, b)
	if t.Verdict = verdict(a, b); a.dominates(b) || b.dominates(a) {
		t.Verdict = "One of the two lies within the other, which the i-within-i condition forbids."
	}
}

func (t *Tree) dropIndex(n *node) {
	old := n.index
	n.index = 0
	others := slices.DeleteFunc(slices.Collect(t.root.all()), func(m *node) bool { return m.index != old })
	if len(others) == 1 {
		others[0].index = 0
	}
}
