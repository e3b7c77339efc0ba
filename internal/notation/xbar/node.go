package xbar

import (
	"iter"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

// A category is what a head and its projections share.
type category string

const (
	catC    category = "C"
	catT    category = "T"
	catV    category = "V"
	catv    category = "v"
	catD    category = "D"
	catN    category = "N"
	catP    category = "P"
	catAdj  category = "Adj"
	catAdv  category = "Adv"
	catNeg  category = "Neg"
	catConj category = "Conj"
	catPoss category = "Poss"
)

type level int

const (
	// leafLevel is that of a word or a silent leaf, which has text and no category.
	leafLevel level = iota
	headLevel
	barLevel
	phraseLevel
)

// A Relation says what a node is to its mother.
type Relation string

// The relations. A node on the line from a head up to its phrase has none.
const (
	Specifier  Relation = "specifier"
	Complement Relation = "complement"
	Adjunct    Relation = "adjunct"
	Conjunct   Relation = "conjunct"
)

// The silent leaves.
const (
	null     = "∅"
	trace    = "t"
	pro      = "PRO"
	operator = "Op"
)

type node struct {
	category category
	level    level
	relation Relation
	parent   *node
	children []*node
	// text is a leaf's, or the label as its author wrote it.
	text   string
	silent bool
	// source is the node of the analysis that this one stands for, if there is one. A leaf's words may be several.
	source *tree.Node
	words  []*tree.Node
	// binder is what a trace was moved to or a PRO is controlled by, or the phrase that this one is co-indexed with.
	binder *node
	index  int
	// number is the node's in the view. about and role are for the reader: a few words on it, and its Case.
	number      int
	about, role string
}

func (n *node) is(categories ...category) bool {
	return n != nil && slices.Contains(categories, n.category)
}

func (n *node) isPhrase(categories ...category) bool {
	return n.is(categories...) && n.level == phraseLevel
}

func as(relation Relation, n *node) *node {
	n.relation = relation
	return n
}

func silentLeaf(text string) *node { return &node{text: text, silent: true} }

func head(c category, leaves ...*node) *node {
	if len(leaves) == 1 {
		return &node{category: c, level: headLevel, children: leaves}
	}
	complex := &node{category: c, level: headLevel}
	for _, leaf := range leaves {
		complex.children = append(complex.children, head(c, leaf))
	}
	return complex
}

// bar joins a head and its complements.
func bar(h *node, complements ...*node) *node {
	n := &node{category: h.category, level: barLevel, children: []*node{h}}
	for _, c := range complements {
		n.children = append(n.children, as(Complement, c))
	}
	return n
}

// phrase closes a bar level. The specifier may be nil.
func phrase(specifier, b *node) *node {
	n := &node{category: b.category, level: phraseLevel, children: []*node{b}}
	if specifier != nil {
		n.children = []*node{as(Specifier, specifier), b}
	}
	return n
}

func silentPhrase(c category, text string) *node {
	return &node{category: c, level: phraseLevel, children: []*node{silentLeaf(text)}}
}

// traceOf returns what a head or a phrase leaves behind.
func traceOf(moved *node) *node {
	n := silentPhrase(moved.category, trace)
	n.level, n.children[0].binder = moved.level, moved
	return n
}

// leftOf adjoins phrases that stand before the host, and rightOf those that follow it. Both take them in their order.
func leftOf(host *node, adjuncts ...*node) *node {
	for _, a := range slices.Backward(adjuncts) {
		host = &node{category: host.category, level: host.level, children: []*node{adjoined(a), host}}
	}
	return host
}

func rightOf(host *node, adjuncts ...*node) *node {
	for _, a := range adjuncts {
		host = &node{category: host.category, level: host.level, children: []*node{host, adjoined(a)}}
	}
	return host
}

// adjoined marks an adjunct. A conjunction with nothing to join, as in "But she left", is none.
func adjoined(n *node) *node {
	if n.level == headLevel {
		return n
	}
	return as(Adjunct, n)
}

// all yields n and the nodes below it in pre-order.
func (n *node) all() iter.Seq[*node] {
	return func(yield func(*node) bool) { n.walk(yield) }
}

func (n *node) walk(yield func(*node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.children, func(c *node) bool { return !c.walk(yield) })
}

// settle sets every parent below n.
func (n *node) settle() {
	for m := range n.all() {
		for _, child := range m.children {
			child.parent = m
		}
	}
}

func (n *node) dominates(m *node) bool {
	for m != nil && m != n {
		m = m.parent
	}
	return m != nil
}

// commands reports whether n c-commands m: the first branching node above n dominates m, and neither dominates the other.
func (n *node) commands(m *node) bool {
	for n.parent != nil && len(n.parent.children) == 1 {
		n = n.parent
	}
	return n.parent != nil && m != n.parent && n.parent.dominates(m) && !n.dominates(m)
}

func (n *node) child(relation Relation) *node {
	if i := slices.IndexFunc(n.children, func(c *node) bool { return c.relation == relation }); i >= 0 {
		return n.children[i]
	}
	return nil
}

// below returns the next node on the way down to the head, through a first conjunct.
func (n *node) below() *node {
	for _, c := range n.children {
		if c.relation == Conjunct || c.relation == "" && (c.category == n.category || c.level == leafLevel) {
			return c
		}
	}
	return nil
}

// head returns the head of a projection, or the silent phrase that has none.
func (n *node) head() *node {
	for n.level != headLevel && n.below() != nil && n.below().level != leafLevel {
		n = n.below()
	}
	return n
}

// maximal returns the whole phrase of which n is a projection.
func (n *node) maximal() *node {
	for n.relation == "" && n.parent != nil && (n.parent.category == n.category || n.level == leafLevel) && n.parent.category != "" {
		n = n.parent
	}
	return n
}

// dependent returns the first specifier or complement within the projection of n, or nil.
func (n *node) dependent(relation Relation) *node {
	for ; n != nil; n = n.below() {
		if found := n.child(relation); found != nil {
			return found
		}
	}
	return nil
}

// gap returns the silent leaf that fills n alone, or nil.
func (n *node) gap() *node {
	for n != nil && len(n.children) == 1 {
		n = n.children[0]
	}
	if n == nil || !n.silent {
		return nil
	}
	return n
}

func (n *node) isTrace() bool {
	gap := n.gap()
	return gap != nil && (gap.text == trace || gap.binder != nil && !n.isPRO() || strings.HasPrefix(gap.text, "⟨"))
}

func (n *node) isPRO() bool {
	gap := n.gap()
	return gap != nil && (gap.text == pro || gap.text == string(tree.PRO))
}

// origin follows a trace to the head of its chain.
func (n *node) origin() *node {
	// A written tree may hold a circle of indices, which no chain is as long as.
	for range 1000 {
		if !n.isTrace() || n.gap().binder == nil {
			break
		}
		n = n.gap().binder
	}
	return n
}

// spoken returns the words below n, with spaces between, or else its silent leaf.
func (n *node) spoken() string {
	var text strings.Builder
	for m := range n.all() {
		if m.level == leafLevel && !m.silent {
			if word := tree.Fold(m.text); text.Len() > 0 && word[0] != '\'' && word != "n't" {
				text.WriteByte(' ')
			}
			text.WriteString(m.text)
		}
	}
	if gap := n.gap(); gap != nil {
		return gap.text
	}
	return text.String()
}

// word returns the words of a projection's head, wherever that has moved to.
func (n *node) word() string { return n.head().origin().spoken() }

// replace puts another node in n's place, with its relation.
func (n *node) replace(other *node) {
	n.parent.children[slices.Index(n.parent.children, n)] = other
	other.parent, other.relation = n.parent, n.relation
}
