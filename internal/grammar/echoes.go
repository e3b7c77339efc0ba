package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/tree"
)

// readEchoes gives a predicate that stops at an auxiliary the aspect and voice of the one that it repeats.
// "Lee is too" is continuous after "Kim is working", and "so was Ben" is passive after "Ann was invited".
func (r *Record) readEchoes() {
	for _, c := range r.Clauses {
		for i := range c.Predicates {
			if model, found := r.echoed(c, c.Predicates[i]); found {
				c.Predicates[i].repeat(model)
				c.Predicate = c.Predicates[0]
			}
		}
	}
}

// echoed returns the predicate whose verbs another leaves out.
func (r *Record) echoed(c *Clause, own Predicate) (model Predicate, found bool) {
	if g := r.Gap(own.Phrase); g != nil && g.Construction == EllipsisGap && len(g.StandsFor) > 0 {
		if verb := tree.First(g.StandsFor[0].Words(), (*tree.Node).IsVerb); r.Clause(verb) != nil {
			return r.Clause(verb).PredicateAt(verb), true
		}
	}
	if c.Echo {
		_, model, found = r.modelFor(c.Subject)
	}
	return model, found
}

// isEcho accepts "so was Ben" and "nor has he", to which treebanks give no elided verb phrase, and "as was Ben" if it has one.
// It rejects "nor was he late", "so said Ben" and "as was his habit".
func (r *Record) isEcho(c *Clause) bool {
	if !c.Inverted || c.hasLexicalVerb() {
		return false
	}
	verbs := c.Verbs()
	if len(verbs) == 0 || verbs[0].Span.Start == 0 {
		return false
	}
	opener := r.Words[verbs[0].Span.Start-1]
	if !opener.IsWord("so", "neither", "nor") && (!opener.IsWord("as", "than") || !c.Phrase.IsGap(tree.Elided)) {
		return false
	}
	return !slices.ContainsFunc(c.Body.Words(), func(w *tree.Node) bool {
		return w.Number > opener.Number && !w.IsPunctuation() && !c.Subject.Dominates(w) && !slices.Contains(verbs, w)
	})
}

// repeat carries the predicate on with the verbs that the model has after the same auxiliary.
func (p *Predicate) repeat(model Predicate) {
	if at := likeAuxiliary(model, tree.Last(p.Verbs(), (*tree.Node).IsVerb)); at >= 0 {
		p.readAspect(slices.Concat(p.Verbs(), model.Verbs()[at+1:]))
		p.Passive = model.Passive
	}
}

// likeAuxiliary returns the place among a predicate's auxiliaries of one with the lemma of a word, or of its modal for a modal. It is -1 if there is none.
func likeAuxiliary(p Predicate, word *tree.Node) int {
	return slices.IndexFunc(p.Auxiliaries, func(w *tree.Node) bool {
		return w.IsVerb() && (lemma(w) == lemma(word) || w.Is(tree.MD) && word.Is(tree.MD))
	})
}
