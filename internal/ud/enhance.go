package ud

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// enhance builds the enhanced graph: the basic edges, and those that the gaps and coordinations reveal.
// Each step builds on the edges of those before it.
func (c *converter) enhance() {
	for _, w := range c.words {
		w.enhanced = []edge{w.edge}
	}
	c.shareAmongPredicates()
	c.fillFurtherGaps()
	c.shareAmongConjuncts()
	c.giveOpenClausesSubjects()
	c.linkRelatives()
	c.nameMarkers()
}

func (w *word) link(head *word, r relation) {
	if w == nil || head == nil || head == w {
		return
	}
	if !slices.ContainsFunc(w.enhanced, func(e edge) bool { return e.head == head && e.relation.universal() == r.universal() }) {
		w.enhanced = append(w.enhanced, edge{head, r})
	}
}

func (r relation) isSubject() bool { return r.universal() == nsubj || r.universal() == csubj }

// isOwnSubject rejects the subject of a copula whose predicate is a clause.
func (r relation) isOwnSubject() bool { return r.isSubject() && r != r.universal()+outer }

func (r relation) isObject() bool { return r == obj || r == iobj }

// under gives a subject the voice of another predicate.
func (r relation) under(head *word) relation {
	switch {
	case !r.isOwnSubject():
		return r
	case head.passive:
		return r.universal() + passive
	}
	return r.universal()
}

// governors returns the conjoined words on which a phrase at site depends, if the first of them is head.
func (c *converter) governors(site *tree.Node, head *word) []*word {
	if site.Parent == nil || c.word(site.Parent) != head {
		return []*word{head}
	}
	return c.conjoinedHeads(site.Parent)
}

// shareAmongPredicates makes "Ann" the subject of both verbs in "Ann sang and danced", and likewise for objects.
func (c *converter) shareAmongPredicates() {
	for _, n := range c.Nodes {
		if w := c.word(n); w != nil && w != c.word(n.Parent) && (w.relation.isSubject() || w.relation.isObject()) {
			for _, head := range c.governors(n.Site(), w.head) {
				w.link(head, w.relation.under(head))
			}
		}
	}
}

// fillFurtherGaps links a moved phrase at each gap after its first: "the book that Ann wrote __ and Lee read __".
func (c *converter) fillFurtherGaps() {
	for _, g := range c.Gaps {
		if filler := c.Filler(g.Holder); filler != g.Holder && filler.Trace != g.Leaf && g.Leaf.IsGap(tree.Trace, tree.Shared) && !c.headsConjunct(filler) {
			c.linkAt(g.Holder, filler)
		}
	}
}

// linkAt gives each conjunct of a phrase the edges that it would have at a gap.
func (c *converter) linkAt(gap, phrase *tree.Node) {
	if c.Role(gap) == grammar.PrepositionObject {
		gap = gap.Parent
	}
	if gap.Parent == nil || gap.Above((*tree.Node).Overt) == nil {
		return
	}
	e := c.edgeAt(gap, phrase)
	switch {
	case isPrepositional(gap) && e.relation != nmod, e.relation == advmod, e.relation == obl+unmarked:
		e.relation = obl
	case e.relation == expl:
		return
	}
	for _, head := range c.governors(gap, e.head) {
		for _, w := range c.conjoinedHeads(phrase) {
			w.link(head, e.relation.under(head))
		}
	}
}

// shareAmongConjuncts gives "dogs" in "we keep cats and dogs" the edges of "cats".
func (c *converter) shareAmongConjuncts() {
	for _, w := range c.words {
		if w.relation != conj {
			continue
		}
		w.head.coordinated = true
		for _, e := range w.head.enhanced {
			if e.relation != conj && e.relation != parataxis {
				w.link(e.head, e.relation)
			}
		}
	}
}

// giveOpenClausesSubjects makes "Ann" the subject of "leave" in "Ann tried to leave" and "we asked Ann to leave".
// Outer clauses come first, so a chain of them is followed.
func (c *converter) giveOpenClausesSubjects() {
	for _, w := range c.words {
		for _, e := range w.enhanced {
			if e.relation != xcomp {
				continue
			}
			for _, controller := range c.controllers(w, e.head) {
				controller.link(w, nsubj.under(w)+external)
			}
		}
	}
}

