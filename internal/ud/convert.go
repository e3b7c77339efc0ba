package ud

import (
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// A relation labels a dependency. A subtype follows a colon.
type relation string

const (
	acl         relation = "acl"
	aclRelcl    relation = "acl:relcl"
	advcl       relation = "advcl"
	advclRelcl  relation = "advcl:relcl"
	advmod      relation = "advmod"
	amod        relation = "amod"
	appos       relation = "appos"
	aux         relation = "aux"
	caseMarker  relation = "case"
	cc          relation = "cc"
	ccPreconj   relation = "cc:preconj"
	ccomp       relation = "ccomp"
	compound    relation = "compound"
	compoundPrt relation = "compound:prt"
	conj        relation = "conj"
	cop         relation = "cop"
	csubj       relation = "csubj"
	dep         relation = "dep"
	det         relation = "det"
	detPredet   relation = "det:predet"
	discourse   relation = "discourse"
	dislocated  relation = "dislocated"
	expl        relation = "expl"
	fixed       relation = "fixed"
	flat        relation = "flat"
	iobj        relation = "iobj"
	mark        relation = "mark"
	nmod        relation = "nmod"
	nmodDesc    relation = "nmod:desc"
	nmodPoss    relation = "nmod:poss"
	nsubj       relation = "nsubj"
	nummod      relation = "nummod"
	obj         relation = "obj"
	obl         relation = "obl"
	oblAgent    relation = "obl:agent"
	orphan      relation = "orphan"
	parataxis   relation = "parataxis"
	punct       relation = "punct"
	ref         relation = "ref"
	root        relation = "root"
	vocative    relation = "vocative"
	xcomp       relation = "xcomp"

	// The subtypes that several relations take.
	passive  relation = ":pass"
	outer    relation = ":outer"
	unmarked relation = ":unmarked"
	external relation = ":xsubj"
)

func (r relation) universal() relation {
	base, _, _ := strings.Cut(string(r), ":")
	return relation(base)
}

// An edge leads from a word to its head, which is nil for the root.
type edge struct {
	head     *word
	relation relation
}

// A word is a node of the dependency tree.
type word struct {
	*tree.Node
	edge
	// enhanced holds all its edges in the enhanced graph, the basic one included if that stays.
	enhanced []edge

	lemma, features string
	class           class

	// passive marks a passive verb, and stranded an auxiliary or copula that heads its clause for want of a predicate.
	passive, stranded bool
	// relative marks a relative pronoun, coordinated a first conjunct, and startsFixed the first word of "because of".
	relative, coordinated, startsFixed bool
}

func (w *word) id() int {
	if w == nil {
		return 0
	}
	return w.Span.End
}

// A converter holds one sentence on its way from phrases to dependencies.
type converter struct {
	*grammar.Record
	words []*word
	// headChildren and headWords are kept by node number. A silent phrase has neither.
	headChildren []*tree.Node
	headWords    []*word
}

// convert gives a word for each of the tree's, which must have some.
func convert(source *syntax.Node) []*word {
	c := &converter{Record: grammar.ReadAny(source)}
	c.headChildren, c.headWords = make([]*tree.Node, len(c.Nodes)), make([]*word, len(c.Nodes))
	for _, leaf := range c.Words {
		c.words = append(c.words, &word{Node: leaf})
	}
	for _, clause := range c.Clauses {
		for _, p := range clause.Predicates {
			if c.IsPassive(p.Verb) {
				c.words[p.Verb.Span.Start].passive = true
			}
		}
	}
	c.findHeads(c.Root)
	c.attachPhrases()
	c.attachQuantities()
	c.attachExpressions()
	c.attachAtLeast()
	c.conform()
	c.enhance()
	for _, w := range c.words {
		c.describe(w)
	}
	return c.words
}

// word returns the word that heads a phrase, or nil if the phrase is nil or silent.
func (c *converter) word(n *tree.Node) *word {
	if n == nil {
		return nil
	}
	return c.headWords[n.Number]
}
