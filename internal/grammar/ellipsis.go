package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// IsElliptical accepts a clause that leaves out what would follow an auxiliary or "be", or that is gapped or sluiced. It rejects
// "as you know" and the "she said" in the middle of a quotation, to which a treebank may also give a *?*.
func (r *Record) IsElliptical(c *Clause) bool {
	return c.Echo || c.IsGapped() || c.Sluiced || slices.ContainsFunc(r.Gaps, func(g *Gap) bool {
		return g.Construction == EllipsisGap && r.Clause(g.Leaf) == c && !c.PredicateAt(g.Leaf).hasLexicalVerb()
	})
}

// hasLexicalVerb accepts "knows" and "has left". It rejects "can", "has" and "will be".
func (p Predicate) hasLexicalVerb() bool {
	return p.Verb != nil && !p.Verb.Is(tree.MD, tree.TO) && !lexicon.PrimaryVerbs.Has(lemma(p.Verb))
}

// elided returns the words that are understood again in a *?*, or nil where only meaning could choose among several.
func (r *Record) elided(g *Gap) []*tree.Node {
	own := r.Clause(g.Leaf)
	switch g.Construction {
	case GappingGap:
		return r.gappedVerbs(own)
	case StrippingGap:
		return spoken(own.Model.Body.Child(tree.VP))
	}
	model, p, found := r.modelFor(g.Holder)
	switch {
	case !found || own == nil || r.opensQuoteBetween(p.Phrase, g.Leaf):
		return nil
	case g.Construction == SluicingGap && model.Body.Dominates(g.Leaf) && !p.Phrase.Dominates(g.Leaf):
		// "Jo wanted to help but did not know how."
		return append(spoken(model.Subject), p.Phrase)
	case g.Construction == SluicingGap:
		return r.wordsUpTo(model.Body.Children, g.Leaf)
	case !g.Holder.Is(tree.VP):
		// "She thinks she is clever, and she is."
		if lower := r.Clause(p.Completion); p.SubjectPredicate == nil && lower != nil && len(lower.Verbs()) > 0 && !p.Completion.Dominates(g.Leaf) {
			p = lower.Predicate
		}
		repeated := p.SubjectPredicate
		if g.Role == Associate {
			repeated = p.Associate
		}
		if (g.Role == SubjectPredicate || g.Role == Associate) && repeated != nil && !repeated.Dominates(g.Leaf) {
			return []*tree.Node{repeated}
		}
		return nil
	}
	stranded := own.PredicateAt(g.Leaf)
	p, found = r.chooseAmongComplements(p, stranded, g.Leaf)
	last := tree.Last(stranded.Auxiliaries, (*tree.Node).IsVerb)
	switch {
	case !found || !p.Phrase.Is(tree.VP) || p.Verb == nil && p.Phrase.Dominates(g.Leaf):
		return nil
	case p.Verb == nil:
		// It is elided too.
		return []*tree.Node{p.Phrase}
	case isBe(p.Verb) && isBe(last):
		return r.wordsUpTo(p.affirmed(p.Verb.After()), g.Leaf)
	case likeAuxiliary(p, last) < 0 && !canRepeat(last, p.Verb):
		return nil
	}
	if next := auxiliaryAfter(p, last); next != nil {
		return r.wordsUpTo(next.Parent.Children[next.Place:], g.Leaf)
	}
	end := cmp.Or(firstContrasted(p.Verb.After(), g.Holder), g.Leaf)
	if degree := own.Node.Previous(); own.Kind == syntax.Comparative && degree.Is(tree.ADVP) && degree.Parent == p.Phrase {
		// In "sings as well as Jo does", "as well" is not understood again.
		end = degree
	}
	return r.wordsUpTo(p.affirmed(p.Phrase.Children[p.Verb.Place:]), end)
}

// affirmed returns those of the nodes that follow the predicate's "not", which no ellipsis repeats.
func (p Predicate) affirmed(nodes []*tree.Node) []*tree.Node {
	return nodes[slices.Index(nodes, p.Negation)+1:]
}

// canRepeat reports whether a stranded auxiliary can stand for a verb that has none like it. "That is just it, I don't" and
// "It is late, so we won't" repeat no "is", and "I know, so it is" no "know".
func canRepeat(auxiliary, verb *tree.Node) bool {
	switch {
	case isBe(auxiliary):
		return verb.Is(tree.VBG, tree.VBN, tree.VB)
	case isBe(verb):
		return !verb.Label.IsFinite() && lemma(auxiliary) != "do" && lemma(auxiliary) != "have"
	}
	return true
}

// opensQuoteBetween reports whether a gap lies in a quotation that a phrase does not. What is said there repeats nothing outside it.
func (r *Record) opensQuoteBetween(phrase, gap *tree.Node) bool {
	isQuote := tree.Labelled(tree.OpenQuote, tree.CloseQuote)
	switch {
	case phrase == nil:
		return false
	case phrase.Span.Start > gap.Span.Start:
		return tree.First(r.Words[gap.Span.Start:phrase.Span.Start], isQuote).Is(tree.CloseQuote)
	}
	return tree.Last(r.Words[phrase.Span.Start:gap.Span.Start], isQuote).Is(tree.OpenQuote)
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
func auxiliaryAfter(model Predicate, lastSpoken *tree.Node) *tree.Node {
	at := likeAuxiliary(model, lastSpoken)
	if at < 0 {
		return nil
	}
	return tree.First(model.Auxiliaries[at+1:], (*tree.Node).IsVerb)
}

// wordsUpTo returns the sisters before the one that holds a gap, and the start of that one if it is a verb phrase,
// less the punctuation, silence and address at their end.
func (r *Record) wordsUpTo(sisters []*tree.Node, gap *tree.Node) []*tree.Node {
	if i := slices.IndexFunc(sisters, func(n *tree.Node) bool { return n.Dominates(gap) }); i >= 0 {
		holder := sisters[i]
		if sisters = sisters[:i:i]; holder.Is(tree.VP) && holder != gap {
			sisters = append(sisters, r.wordsUpTo(holder.Children, gap)...)
		}
	}
	for len(sisters) > 0 && (!sisters[len(sisters)-1].Overt() || r.isNeverRepeated(sisters[len(sisters)-1])) {
		sisters = sisters[:len(sisters)-1]
	}
	return sisters
}

// isNeverRepeated accepts the "and" of "ran and", the "Jo" of "Come, Jo" and the "please" of "Come, please".
func (r *Record) isNeverRepeated(n *tree.Node) bool {
	role := r.Role(n)
	return n.IsCoordinator() || role == Vocative || role == Interjection || role == Parenthetical
}
