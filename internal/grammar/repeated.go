package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// modelFor returns the clause and predicate that an ellipsis repeats: the conjunct before the one that
// holds it, the clause to which its own is an adjunct, the relative clause that its own is set against,
// or the condition in "If Jo leaves, Al will too".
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
			echoes := addsOne(c) || model.Meaning == Concession || !gap.Is(tree.VP) || r.Clause(model.Completion) != nil && r.Clause(model.Completion).To != nil
			return model, model.Predicate, len(model.Predicates) == 1 && echoes
		}
		if c.Node == n && c == r.Clause(gap) && isSubjectRelative(c) {
			// "Those who revised beat those who did not." In "I smoke, but admire those who don't", nobody is said not to admire.
			if model = r.relativeSetAgainst(c); model != nil {
				return model, model.Predicate, len(model.Predicates) == 1
			}
			continue
		}
		if c.Node == n && c.Parent != nil && len(c.Parent.Predicates) > 0 && (c.Kind == syntax.Comparative || r.Role(n).IsAdjunct() || isTakenAsMuch(c, gap)) {
			p = c.Parent.PredicateAt(n)
			if p.Verb != nil && n.Number < p.Verb.Number && c.Kind != syntax.Comparative && !looksAhead(r.Clause(gap)) || isPretence(n) {
				break
			}
			return c.Parent, p, p.Phrase.Dominates(n) || len(c.Parent.Predicates) == 1 && !c.IsRelative()
		}
	}
	return nil, p, false
}

// looksAhead accepts the first clause of "If you can, come" and "If you want to, come", whose verb follows.
// It rejects those of "If he does, we leave" and "If you can't, we will help", which repeat an earlier sentence.
func looksAhead(c *Clause) bool {
	return c != nil && (c.To != nil || c.Modal != nil && c.Negation == nil && c.Meaning != Concession)
}

func isSubjectRelative(c *Clause) bool { return c.IsRelative() && c.Subject.IsGap(tree.Trace) }

// relativeSetAgainst returns the last subject relative before another, if only one of the two is negative, or nil.
func (r *Record) relativeSetAgainst(c *Clause) *Clause {
	for _, earlier := range slices.Backward(r.Clauses) {
		if earlier.Node.Span.End <= c.Node.Span.Start && isSubjectRelative(earlier) && (earlier.Negation == nil) != (c.Negation == nil) {
			return earlier
		}
	}
	return nil
}

// isTakenAsMuch accepts the clause of "Eat what you can", which is the object of the verb that it leaves out.
func isTakenAsMuch(c *Clause, gap *tree.Node) bool {
	return c.Kind == syntax.FreeRelative && c.Modal != nil && c.Phrase == gap && c.Node.Previous().IsVerb() && !isBe(c.Node.Previous())
}

// chooseAmongComplements picks, of a predicate and those of its complement clauses, the one that an ellipsis repeats.
// "Jo said she would come, and she will", "Jo wants to come, and Al does too" and "I told her to come, and she did"
// tell which; "and Al did" does not.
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
	switch c := r.Clause(gap); {
	case helper(own) == helper(top) && addsOne(c):
		return top, true
	case isSaidOfLower(c, r.Clause(top.Phrase), lower):
		return lower.Predicate, len(lower.Predicates) == 1
	case helper(own) == helper(top) && top.Modal != nil:
		return top, true
	case helper(own) == helper(lower.Predicate) && helper(own) != helper(top), own.Modal != nil && top.Modal == nil:
		return lower.Predicate, len(lower.Predicates) == 1
	}
	return top, false
}

// isSaidOfLower reports whether a clause's subject is a pronoun that can be the lower clause's subject, and is not the upper one's.
func isSaidOfLower(c, upper, lower *Clause) bool {
	own, above, below := personOf(c), personOf(upper), personOf(lower)
	if own == lexicon.NoPerson || own == above {
		return false
	}
	return own == below || own.IsThird() && above != lexicon.NoPerson && below == lexicon.NoPerson
}

// personOf returns the person of a clause's subject, or of the phrase that it is understood as.
func personOf(c *Clause) lexicon.Person {
	return lexicon.PersonOf(tree.Fold(referent(cmp.Or(c.Controller, c.Subject)).Text()))
}

// addsOne accepts "Al does too" and "nor does Al", which say the same of one more subject.
func addsOne(c *Clause) bool {
	return c.Echo || slices.ContainsFunc(c.Node.Words(), func(w *tree.Node) bool {
		return lexicon.IsAdditive(w.Lower) || c.Inverted && w.IsWord("so", "neither", "nor")
	})
}
