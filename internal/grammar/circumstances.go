package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// Category returns the label that a course gives a phrase. It is the tree's own, except that the gap of
// "the way we do it __" and the word that binds it are adverb phrases, where treebanks mostly have noun phrases.
func (r *Record) Category(n *tree.Node) tree.Label {
	switch {
	case n.Is(tree.WHNP) && r.isAdverbGap(n.Site()):
		return tree.WHADVP
	case r.isAdverbGap(n):
		return tree.ADVP
	}
	return n.Label
}

func (r *Record) isAdverbGap(n *tree.Node) bool {
	return isNominalTrace(n) && mayBeAdverb(n.Binder()) && r.Role(n) == Adverbial && circumstanceOf(n) != nil
}

func isNominalTrace(n *tree.Node) bool {
	return n.Is(tree.NP) && n.IsGap(tree.Trace) && n.Binder().Is(tree.WHNP)
}

// mayBeAdverb accepts a silent wh-word and "that", which can do for "when" or "how". It rejects "which".
func mayBeAdverb(wh *tree.Node) bool { return wh.Silent() || isJust(wh, "that") }

// circumstanceNouns are those, beside the nouns of time, whose relative clause may have an adverb's gap.
var circumstanceNouns = map[string]Meaning{"way": Manner, "reason": Reason, "place": Place}

// circumstanceOf returns the time, way, reason or place that a relative clause's gap stands for, or nil.
func circumstanceOf(gap *tree.Node) *tree.Node {
	if !isNominalTrace(gap) {
		return nil
	}
	noun := gap.Binder().Up().Previous()
	if base := headLemma(noun); namesTime(noun) || circumstanceNouns[base] != "" || lexicon.IndefinitePlaces.Has(base) {
		return noun
	}
	return nil
}

// isCircumstanceGap accepts the gaps of "the way I like it __" and "no time to read __", but not those of
// "the day I remember __" and "the place we painted __".
func isCircumstanceGap(verb, n *tree.Node) bool {
	noun, base := circumstanceOf(n), lemma(verb)
	switch {
	case noun == nil:
		return false
	case n.Previous().Is(tree.NP, tree.ADJP) && !lexicon.GivingVerbs.Has(base), lexicon.FrameOf(base).Intransitive:
		return true
	}
	return mayBeAdverb(n.Binder()) && headLemma(noun) != "place" && !lexicon.VerbsOnCircumstances.Has(base) && !lexicon.LinkingVerbs.Has(base)
}

// isVisitedPlace accepts the gap of "a good place to visit __", even if it is tagged as an adverbial.
// It rejects that of "a good place to visit friends __".
func isVisitedPlace(verb, n *tree.Node) bool {
	noun := headLemma(circumstanceOf(n))
	return (noun == "place" || lexicon.IndefinitePlaces.Has(noun)) && lexicon.VerbsOfSightseeing.Has(lemma(verb)) && n.Previous() == verb && !n.Next().Is(tree.NP, tree.S, tree.SBAR)
}

// asksAfterPredicate accepts the gap of "How does it taste __?", which an adjective would answer.
// It rejects those of "How did he taste it __?" and "How did he look for it __?".
func asksAfterPredicate(verb, n *tree.Node) bool {
	base := lemma(verb)
	if !n.IsGap(tree.Trace) || !isJust(n.Binder(), "how") || !lexicon.SenseVerbs.Has(base) && base != "seem" {
		return false
	}
	return !slices.ContainsFunc(verb.After(), func(m *tree.Node) bool {
		return m != n && (m.Has(tree.PRD) || m.Is(tree.NP, tree.ADJP, tree.PRT) && !hasAdverbialTag(m) && !isTime(m) || m.Is(tree.S) && base != "feel" ||
			m.Is(tree.PP) && slices.Contains([]string{"at", "for", "after", "into", "like", "of"}, m.FirstWord()) && m.Previous() == verb)
	})
}
