package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// elided returns the words that are understood again in a *?*, or nil where only meaning could choose among several.
func (r *Record) elided(g *Gap) []*tree.Node {
	own := r.Clause(g.Leaf)
	switch g.Construction {
	case GappingGap:
		return own.Model.Verbs()
	case StrippingGap:
		return spoken(own.Model.Body.Child(tree.VP))
	}
	model, p, found := r.modelFor(g.Holder)
	switch {
	case !found || own == nil:
		return nil
	case g.Construction == SluicingGap:
		return wordsUpTo(model.Body.Children, g.Leaf)
	case !g.Holder.Is(tree.VP):
		// "She thinks she is clever, and she is."
		if lower := r.Clause(p.Completion); p.SubjectPredicate == nil && lower != nil && len(lower.Verbs()) > 0 && !p.Completion.Dominates(g.Leaf) {
			p = lower.Predicate
		}
		if g.Role == SubjectPredicate && p.SubjectPredicate != nil && !p.SubjectPredicate.Dominates(g.Leaf) {
			return []*tree.Node{p.SubjectPredicate}
		}
		return nil
	}
	p, found = r.chooseAmongComplements(p, own.PredicateAt(g.Leaf), g.Leaf)
	switch {
	case !found || !p.Phrase.Is(tree.VP):
		return nil
	case p.Verb == nil:
		// It is elided too.
		return []*tree.Node{p.Phrase}
	case isBe(p.Verb) && isBe(tree.Last(own.PredicateAt(g.Leaf).Auxiliaries, (*tree.Node).IsVerb)):
		return wordsUpTo(p.Verb.After(), g.Leaf)
	}
	if next := auxiliaryAfter(p, own.PredicateAt(g.Leaf)); next != nil {
		return wordsUpTo(next.Parent.Children[next.Place:], g.Leaf)
	}
	end := cmp.Or(firstContrasted(p.Verb.After(), g.Holder), g.Leaf)
	if degree := own.Node.Previous(); own.Kind == syntax.Comparative && degree.Is(tree.ADVP) && degree.Parent == p.Phrase {
		// In "sings as well as Jo does", "as well" is not understood again.
		end = degree
	}
	return wordsUpTo(p.Phrase.Children[p.Verb.Place:], end)
}

// firstContrasted returns "to Tom" for the ellipsis in "She won't talk to Tom, but she will to Bill": the first of
// the model's phrases that gives way to one after the gap. It is nil if none does.
func firstContrasted(phrases []*tree.Node, gap *tree.Node) *tree.Node {
	return tree.First(phrases, func(n *tree.Node) bool {
		return n.Overt() && !n.Dominates(gap) && slices.ContainsFunc(gap.After(), func(remnant *tree.Node) bool { return remnant.Overt() && areAlike(n, remnant) })
	})
}

// areAlike accepts two objects, two phrases with one preposition, and two that say when or where.
func areAlike(n, m *tree.Node) bool {
	if n.Is(tree.PP) && m.Is(tree.PP) && n.FirstWord() == m.FirstWord() {
		return true
	}
	meaning := meaningOf(n)
	return meaning == meaningOf(m) && (meaning != "" || n.Is(tree.NP) && m.Is(tree.NP))
}

// auxiliaryAfter returns the first auxiliary of the model that an ellipsis leaves out: "been" in "Jo has been paid, and Al has too".
func auxiliaryAfter(model, own Predicate) *tree.Node {
	at := likeAuxiliary(model, tree.Last(own.Auxiliaries, (*tree.Node).IsVerb))
	if at < 0 {
		return nil
	}
	return tree.First(model.Auxiliaries[at+1:], (*tree.Node).IsVerb)
}

// modelFor returns the clause and predicate that an ellipsis repeats: the conjunct before the one that
// holds it, the clause to which its own is an adjunct, or the condition in "If Jo leaves, Al will too".
func (r *Record) modelFor(gap *tree.Node) (model *Clause, p Predicate, found bool) {
	for n := gap; n != nil; n = n.Parent {
		c := r.Clause(n)
		if c == nil {
			break
		}
		if r.Role(n) == Conjunct && (n.IsClause() || n.Is(tree.VP)) {
			if before := tree.Last(n.Before(), func(m *tree.Node) bool { return r.Role(m) == Conjunct }); before != nil {
				if n.Is(tree.VP) {
					return c, c.PredicateAt(predicateWordOf(before)), true
				}
				if model = r.Clause(before); model == nil || model.Node != before {
					break
				}
				return model, model.Predicate, len(model.Predicates) == 1
			}
		}
		if before := tree.Last(n.Before(), tree.Labelled(tree.SBAR)); n.Is(tree.VP) && n.Parent == c.Body && c == r.Clause(gap) && r.Role(before).IsAdjunct() {
			model = r.Clause(before)
			// "If you ask, he will" repeats an earlier sentence.
			echoes := addsOne(c) || !gap.Is(tree.VP) || r.Clause(model.Completion) != nil && r.Clause(model.Completion).To != nil
			return model, model.Predicate, len(model.Predicates) == 1 && echoes
		}
		if c.Node == n && c.Parent != nil && len(c.Parent.Predicates) > 0 && (c.Kind == syntax.Comparative || r.Role(n).IsAdjunct()) {
			p = c.Parent.PredicateAt(n)
			return c.Parent, p, p.Phrase.Dominates(n) || len(c.Parent.Predicates) == 1 && !c.IsRelative()
		}
	}
	return nil, p, false
}

// chooseAmongComplements picks, of a predicate and those of its complement clauses, the one that an ellipsis repeats.
// "Jo said she would come, and she will" and "Jo wants to come, and Al does too" tell which; "and Al did" does not.
func (r *Record) chooseAmongComplements(top, own Predicate, gap *tree.Node) (Predicate, bool) {
	lower := r.Clause(top.Completion)
	if !top.Completion.Overt() || top.Completion.Dominates(gap) || len(lower.Verbs()) == 0 {
		return top, true
	}
	helper := func(p Predicate) string {
		if len(p.Auxiliaries) == 0 {
			return "do"
		}
		return lemma(p.Auxiliaries[0])
	}
	switch {
	case helper(own) == helper(top) && (addsOne(r.Clause(gap)) || top.Modal != nil):
		return top, true
	case helper(own) == helper(lower.Predicate) && helper(own) != helper(top), own.Modal != nil && top.Modal == nil:
		return lower.Predicate, len(lower.Predicates) == 1
	}
	return top, false
}

// addsOne accepts "Al does too" and "nor does Al", which say the same of one more subject.
func addsOne(c *Clause) bool {
	return slices.ContainsFunc(c.Node.Words(), func(w *tree.Node) bool { return lexicon.IsAdditive(w.Lower) || w.IsWord("so", "neither", "nor") })
}

// wordsUpTo returns the sisters before the one that holds a gap, less the punctuation and silence at their end.
func wordsUpTo(sisters []*tree.Node, gap *tree.Node) []*tree.Node {
	if i := slices.IndexFunc(sisters, func(n *tree.Node) bool { return n.Dominates(gap) }); i >= 0 {
		sisters = sisters[:i]
	}
	for len(sisters) > 0 && !sisters[len(sisters)-1].Overt() {
		sisters = sisters[:len(sisters)-1]
	}
	return sisters
}
