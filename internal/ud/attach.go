package ud

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// attachPhrases links the head word of each phrase to that of its parent. A moved phrase is then linked again,
// at its gap, which is where it has its function.
func (c *converter) attachPhrases() {
	for _, n := range c.Nodes[1:] {
		if !n.Silent() && !c.headsConjunct(n) {
			c.attach(n, n)
		}
	}
	for _, n := range c.Nodes {
		if n.Trace != nil && n.Overt() && !n.Trace.IsGap(tree.Extraposed) && c.freeRelativeWord(n.Parent) != n && !c.headsConjunct(n) {
			c.attach(n, n.Site())
		}
	}
}

// attach links a phrase as if it stood at site.
func (c *converter) attach(n, site *tree.Node) {
	w := c.word(n)
	if preposition := c.word(site.Parent); site != n && c.Role(site) == grammar.PrepositionObject && preposition != nil && preposition.Parent == site.Parent {
		// A stranded preposition is the case marker of the phrase that left it, which takes its place.
		if preposition.head != nil && preposition.head != w {
			w.edge, preposition.edge = preposition.edge, edge{w, caseMarker}
		}
		return
	}
	if e := c.edgeAt(site, n); e.head != nil && e.head != w {
		w.edge = e
	}
}

// edgeAt returns the edge of a phrase, n, in the place of site. n may be site itself, and may be silent.
func (c *converter) edgeAt(site, n *tree.Node) edge {
	// A silent phrase can be all that its parent holds.
	for site.Parent.Silent() || site.Silent() && site.Place == 0 && site.Is(tree.NP) && site.Parent.Is(tree.NP) {
		site = site.Parent
	}
	if e := c.orphanEdge(site); e.head != nil {
		return e
	}
	parent := site.Parent
	e := edge{c.word(parent), c.relationAt(site, n)}
	switch {
	case e.relation == cc || e.relation == punct && site.Is(tree.Comma, tree.Colon):
		if next := site.Next(); c.Role(next) == grammar.Conjunct || e.relation == cc && c.Role(site.Previous()) != "" && next != nil {
			e.head = cmp.Or(c.word(tree.First(site.After(), c.isConjunct)), c.word(next))
		} else if c.Role(next) == grammar.Coordinator {
			e.head = cmp.Or(c.word(tree.First(site.After(), c.isConjunct)), e.head)
		}
	case parent.IsNominal() && c.Role(site) != grammar.Conjunct && site.IsLeaf() && tree.Last(site.Before(), c.isConjunct) != nil:
		// In "cats and dog food", "dog" goes with the second conjunct.
		e.head = cmp.Or(c.word(tree.First(site.After(), c.isConjunct)), e.head)
	case e.relation == conj && !c.isConjunct(site):
		e.head = cmp.Or(c.word(site.Previous().Previous()), e.head)
	case c.isRaisedObject(site):
		e = edge{c.word(c.Clause(site).Whole().Node.Parent), obj}
	}
	return e
}

func (c *converter) isConjunct(n *tree.Node) bool {
	return c.Role(n) == grammar.Conjunct && !n.Silent()
}

// isRaisedObject accepts "him" in "we want him to go" and "we made him happy", which UD takes for the upper verb's object.
func (c *converter) isRaisedObject(site *tree.Node) bool {
	clause := c.Clause(site)
	return c.Role(site) == grammar.Subject && clause != nil && clause.Subject == site && c.isOpen(clause) && clause.Whole().Node.Parent.Is(tree.VP, tree.SQ)
}

// isOpen reports whether a clause takes its subject from the word that it completes.
func (c *converter) isOpen(clause *grammar.Clause) bool {
	whole := clause.Whole()
	return whole.Node.Is(tree.S) && !whole.Finite && !whole.Node.Has(tree.SEZ) && whole.Node.Trace == nil && c.Role(whole.Node).IsComplement()
}

func (c *converter) relationAt(site, n *tree.Node) relation {
	parent, w := site.Parent, c.word(n)
	switch role := c.Role(site); {
	case role == grammar.Punctuation:
		return punct
	case role == grammar.Conjunct:
		return c.conjunctRelation(site)
	case role == grammar.OtherCase:
		return conj
	case role == grammar.Coordinator:
		if grammar.OpensPair(site) {
			return ccPreconj
		}
		return cc
	case role == grammar.Interjection:
		return discourse
	case role == grammar.Vocative:
		return vocative
	case role == grammar.Negation:
		return advmod
	case role == grammar.Parenthetical:
		if w != nil && parent.IsNominal() && (w.IsNoun() || w.Is(tree.CD, tree.ADD)) && !isPrepositional(n.Find((*tree.Node).Overt)) {
			return appos
		}
		return parataxis
	case parent.Is(tree.PP, tree.WHPP):
		return c.inPrepositionalPhrase(site, n)
	case parent.Is(tree.SBAR, tree.SBARQ) && c.freeRelativeWord(parent) != nil && role == grammar.Complement:
		return aclRelcl
	case role == grammar.Marker && !site.Is(tree.POS):
		if site.Is(tree.RB) && site.IsWord("even", "just", "only") {
			return advmod
		}
		return mark
	case parent.IsNominal() || parent.Is(tree.QP):
		return c.inNounPhrase(site, n)
	case site.IsVerb() && (parent.IsClause() || parent.Is(tree.VP)):
		return c.helperRelation(site)
	case site.Is(tree.TO):
		return mark
	}
	return c.inPredicate(site, n)
}