// controllers returns the object of the governor, or its subject if it has no object or the grammar says so.
func (c *converter) controllers(open, governor *word) []*word {
	dependents := func(match func(relation) bool) (found []*word) {
		for _, w := range c.words {
			if slices.ContainsFunc(w.enhanced, func(e edge) bool { return e.head == governor && match(e.relation) }) {
				found = append(found, w)
			}
		}
		return found
	}
	objects, clause := dependents(relation.isObject), c.Clause(open.Node)
	if len(objects) > 0 && (clause == nil || clause.Link != grammar.SubjectControl && clause.Link != grammar.Raising) {
		return objects
	}
	return dependents(func(r relation) bool { return r.universal() == nsubj })
}

// linkRelatives makes the noun of a relative clause play the part of its pronoun, which then only refers to it.
func (c *converter) linkRelatives() {
	for _, clause := range c.Clauses {
		wh := clause.Wh
		if wh == nil {
			continue
		}
		if c.freeRelativeWord(clause.Node) != nil {
			c.word(wh).relative = true
			if wh.Trace != nil {
				c.linkAt(wh.Site(), wh)
			}
			continue
		}
		noun := c.word(clause.Whole().Node).head
		antecedent := tree.First(clause.Whole().Modified, func(n *tree.Node) bool { return c.word(n) == noun })
		if !clause.IsRelative() || antecedent == nil || noun == nil {
			continue
		}
		pronoun := c.word(tree.First(wh.Words(), tree.Labelled(tree.WDT, tree.WP, tree.WPS, tree.WRB, tree.IN, tree.DT)))
		if isPrepositional(wh) {
			pronoun = c.word(tree.Last(wh.Words(), tree.Labelled(tree.WDT, tree.WP, tree.WPS)))
		}
		c.refer(pronoun, wh, antecedent)
	}
}

func (c *converter) refer(pronoun *word, wh, antecedent *tree.Node) {
	if pronoun == nil {
		for _, g := range c.Gaps {
			if g.Leaf.Antecedent == wh {
				c.linkAt(g.Holder, antecedent)
			}
		}
		c.giveOpenClausesSubjects()
		return
	}
	noun := c.word(antecedent)
	if pronoun.relative = true; slices.ContainsFunc(c.words, func(w *word) bool { return w.head == pronoun && w.relation != caseMarker }) {
		return
	}
	for _, e := range pronoun.enhanced {
		if e.relation == advmod {
			e.relation = obl
		}
		noun.link(e.head, e.relation)
	}
	pronoun.enhanced = []edge{{noun, ref}}
}

// nameMarkers adds the preposition or conjunction to a relation: obl:with, advcl:because, conj:and.
func (c *converter) nameMarkers() {
	for _, w := range c.words {
		for i, e := range w.enhanced {
			var marker *word
			switch e.relation {
			case nmod, obl:
				marker = c.lastMarker(w, caseMarker)
			case acl, advcl:
				// The preposition of "because it is in doubt" is the predicate's own.
				marker = c.lastMarker(w, mark)
			case conj:
				marker = c.lastMarker(w, cc)
			}
			if e.relation != conj && e.head != w.head && w.relation != conj {
				// The noun of a relative clause has its own preposition outside it.
				continue
			}
			if name := c.spelling(marker); name != "" {
				w.enhanced[i].relation += ":" + relation(name)
			}
		}
	}
}

// lastMarker passes over a possessive ending, and an adverb that stands in a conjunction's place.
func (c *converter) lastMarker(head *word, r relation) (found *word) {
	for _, w := range c.words {
		if w.edge == (edge{head, r}) && !w.Is(tree.POS) && (r != cc || w.Is(tree.CC) || w.startsFixed) {
			found = w
		}
	}
	return found
}

// spelling gives a marker as a relation may hold it, or "".
func (c *converter) spelling(marker *word) string {
	if marker == nil {
		return ""
	}
	parts := []string{marker.Lower}
	for _, w := range c.words[marker.id():] {
		if w.edge == (edge{marker, fixed}) {
			parts = append(parts, w.Lower)
		}
	}
	if strings.Trim(strings.Join(parts, ""), "abcdefghijklmnopqrstuvwxyz") != "" {
		return ""
	}
	return strings.Join(parts, "_")
}
