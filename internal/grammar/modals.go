package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// readModal finds the modals that are not tagged as such, or not of one word: "need not go", "had better go", "would rather go".
func (p *Predicate) readModal() {
	p.Modal = tree.First(p.Auxiliaries, tree.Labelled(tree.MD))
	verbs := p.Verbs()
	if len(p.Auxiliaries) == 0 || len(verbs) > 1 && !verbs[1].Is(tree.VB, tree.VBP) {
		return
	}
	first := verbs[0]
	adverb := tree.First(p.Adverbials, func(n *tree.Node) bool {
		return n.Parent == first.Parent && n.Place > first.Place && (len(verbs) == 1 || n.Number < verbs[1].Number) && makesModal(first, n)
	})
	if adverb != nil {
		p.ModalAdverb, p.Adverbials = adverb, slices.DeleteFunc(p.Adverbials, func(n *tree.Node) bool { return n == adverb })
	}
	if adverb != nil || first.IsWord("need", "dare") {
		p.Modal, p.Tense = first, Modal
	}
}

// IsModal reports whether a word is a modal, by its tag or by its use.
func (r *Record) IsModal(word *tree.Node) bool {
	c := r.Clause(word)
	return word.Is(tree.MD) || c != nil && slices.ContainsFunc(c.Predicates, func(p Predicate) bool { return p.Modal == word })
}

// isArranged accepts the infinitive of "We are to leave", whose subject is that of "are". It rejects those of
// "The plan is to leave" and "We are here to help".
func isArranged(verb, n *tree.Node) bool {
	if !isBe(verb) || !n.Is(tree.S) || n.Has(tree.PRD) || hasAdverbialTag(n) || !isToInfinitive(n) || !isSubject(subjectOf(n).Binder()) {
		return false
	}
	return tree.First(verb.After(), func(m *tree.Node) bool {
		return m.Has(tree.PRD) || m.Place < n.Place && m.Is(tree.ADJP, tree.NP, tree.PP, tree.ADVP) && !isSubject(m) && !m.Has(tree.TMP, tree.ADV)
	}) == nil
}

// makesModal accepts "had" with "better" and "would" with "rather", but not "had" with "rather".
func makesModal(verb, adverb *tree.Node) bool {
	word := adverb.FirstWord()
	return len(adverb.Words()) == 1 &&
		(verb.IsWord("had", "'d") && lexicon.ModalAfterHad.Has(word) || verb.IsWord("would", "'d") && lexicon.ModalAfterWould.Has(word))
}