// conjunctRelation tells clauses that are merely set side by side.
func (c *converter) conjunctRelation(n *tree.Node) relation {
	joins := func(m *tree.Node) bool { return c.Role(m) == grammar.Coordinator }
	if n.Parent.IsClause() && !joins(tree.Last(n.Before(), func(m *tree.Node) bool { return joins(m) || c.isConjunct(m) })) && tree.First(n.After(), joins) == nil {
		return parataxis
	}
	return conj
}

func (c *converter) helperRelation(verb *tree.Node) relation {
	head := c.word(verb.Parent)
	switch {
	case c.Lemma(verb) == "be" && (!c.IsAuxiliary(verb) || verb.Next().Is(tree.S) && !head.IsVerb()):
		return cop
	case !c.helps(verb):
		return compound
	case head.passive && c.Clause(head.Node) != nil && tree.Last(c.Clause(head.Node).PredicateAt(head.Node).Auxiliaries, (*tree.Node).IsVerb) == verb:
		return aux + passive
	}
	return aux
}

func (c *converter) inPrepositionalPhrase(site, n *tree.Node) relation {
	object := c.headChildren[site.Parent.Number]
	switch {
	case site.Is(tree.IN) && object.IsWh() && site.Place > object.Place:
		return caseMarker
	case site.IsLeaf() && site.Place < object.Place && (!site.Is(tree.RB) || site.IsWord("instead", "rather", "along", "prior", "due")):
		if object.IsClause() && c.freeRelativeWord(object) == nil {
			return mark
		}
		return caseMarker
	case isPrepositional(n) || n.Is(tree.NP):
		return nmod
	}
	return c.inPredicate(site, n)
}

func isPrepositional(n *tree.Node) bool { return n.Is(tree.PP, tree.WHPP) }

// clauseIn returns the clause that a phrase is, or that is the object of its preposition. A free relative counts as a noun phrase.
func (c *converter) clauseIn(n *tree.Node) *grammar.Clause {
	for n != nil && (isPrepositional(n) || n.Is(tree.UCP)) {
		n = c.headChildren[n.Number]
	}
	if clause := c.Clause(n); clause != nil && clause.Node == n && c.freeRelativeWord(n) == nil {
		return clause
	}
	return nil
}

func (c *converter) inNounPhrase(site, n *tree.Node) relation {
	head, w, role := c.headChildren[site.Parent.Number], c.word(n), c.Role(site)
	before, clause := site.Place < head.Place, c.clauseIn(n)
	switch {
	case w == nil:
		return nmod
	case site.Is(tree.POS):
		return caseMarker
	case role == grammar.Possessor:
		return nmodPoss
	case slices.Contains(personalName(site.Parent), site):
		return flat
	case site.IsLeaf() && site.Previous().Is(tree.CC) && site.Previous().Previous().Is(site.Label):
		return conj
	case followsHour(site), site.IsLeaf() && head == dayOf(site.Parent) && (site.Is(tree.CD) || lexicon.Months.Has(site.Lower)):
		return nmod + unmarked
	case before && isAdjectiveOfName(w.Node):
		return amod
	case site.Is(tree.PDT):
		return detPredet
	case site.Is(tree.DT, tree.WDT, tree.WP) && before:
		return det
	case clause != nil && (clause.IsRelative() || clause.Kind == syntax.Cleft) && !clause.Reduced && clause.Node.Is(tree.SBAR):
		return aclRelcl
	case clause != nil && !before, n.Is(tree.VP) && !before:
		return acl
	case isPrepositional(n):
		return nmod
	case site.Parent.Is(tree.QP) && !w.Is(tree.CD):
		return advmod
	case w.Is(tree.CD) && (before || head.Is(tree.Dollar)):
		if head.Is(tree.CD) {
			return compound
		}
		return nummod
	case w.Is(tree.JJ, tree.JJR, tree.JJS, tree.VBN, tree.VBG, tree.VBD, tree.AFX) && !n.Is(tree.NP, tree.ADVP), n.Is(tree.ADJP, tree.WHADJP):
		return amod
	case n.Is(tree.ADVP, tree.RB, tree.RBR, tree.RBS, tree.WRB, tree.WHADVP):
		return advmod
	case n.Is(tree.QP):
		return nummod
	case before && w.Is(tree.NNP) && lexicon.Titles.Has(w.Lower) && head.Is(tree.NNP):
		return nmodDesc
	case before:
		return compound
	case role == grammar.Apposition:
		return appos
	case site.IsLeaf() && !lexicon.Months.Has(head.Lower):
		return flat
	}
	return nmod + unmarked
}

