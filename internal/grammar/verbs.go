package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func isVerbal(n *tree.Node) bool { return n.Is(tree.VP) || n.IsVerb() }

// ownVerb returns the verb among the children of a phrase, or else an infinitive's "to".
func ownVerb(phrase *tree.Node) *tree.Node {
	if verb := phrase.Find((*tree.Node).IsVerb); verb != nil {
		return verb
	}
	return phrase.Child(tree.TO)
}

// innerPhrase returns the verb phrase in which a clause or an auxiliary's phrase goes on, or nil.
// Of conjoined ones it is the first.
func innerPhrase(phrase *tree.Node) *tree.Node {
	verb := ownVerb(phrase)
	return phrase.Find(func(c *tree.Node) bool {
		if !c.Is(tree.VP) || c.IsLeaf() || c.IsFrontedVerbPhrase() || namesWhatIsDone(c) {
			return false
		}
		if verb == nil || phrase.IsClause() {
			return true
		}
		if c.Place < verb.Place {
			return false
		}
		// Neither "sang and danced" nor "bought a rug woven in Turkey" has an auxiliary.
		last := tree.Last(phrase.Children[verb.Place:c.Place], func(m *tree.Node) bool {
			return m.IsCoordinator() || m.IsVerb() || m.Is(tree.TO) || m.Is(tree.NP) && m.Overt() && !hasAdverbialTag(m) && !m.HeadWord().Is(tree.DT, tree.PRP)
		})
		return last.IsLeaf() && !last.Is(tree.CC)
	})
}

// namesWhatIsDone accepts "complain" in "All he did was complain", where "was" is no auxiliary. It rejects "done" in "All was done".
func namesWhatIsDone(phrase *tree.Node) bool {
	if !phrase.Is(tree.VP) || !phrase.Previous().IsWord("is", "was") || !tree.First(phrase.Words(), (*tree.Node).IsVerb).Is(tree.VB) || phrase.Child(tree.TO) != nil {
		return false
	}
	clause := phrase.Above((*tree.Node).IsClause)
	return clause != nil && slices.ContainsFunc(clause.Words()[:phrase.Span.Start-clause.Span.Start], func(w *tree.Node) bool {
		return w.IsWord("do", "does", "did", "done")
	})
}

// isAuxiliary accepts "has" in "has left" and "can" in "I can", but not "has" in "has a car".
func isAuxiliary(word *tree.Node) bool {
	return word.IsVerb() && (word.Is(tree.MD, "Aux") || innerPhrase(word.Parent) != nil || word.Parent.Is(tree.SQ, tree.SINV) && len(members(word.Parent)) > 0)
}

// sharedAuxiliaries returns "did" for each conjunct of "did Sue bake it and Tom eat it", and nothing for any other clause.
func sharedAuxiliaries(conjunct *tree.Node) []*tree.Node {
	if both := conjunct.Up(); both.Up().Is(tree.SQ, tree.SINV) && isMember(conjunct) && isBody(both) {
		return tree.Filter(both.Before(), (*tree.Node).IsVerb)
	}
	return nil
}

// sharedOpening returns what each conjunct of "didn't Sue bake it and Tom eat it" has from before the first.
func sharedOpening(conjunct *tree.Node) Predicate {
	p := Predicate{Auxiliaries: sharedAuxiliaries(conjunct)}
	if len(p.Auxiliaries) > 0 && conjunct.Parent.Previous().IsNegation() {
		p.Negation = conjunct.Parent.Previous()
	}
	return p
}

// mainVerb returns the child of a clause or verb phrase that is a verb and no auxiliary, or nil.
func mainVerb(phrase *tree.Node) *tree.Node {
	if verb := phrase.Find((*tree.Node).IsVerb); !isAuxiliary(verb) {
		return verb
	}
	return nil
}

// verbsOf returns "to", the auxiliaries and the main verb of a clause or verb phrase, following first conjuncts.
func verbsOf(phrase *tree.Node) []*tree.Node {
	var verbs []*tree.Node
	for ; phrase != nil; phrase = innerPhrase(phrase) {
		if to := phrase.Child(tree.TO); to != nil && phrase.Is(tree.VP, tree.S) {
			verbs = append(verbs, to)
		}
		if verb := phrase.Find((*tree.Node).IsVerb); verb != nil {
			verbs = append(verbs, verb)
		}
	}
	return verbs
}

// auxiliaryOf returns the auxiliary or "to" that a verb's phrase depends on, or nil.
func auxiliaryOf(verb *tree.Node) *tree.Node {
	for phrase := verb.Up(); phrase.Is(tree.VP); phrase = phrase.Parent {
		if isShared(phrase) && phrase.Trace.Number < phrase.Number {
			phrase = phrase.Site()
		}
		if above := ownVerb(phrase.Parent); isAuxiliary(above) || above.Is(tree.TO) {
			return above
		}
		if shared := sharedAuxiliaries(phrase.Parent); len(shared) > 0 {
			return shared[len(shared)-1]
		}
	}
	return nil
}

