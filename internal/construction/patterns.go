package construction

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// passives accepts each participle after "be" or "get", which two clauses may share. One with no auxiliary is most often a reduced relative.
func passives(r *grammar.Record) (matches []Match) {
	for _, c := range r.Clauses {
		for _, p := range c.Predicates {
			if helper := tree.First(p.Auxiliaries, (*tree.Node).IsVerb); r.IsPassive(p.Verb) && helper != nil {
				matches = append(matches, Match{spanOf(helper, p.Verb), p.Verb.Span.Start, r.Lemma(p.Verb)})
			} else if p.Verb != nil && len(c.LentAuxiliaries()) > 0 && c.Model.Passive {
				matches = append(matches, Match{p.Verb.Span, p.Verb.Span.Start, r.Lemma(p.Verb)})
			}
		}
	}
	return matches
}

// spanOf covers some words, in whatever order they stand.
func spanOf(words ...*tree.Node) syntax.Span {
	span := words[0].Span
	for _, word := range words {
		span = syntax.Span{Start: min(span.Start, word.Span.Start), End: max(span.End, word.Span.End)}
	}
	return span
}

// isRelative accepts "the book that I read", but not "a book to read" or "the book read by Ann".
func isRelative(r *grammar.Record, c *grammar.Clause) bool { return c.IsRelative() && isFinite(r, c) }

// whOf returns the wh-phrase of a clause, or of the coordination that it is part of.
func whOf(c *grammar.Clause) *tree.Node {
	for c.Wh == nil && c != c.Whole() {
		c = c.Parent
	}
	return c.Wh
}

// relativeOn accepts a relative whose gap has one of the roles, in the clause itself or in one below it.
func relativeOn(roles ...grammar.Role) test {
	return func(r *grammar.Record, c *grammar.Clause) bool {
		return isRelative(r, c) && slices.ContainsFunc(r.Gaps, func(g *grammar.Gap) bool {
			return g.Construction == grammar.WhGap && g.Leaf.Antecedent == whOf(c) && c.Node.Dominates(g.Leaf) && slices.Contains(roles, g.Role)
		})
	}
}

func isZeroRelative(r *grammar.Record, c *grammar.Clause) bool {
	return isRelative(r, c) && !whOf(c).Overt() && len(c.Markers) == 0 && len(c.Whole().Markers) == 0
}

func isReducedRelative(_ *grammar.Record, c *grammar.Clause) bool {
	return c.Reduced && len(c.Verbs()) > 0
}

// omitsThat accepts "I think she left", but neither a quotation nor "Who do you think left?", where "that" cannot stand.
func omitsThat(r *grammar.Record, c *grammar.Clause) bool {
	whole := c.Whole()
	opening := whole.Node
	if c.Node.Is(tree.SBAR) {
		opening = c.Node
	} else if len(whole.Conjuncts) > 0 && whole.Conjuncts[0] != c {
		return false
	}
	own := r.Clause(opening)
	return isFinite(r, c) && own.AllowsThat && own.Wh == nil && len(own.Markers) == 0 && !c.Inverted &&
		(whole.Kind == syntax.Complement || whole.Kind == syntax.NounComplement)
}

// isRaising leaves out "going to", "have to" and their kin, which work as auxiliaries, and the verbless "seems happy".
func isRaising(_ *grammar.Record, c *grammar.Clause) bool {
	return c.Link == grammar.Raising && isTaken(c)
}

// isControl accepts the complement of a verb or adjective, but not the adjunct in "she left without paying".
func isControl(_ *grammar.Record, c *grammar.Clause) bool {
	return (c.Link == grammar.SubjectControl || c.Link == grammar.ObjectControl) && isTaken(c)
}

func isTaken(c *grammar.Clause) bool {
	whole := c.Whole()
	return len(c.Verbs()) > 0 && whole.Parent != nil && whole.Parent.PredicateAt(whole.Node).Periphrasis == ""
}

// strandedPrepositions accepts one whose object has moved to the left: "Who did you talk to?", "It was paid for".
func strandedPrepositions(r *grammar.Record) (matches []Match) {
	for _, g := range r.Gaps {
		if g.Role != grammar.PrepositionObject || !g.Leaf.IsGap(tree.Trace, tree.NPTrace) || len(g.Of) == 0 || !g.Of[0].Is(tree.IN, tree.TO, tree.RP) {
			continue
		}
		m := phraseMatch(g.Of[0])
		if c := r.Clause(g.Leaf); c != nil {
			m.Verb = r.Lemma(c.PredicateAt(g.Leaf).Verb)
		}
		matches = append(matches, m)
	}
	return matches
}

// ellipses gives one match for each elliptical clause: the clause's verbs if it has any.
func ellipses(r *grammar.Record) (matches []Match) {
	for _, c := range r.Clauses {
		if !r.IsElliptical(c) {
			continue
		}
		m := clauseMatch(r, c)
		if verbs := c.Verbs(); len(verbs) > 0 {
			m.Span = spanOf(verbs...)
		}
		matches = append(matches, m)
	}
	return matches
}

func isWhQuestion(_ *grammar.Record, c *grammar.Clause) bool {
	return c.Mood == grammar.Interrogative && whOf(c).Overt()
}