// isAdjectiveOfName accepts "National" in "the National Park", which the Penn Treebank tags as a proper noun.
func isAdjectiveOfName(word *tree.Node) bool {
	return word.Is(tree.NNP) && lexicon.NameAdjectives.Has(word.Lower) && !lexicon.Titles.Has(word.Lower) && word.Next().IsNoun()
}

// inPredicate names a dependent of a verb, an adjective, an adverb or a fragment.
func (c *converter) inPredicate(site, n *tree.Node) relation {
	role, clause, w := c.Role(site), c.clauseIn(n), c.word(n)
	switch {
	case role == grammar.Subject:
		return c.subjectRelation(site, n)
	case role == grammar.Associate:
		return nsubj
	case role == grammar.Particle:
		return compoundPrt
	case role == grammar.Agent:
		return oblAgent
	case clause != nil:
		return c.clauseRelation(site, clause)
	case role == grammar.IndirectObject, c.IsHearer(site):
		return iobj
	case role == grammar.DirectObject && n.Is(tree.ADVP):
		// The "so" of "I think so".
		return advmod
	case role == grammar.DirectObject, role == grammar.PrepositionObject, role == grammar.Complement && (w == nil || n.IsWh() || n.IsNominal()):
		return obj
	case role == grammar.Complement && !n.Is(tree.VP):
		return ccomp
	case isPrepositional(n) && site.Parent.Is(tree.FRAG, tree.X) && c.word(site.Parent).IsNoun():
		return nmod
	case isPrepositional(n) && w != nil && w.Node != n.Head() || isPrepositional(site) && (site != n || site.Child(tree.NP).Silent()):
		return obl
	case role == grammar.SubjectPredicate, role == grammar.ObjectPredicate, role == grammar.Complement:
		return xcomp
	case n.Is(tree.VP):
		return parataxis
	case site.Parent.Is(tree.FRAG) && n.Is(tree.NP) && site.Place > 0 && site.Parent.Children[site.Place-1].IsWord(":"):
		return appos
	case site.Parent.Is(tree.FRAG, tree.X, tree.PRN, tree.Root) && n.Is(tree.NP, tree.ADJP, tree.FRAG) && !n.Has(tree.TMP), n.Is(tree.FRAG):
		return parataxis
	case role == grammar.Filler && n.IsNominal() && !n.IsWh():
		return dislocated
	case site.Is(tree.NML) && site.Child(tree.CD) != nil && !site.Next().Is(tree.HYPH):
		// "Thirty years old."
		return obl + unmarked
	case site.IsLeaf() && (site.IsNoun() || site.Is(tree.CD)), site.Is(tree.NML), site.Is(tree.GW) && role == grammar.Modifier:
		return compound
	case n.IsNominal():
		return obl + unmarked
	case n.Is(tree.ADJP) && site.Parent.IsClause():
		return advcl
	case n.Is(tree.SYM):
		return discourse
	case n.Is(tree.XX, tree.FW, tree.GW):
		return dep
	}
	return advmod
}

func (c *converter) subjectRelation(site, n *tree.Node) relation {
	head, r := c.word(site.Parent), nsubj
	switch {
	case c.IsExpletive(site) && (c.word(n) != nil && c.word(n).Is(tree.EX) || n.Child(tree.S, tree.SBAR) != nil):
		return expl
	case c.clauseIn(n) != nil:
		r = csubj
	}
	return c.subjectOf(head, site, r)
}

// subjectOf adds the subtype that a subject has under a passive, or under a copula whose predicate is a clause of its own.
func (c *converter) subjectOf(head *word, site *tree.Node, r relation) relation {
	switch own := c.Clause(site); {
	case own != nil && own.SubjectPredicate.IsClause() && own.SubjectPredicate.Dominates(head.Node) && c.freeRelativeWord(own.SubjectPredicate) == nil:
		return r + outer
	case head.passive:
		return r + passive
	}
	return r
}

func (c *converter) clauseRelation(site *tree.Node, clause *grammar.Clause) relation {
	role := c.Role(site)
	switch {
	case isPrepositional(site):
		return advcl
	case clause.Kind == syntax.Cleft, clause.IsRelative():
		return advclRelcl
	case site.Trace.IsGap(tree.Extraposed):
		if c.Role(site.Site().Parent) == grammar.Subject {
			return csubj
		}
		return ccomp
	case role == grammar.Postposed && clause.Kind != syntax.NounComplement:
		return csubj
	case site.Parent.Is(tree.ADJP) && clause.To != nil && !lexicon.ControlAdjectives.Has(clause.Selector.FirstWord()) && clause.Link != grammar.Raising:
		return advcl
	case role.IsComplement() && (c.isOpen(clause) || clause.Tough):
		return xcomp
	case role.IsComplement(), role == grammar.Filler, role == grammar.Postposed:
		return ccomp
	case clause.Finite && !clause.Node.Is(tree.SBAR) && !clause.Inverted, clause.Node.Is(tree.SQ, tree.SBARQ):
		return parataxis
	}
	return advcl
}
