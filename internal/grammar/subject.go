package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// subjectOf returns the child of a clause that is its subject, or nil.
func subjectOf(clause *tree.Node) *tree.Node {
	if !clause.IsClause() {
		return nil
	}
	if tagged := clause.Tagged(tree.SBJ); tagged != nil || clause.Is(tree.SBAR, tree.SBARQ) {
		return tagged
	}
	nominal := func(c *tree.Node) bool { return c.Is(tree.NP) && len(c.Source.Functions) == 0 }
	verb := clause.Find(func(c *tree.Node) bool { return isVerbal(c) && !isShared(c) })
	if verb == nil {
		subject := clause.Find(nominal)
		inverted := clause.Is(tree.SINV) && subject.Previous().Is(tree.ADJP)
		if !inverted && tree.First(subject.After(), tree.Labelled(tree.NP, tree.ADJP, tree.PP, tree.ADVP, tree.UCP)) == nil {
			return nil
		}
		return subject
	}
	if clause.Is(tree.SINV) || clause.Is(tree.SQ) && !verb.Is(tree.VP) && !tree.Last(verb.Before(), nominal).Silent() {
		if subject := tree.First(verb.After(), nominal); subject != nil {
			return subject
		}
		if next := verb.Next(); verb.IsLeaf() && next.Is(tree.S, tree.SBAR) && len(next.Source.Functions) == 0 && next.Next().Is(tree.VP, tree.ADJP) {
			// "Did that he left upset you?"
			return next
		}
	}
	subject := tree.Last(verb.Before(), func(c *tree.Node) bool {
		return nominal(c) && !isTime(c) ||
			c.IsClause() && !hasAdverbialTag(c) && !c.Has(tree.TPC) && !c.After()[0].Is(tree.Comma, tree.Colon, tree.CloseQuote)
	})
	if subject == nil {
		return tree.Last(verb.Before(), nominal)
	}
	return subject
}

func isSubject(n *tree.Node) bool { return n != nil && subjectOf(n.Parent) == n }

// clauseAbove returns the nearest S, SBAR or the like above n, or nil.
func clauseAbove(n *tree.Node) *tree.Node { return n.Above((*tree.Node).IsClause) }

// spokenSubject returns the subject of the nearest clause above n, or the phrase at the end of its chain.
// A reduced relative has none, so "there" is not that of "eating" in "There is a man eating figs".
func spokenSubject(n *tree.Node) *tree.Node {
	clause := clauseAbove(n)
	if reduced := n.Above(isReducedRelative); reduced != nil && clause.Dominates(reduced) {
		return nil
	}
	return referent(subjectOf(clause))
}

// isThere recognises the subject of "there is a leak".
func isThere(subject *tree.Node) bool {
	return subject.HeadWord().Is(tree.EX) || isJust(subject, "there")
}

// readExpletives marks "there", and the "it" of the weather, of a cleft and of a clause that is put off.
func (r *Record) readExpletives() {
	for _, c := range r.Clauses {
		subject := referent(c.Subject)
		if c.Kind == syntax.Cleft {
			subject = spokenSubject(c.Node)
		}
		if isThere(subject) || isJust(subject, "it") && (c.Kind == syntax.Cleft || r.isImpersonal(c.Predicate)) {
			r.facts[subject.Number].expletive = true
		}
	}
	for _, leaf := range r.Empties {
		if it := leaf.Holder().Parent; leaf.IsGap(tree.Extraposed) && isJust(it, "it") {
			r.facts[it.Number].expletive = true
		}
	}
}

// IsExtraposed accepts a clause whose place is held by "it", other than that of a cleft, with a trace there or without.
func (r *Record) IsExtraposed(c *Clause) bool {
	whole := c.Whole()
	if whole.Node.Trace != nil {
		return whole.Node.Trace.IsGap(tree.Extraposed)
	}
	return r.Role(whole.Node) == Postposed && whole.Kind != syntax.Cleft && len(whole.Modified) == 0 && !whole.IsRelative()
}

// isImpersonal accepts "rains", "seems that he left" and "was decided to wait", but not "seems to work".
func (r *Record) isImpersonal(p Predicate) bool {
	verb := lemma(p.Verb)
	return lexicon.WeatherVerbs.Has(verb) || lexicon.ImpersonalVerbs.Has(verb) && p.Completion.Is(tree.SBAR) ||
		slices.ContainsFunc(p.Verb.After(), func(n *tree.Node) bool {
			return n.IsClause() && n.Overt() && n.Trace == nil && r.IsExtraposed(r.Clause(n))
		})
}

// isSubjectOfPassive accepts the clause in "It is not known who won" and "It was decided to wait", where the tree has no *EXP*.
// It rejects that in "It was told that it must sit" and "It was built to last".
func isSubjectOfPassive(verb, clause *tree.Node) bool {
	base := lemma(verb)
	if !clause.IsClause() || !isPassive(verb) || !isJust(spokenSubject(verb), "it") || isSetOff(clause) {
		return false
	}
	if isToInfinitive(clause) {
		return lexicon.VerbsOfResolving.Has(base)
	}
	return clause.Is(tree.SBAR) && !lexicon.TellingVerbs.Has(base)
}
