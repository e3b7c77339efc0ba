package xbar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/notation/glossary"
)

var categoryNames = map[category]string{
	catC: "complementiser", catT: "tense", catV: "verb", catv: "light verb", catD: "determiner", catN: "noun", catP: "preposition",
	catAdj: "adjective", catAdv: "adverb", catNeg: "negation", catConj: "conjunction", catPoss: "possessive",
}

// gloss says in a few words what a node is.
func (t *Tree) gloss(n *node) string {
	name := categoryNames[n.category]
	if n.is(catT) && strings.HasPrefix(t.label(n), "I") {
		name = "inflection"
	}
	switch {
	case n.level == leafLevel && !n.silent:
		return cmp.Or(categoryNames[n.parent.category], "word")
	case n.level == leafLevel:
		return cmp.Or(n.about, silentGloss(n))
	case name == "" || n.text != "" && !strings.HasPrefix(n.text, string(n.category)) && !strings.HasPrefix(n.text, "I"):
		return glossary.Gloss(n.text)
	case n.level == barLevel:
		return name + " bar level"
	case n.level == phraseLevel && n.relation != "":
		return name + " phrase, " + string(n.relation)
	case n.level == phraseLevel:
		return name + " phrase"
	}
	return name
}

func silentGloss(n *node) string {
	switch {
	case n.isPRO():
		return "understood subject"
	case n.isTrace() && n.parent.level == headLevel:
		return "trace of a head that has moved"
	case n.isTrace():
		return "trace of a phrase that has moved"
	case n.text == operator:
		return "silent operator"
	case strings.HasPrefix(n.text, "+"):
		return "feature"
	case n.parent.level == headLevel && categoryNames[n.parent.category] != "":
		return "silent " + categoryNames[n.parent.category]
	}
	return "silent"
}

// A Place is what there is to say of one node.
type Place struct {
	// Name says what the node is to the nodes around it: "DP “a cat” is the complement of V “chased”."
	Name string
	// Commands says what it c-commands, and Commanded holds the numbers of those nodes.
	Commands  string
	Commanded []int
	// Chain holds the numbers of the node, its leaves, and all that shares its index.
	Chain []int
	// Relation is that of the node if it is a whole phrase.
	Relation Relation
	// Nominal is set on a whole noun phrase, which can be co-indexed with another.
	Nominal bool
}

// At describes the node with a number. It reports whether there is one.
func (t *Tree) At(number int) (Place, bool) {
	n := t.nodes[number]
	if n == nil || n == t.root {
		return Place{}, false
	}
	if n.level == leafLevel && len(n.parent.children) == 1 && n.parent != t.root {
		n = n.parent
	}
	p := Place{Name: t.place(n), Relation: n.relation, Nominal: t.nominalAt(number) != nil}
	top := n
	for top.parent != t.root && len(top.parent.children) == 1 {
		top = top.parent
	}
	var names []string
	for _, sister := range top.parent.children {
		if sister != top {
			names = append(names, t.name(sister))
			for m := range sister.all() {
				p.Commanded = append(p.Commanded, m.number)
			}
		}
	}
	if p.Commands = "It c-commands nothing."; len(names) > 0 {
		p.Commands = "It c-commands " + strings.Join(names, " and ") + ", and all below."
	}
	for m := range t.root.all() {
		if m == n || indexOf(n) != 0 && m.index == indexOf(n) {
			for below := range m.all() {
				if below == m || below.level == leafLevel {
					p.Chain = append(p.Chain, below.number)
				}
			}
		}
	}
	for _, s := range t.steps {
		if s.gap == n.gap() {
			p.Name += " " + t.movement(s)
		}
	}
	return p, true
}

func (t *Tree) name(n *node) string {
	switch {
	case n.level == leafLevel:
		return quoted(n)
	case n.spoken() == "":
		return t.label(n)
	}
	return t.label(n) + " " + quoted(n)
}

func (t *Tree) place(n *node) string {
	own, whole := t.name(n), n.parent.maximal()
	switch {
	case n.parent == t.root:
		return own + " is the root."
	case n.relation == Complement && n.parent.head().level == headLevel:
		return own + " is the complement of " + t.name(n.parent.head()) + "."
	case n.relation == Specifier:
		return own + " is the specifier of " + t.label(n.parent) + "."
	case n.relation == Adjunct:
		return own + " is an adjunct in the " + t.label(whole) + " of " + t.name(n.parent.head()) + "."
	case n.relation == Conjunct:
		return own + " is a conjunct of " + t.name(n.parent) + "."
	case n.relation != "" || n.level == leafLevel:
		return own + " is a daughter of " + t.label(n.parent) + "."
	case n.is(catConj) && !n.parent.is(catConj):
		return own + " joins the conjuncts of " + t.label(n.parent) + "."
	case n.level == headLevel && n.parent.level == headLevel:
		return own + " is part of the head " + t.name(n.parent) + "."
	case n.level == headLevel:
		return own + " is the head of " + t.label(whole) + "."
	}
	return own + " is a projection of " + t.name(n.head()) + "."
}

func (t *Tree) movement(s step) string {
	to := s.to.origin()
	text := "It is the trace of " + t.name(to) + "."
	switch {
	case s.gap.isPRO():
		text = "It is controlled by " + t.name(referent(to)) + "."
	case s.to.level == headLevel:
		text = quoted(to) + " has moved from here to " + t.label(s.to) + "."
	case s.to.relation == Specifier:
		text = quoted(to) + " has moved from here to the specifier of " + t.label(s.to.parent) + "."
	}
	if strings.HasSuffix(s.island, "island") {
		text += " The movement leaves an island: " + strings.TrimSuffix(strings.TrimSuffix(s.island, " island"), "-island") + "."
	}
	return text
}

// nominalAt returns the whole noun phrase that a node is, or is the head word of, or nil.
func (t *Tree) nominalAt(number int) *node {
	n := t.nodes[number]
	if n == nil {
		return nil
	}
	if n.relation == Specifier && n.level == headLevel || n.level == headLevel && n.dependent(Complement) == nil && n.parent.child(Complement) != nil && personOf(n) >= 0 {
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

// Coindex gives two noun phrases one index, and says which binding principles that obeys or breaks.
// It returns "" if the numbers are not those of two noun phrases.
func (t *Tree) Coindex(first, second int) string {
	a, b := t.nominalAt(first), t.nominalAt(second)
	if a == nil || b == nil || a == b {
		return ""
	}
	for _, n := range []*node{a, b} {
		if isAnaphor(n) && !t.written {
			// The user's choice takes the place of the one that was made for it.
			t.dropIndex(n)
		}
	}
	coindex(t.root, a, b)
	if a.dominates(b) && b.level != headLevel || b.dominates(a) && a.level != headLevel {
		return "One of the two lies within the other, which the i-within-i condition forbids."
	}
	return verdict(a, b)
}

func (t *Tree) dropIndex(n *node) {
	old := n.index
	n.index = 0
	others := slices.DeleteFunc(slices.Collect(t.root.all()), func(m *node) bool { return m.index != old })
	if len(others) == 1 {
		others[0].index = 0
	}
}
