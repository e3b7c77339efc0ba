package grammar

import (
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// isQuotedPhrase reports whether n, or the phrase that it is the gap of, is speech that is no clause. Whatever its category
// and tags, it is then the object: `"Too late," said Jo`, `Jo said, "All right"`, `Jo said yes`.
func isQuotedPhrase(n *tree.Node) bool {
	verb := mainVerb(n.Parent)
	if verb == nil || n.Place < verb.Place || n.IsClause() || n.IsPunctuation() || lexicon.LinkingVerbs.Has(lemma(verb)) {
		return false
	}
	if n.IsGap(tree.Trace) {
		return n.Is(tree.INTJ) || standsInQuotes(n.Binder()) && !n.Binder().IsWh()
	}
	return lexicon.SayingVerbs.Has(lemma(verb)) && (opensQuote(n) && isSetOff(n) || n.Is(tree.INTJ, tree.UH) && !isSetOff(n))
}

func opensQuote(n *tree.Node) bool {
	return n.Up() != nil && n.Place > 0 && n.Parent.Children[n.Place-1].Is(tree.OpenQuote)
}

// standsInQuotes reports whether a phrase fills a pair of quotation marks by itself.
func standsInQuotes(n *tree.Node) bool {
	return opensQuote(n) && tree.First(n.After(), func(m *tree.Node) bool { return m.Is(tree.CloseQuote) || !m.IsPunctuation() }).Is(tree.CloseQuote)
}

// InTitle reports whether a phrase is, or is part of, a title or a cited expression that the sentence uses as a noun:
// `We read "As You Like It"`. Its own clauses are then none of the sentence's. It rejects a title that stands alone.
func (r *Record) InTitle(n *tree.Node) bool {
	for ; n != nil; n = n.Parent {
		if !n.Has(tree.TTL) {
			continue
		}
		switch r.Role(n) {
		case Subject, DirectObject, SubjectPredicate, ObjectPredicate, PrepositionObject, Apposition, Modifier:
			return n.Above(func(above *tree.Node) bool { return above.IsClause() && len(verbsOf(above)) > 0 }) != nil
		}
	}
	return false
}
