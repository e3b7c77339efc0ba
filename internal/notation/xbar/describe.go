package xbar

import (
	"cmp"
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
	p := Place{Name: t.place(n)}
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
		text = quoted(s.moved()) + " has moved from " + t.label(s.gap.parent) + " to " + t.label(s.to) + "."
	case s.to.relation == Specifier:
		text = mover(to) + " has moved from " + t.start(s.gap.parent) + " to the specifier of " + t.holder(s.to) + "."
	}
	if strings.HasSuffix(s.island, "island") {
		text += " On the way it leaves the " + s.island + "."
	}
	return text
}

// start names the place that a phrase has left.
func (t *Tree) start(n *node) string {
	switch n.relation {
	case Specifier:
		return "the specifier of " + t.holder(n)
	case Complement:
		return "the complement of " + t.name(n.parent.head().origin())
	}
	return "its place in " + t.holder(n)
}

// holder names the phrase around a node, by its head's word where that is spoken.
func (t *Tree) holder(n *node) string {
	whole := n.parent.maximal()
	if h := whole.head(); h.gap() == nil && h.spoken() != "" {
		return "the " + t.label(whole) + " of " + quoted(h)
	}
	return t.label(whole)
}

// Anchor returns the number of the node of the analysis that a node belongs to: its own, or that of its phrase.
func (t *Tree) Anchor(number int) int {
	for n := t.nodes[number]; n != nil && n != t.root; n = n.parent {
		if n.number < len(t.record.Nodes) {
			return n.number
		}
		if word := n.head().below(); n == n.maximal() && n.level == phraseLevel && word != nil && word.words != nil && n.spoken() == word.text && !n.parent.is(catD) {
			// The analysis has no phrase for an adjective alone.
			return word.number
		}
	}
	return number
}

// Name returns the label and words of the node with a number, or "" if there is none.
func (t *Tree) Name(number int) string {
	if n := t.nodes[number]; n != nil && n != t.root {
		return t.name(n)
	}
	return ""
}
