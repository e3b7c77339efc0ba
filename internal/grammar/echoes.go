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
	if isBareEcho(c, own) {
		_, model, found = r.modelFor(c.Subject)
	}
	return model, found
}

// isBareEcho accepts "so was Ben" and "nor has he", which treebanks give no elided verb phrase. It rejects "nor was he late".
func isBareEcho(c *Clause, p Predicate) bool {
	return c.Inverted && addsOne(c) && !slices.ContainsFunc(c.Node.Words(), func(w *tree.Node) bool {
		return !w.IsPunctuation() && !c.Subject.Dominates(w) && !slices.Contains(p.Verbs(), w) && !w.IsWord("so", "neither", "nor")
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