// hasPassiveGap reports whether a verb's object, its preposition's, or the subject of its clause is a noun phrase's trace.
func hasPassiveGap(verb *tree.Node) bool {
	isTrace := func(n *tree.Node) bool { return n.IsGap(tree.NPTrace) }
	return slices.ContainsFunc(verb.After(), func(n *tree.Node) bool {
		return isTrace(n) || n.Is(tree.PP) && n.HasGap(tree.NPTrace) ||
			n.Is(tree.S) && isTrace(subjectOf(n)) && !lexicon.RaisingVerbs.Has(lexicon.Lemma(verb.Word, verb.Label))
	})
}

// isPassive accepts "broken" in "was broken", "got broken" and "a vase broken by Jo", but not in "has broken".
func isPassive(verb *tree.Node) bool {
	if !verb.Is(tree.VBN, tree.VBD) || isAuxiliary(verb) || isBe(verb) {
		return false
	}
	auxiliary := auxiliaryOf(verb)
	if helper := lemma(auxiliary); auxiliary != nil && helper != "be" && helper != "get" || standsForHave(auxiliary, verb) {
		return false
	}
	switch base := lemma(verb); {
	case auxiliary == nil && verb.Is(tree.VBD):
		return slices.ContainsFunc(verb.After(), func(n *tree.Node) bool { return n.IsGap(tree.NPTrace) })
	case hasPassiveGap(verb):
		return true
	case lexicon.VerbsOfAppearing.Has(base) && verb.Parent.Child(tree.PP) == nil, auxiliary == nil && lexicon.FrameOf(base).Intransitive:
		return false
	}
	// A participle with a subject and an object of its own is a past tense in all but its tag.
	return auxiliary != nil || !verb.Next().Is(tree.NP) || !subjectOf(verb.Parent.Parent).Overt()
}

// standsForHave accepts the "ai" of "ain't got any" and "ain't seen it", but not that of "ain't allowed".
func standsForHave(auxiliary, verb *tree.Node) bool {
	return auxiliary.IsWord("ai") && verb.Is(tree.VBN, tree.VBD) && !hasPassiveGap(verb) &&
		(verb.IsWord("got", "been") || verb.Next().Is(tree.NP) && !hasAdverbialTag(verb.Next()))
}

// isImperative reports whether a clause is a command with "you" left unsaid.
func isImperative(n *tree.Node) bool {
	if subject := subjectOf(n); !n.Is(tree.S) || subject != nil && !subject.IsGap(tree.PRO, tree.NPTrace) {
		return false
	}
	verbs := verbsOf(n)
	if len(verbs) == 0 || n.Has(tree.IMP) {
		return len(verbs) > 0
	}
	clause := n
	for isMember(clause) && clause.Parent.Is(tree.S) {
		clause = clause.Parent
	}
	quoted := tree.Last(clause.Before(), tree.Labelled(tree.OpenQuote)) != nil
	if clause.Parent.Is(tree.SBAR, tree.PP) || clause.Parent.Is(tree.VP) && !quoted || clause.Has(tree.PRD) || clause.Previous().IsWord("than") {
		return false
	}
	return verbs[0].Is(tree.VB) || verbs[0].IsWord("do")
}

// commandsAnyone accepts "Nobody move", "Somebody call a doctor!" and "You be quiet", but not the slip in "Everybody like it".
func commandsAnyone(n, subject *tree.Node) bool {
	person := isJust(subject, "somebody", "someone", "nobody", "everybody", "everyone") || subject.FirstWord() == "no" && subject.HeadWord().IsWord("one")
	if !person && !isJust(subject, "you") || !n.Is(tree.S) {
		return false
	}
	verbs := verbsOf(n)
	switch {
	case len(verbs) == 0 || !verbs[0].Is(tree.VB, tree.VBP) || verbs[0].IsWord("are", "need", "dare"):
		return false
	case !person:
		return verbs[0].IsWord("be")
	case isJust(subject, "somebody", "someone") && !endsWith(n, "?") && !lexicon.VerbsOfState.Has(lemma(verbs[0])):
		return true
	}
	return verbs[0].Is(tree.VB) || endsWith(n, "!") || slices.ContainsFunc(n.Words(), func(w *tree.Node) bool { return w.IsWord("please") })
}

// formOf returns the kind of a clause that has no finite verb, and "" for any other.
func formOf(n *tree.Node) syntax.ClauseKind {
	verbs := verbsOf(n)
	switch {
	case len(verbs) == 0 && n.Child(tree.VP) == nil && !n.Silent() && (subjectOf(n) != nil || n.Is(tree.S) && n.Parent.Is(tree.VP, tree.S)):
		return syntax.SmallClause
	case len(verbs) == 0 || !n.Is(tree.S) || n.Has(tree.IMP) || isImperative(n):
		return ""
	case verbs[0].Is(tree.TO, tree.VB):
		return syntax.Infinitive
	case verbs[0].Is(tree.VBG, tree.VBN, tree.AUXG):
		return syntax.GerundOrParticiple
	}
	return ""
}

// isToInfinitive reports whether a clause's first verb follows "to".
func isToInfinitive(n *tree.Node) bool {
	verbs := verbsOf(coreOf(n))
	return len(verbs) > 0 && verbs[0].Is(tree.TO)
}
