package ud

import (
	"slices"

	"github.com/lacuna/lacuna/internal/tree"
)

// conform holds the basic tree to the rules that UD has for every language, however strange the phrases were.
func (c *converter) conform() {
	c.connect()
	for _, w := range c.words {
		for w.head != nil && w.head.head != nil && !w.head.admits(w) {
			w.head = w.head.head
		}
	}
	for _, w := range c.words {
		w.relation = w.fitting()
	}
	for _, w := range c.words {
		c.limitArguments(w)
	}
	for _, w := range c.words {
		c.enclose(w)
	}
	for _, w := range c.words {
		if w.relation == punct && c.crosses(w) {
			c.rehang(w)
		}
	}
}

// connect leaves one root, and no circle, whatever the indices have led to.
func (c *converter) connect() {
	top := c.word(c.Root)
	top.edge = edge{nil, root}
	for _, w := range c.words {
		above := w
		for steps := 0; above != nil && above != top && steps <= len(c.words); steps++ {
			above = above.head
		}
		if above != top {
			w.edge = edge{top, dep}
		}
	}
}

// admits keeps dependents from a mark or a function word: the "then" of "and then" goes with what follows.
func (w *word) admits(dependent *word) bool {
	if w.isPunctuation() {
		return false
	}
	switch w.relation.universal() {
	case cc, aux, cop:
		return dependent.relation == fixed
	case mark, caseMarker:
		return dependent.relation == fixed || dependent.relation == advmod
	}
	return true
}

// fitting keeps a relation from a word that UD does not allow it: only an adverb is an advmod, and a name runs left to right.
func (w *word) fitting() relation {
	adverbial := w.relation == advmod && !w.startsFixed
	nominal := w.IsNoun() || w.Is(tree.PRP, tree.PRPS, tree.WP, tree.WDT, tree.CD, tree.ADD)
	switch {
	case w.head == nil:
		return root
	case w.isPunctuation():
		return punct
	case w.relation == punct, w.Is(tree.LS) && (adverbial || w.relation == mark), adverbial && w.Is(tree.UH, tree.FW, tree.SYM):
		return discourse
	case adverbial && w.Is(tree.XX, tree.GW):
		return dep
	case adverbial && w.IsVerb():
		return advcl
	case w.relation == obl && w.head.isArgument():
		return nmod
	case adverbial && nominal && w.head.IsNoun(), w.relation == obl+unmarked && w.head.isArgument():
		return nmod + unmarked
	case adverbial && nominal:
		return obl + unmarked
	case adverbial && w.IsWord("of", "to"):
		return caseMarker
	case w.relation == nummod && w.Is(tree.DT, tree.PDT) && w.id() < w.head.id():
		return det
	case w.relation == nummod && !w.Is(tree.CD) && !w.IsNoun():
		return advmod
	case (w.relation == flat || w.relation == conj) && w.id() < w.head.id() && w.Is(tree.JJ):
		return amod
	case (w.relation == flat || w.relation == conj) && w.id() < w.head.id():
		return compound
	}
	return w.relation
}

// isArgument accepts a noun or pronoun that is no predicate, and so has no adverbials.
func (w *word) isArgument() bool {
	return (w.IsNoun() || w.Is(tree.PRP, tree.WP)) && slices.Contains([]relation{nsubj, obj, iobj, obl, nmod, vocative, dislocated}, w.relation.universal())
}

// limitArguments leaves a predicate one object, and one subject of its own.
func (c *converter) limitArguments(predicate *word) {
	var subject, object *word
	for _, w := range c.words {
		switch {
		case w.head != predicate:
		case w.relation == obj && object != nil:
			w.relation = obl + unmarked
		case w.relation == obj:
			object = w
		case w.relation.isOwnSubject():
			if subject != nil {
				subject.relation = subject.besides(w)
			}
			subject = w
		}
	}
}

// besides gives the relation of a subject that another follows: "it" only stands in for a clause.
func (w *word) besides(later *word) relation {
	if w.IsWord("it") && later.relation.universal() == csubj {
		return expl
	}
	return w.relation.universal() + outer
}

// enclose hangs a bracket or quotation mark from the head of what it encloses, or from the nearest if there are several.
func (c *converter) enclose(mark *word) {
	own := mark.id() - 1
	partner := c.Marks.Partner(own)
	if partner == own || mark.relation != punct {
		return
	}
	inside := c.words[min(own, partner)+1 : max(own, partner)]
	if partner < own {
		inside = reversed(inside)
	}
	if i := slices.IndexFunc(inside, func(w *word) bool { return w.admits(mark) && !slices.Contains(inside, w.head) }); i >= 0 {
		mark.head = inside[i]
	}
}

// crosses reports whether a word's edge crosses another.
func (c *converter) crosses(w *word) bool {
	return slices.ContainsFunc(c.words, func(other *word) bool {
		return other != w && other != w.head && other.head != w.head && w.spans(other.id()) != w.spans(other.head.id())
	})
}

// spans reports whether a place lies strictly between a word and its head. The root's head is at place 0.
func (w *word) spans(id int) bool {
	return min(w.id(), w.head.id()) < id && id < max(w.id(), w.head.id())
}

// rehang hangs a mark from the highest word above one of its neighbours that it reaches without crossing an edge.
func (c *converter) rehang(w *word) {
	best := w.head
	for _, side := range [][]*word{c.words[w.id():], reversed(c.words[:w.id()-1])} {
		i := slices.IndexFunc(side, func(neighbour *word) bool { return neighbour.relation != punct })
		if i < 0 {
			continue
		}
		for w.head = side[i]; w.head != nil; w.head = w.head.head {
			if w.head.admits(w) && !c.crosses(w) {
				best = w.head
			}
		}
	}
	w.head = best
}

func reversed(words []*word) []*word {
	words = slices.Clone(words)
	slices.Reverse(words)
	return words
}
