package grammar

import (
	"cmp"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// readComplements gives roles to those of a main verb's phrases that have none yet.
func (r *Record) readComplements(verb *tree.Node, phrases []*tree.Node) {
	rest := tree.Filter(phrases, func(n *tree.Node) bool { return r.Role(n) == "" && !isVerbal(n) })
	if object := tree.First(phrases, func(n *tree.Node) bool { return n.Has(tree.OBJ) }); object != nil {
		r.readAround(verb, object, rest)
		return
	}
	predicate := linkedPredicate(verb, rest)
	var objects []*tree.Node
	for _, n := range rest {
		role := roleAfterVerb(verb, n)
		switch {
		case n == predicate && n.Is(tree.NP) && isThere(spokenSubject(n)):
			role = Associate
		case n == predicate:
			role = SubjectPredicate
		case predicate != nil && (role == DirectObject || role == SubjectPredicate && n.Is(tree.PP)):
			role = Adverbial
		case role == DirectObject && (!isAnotherObject(verb, n, objects) || r.Role(n.Previous()) == SubjectPredicate && isMeasure(n)):
			role = Adverbial
		case role == DirectObject:
			objects = append(objects, n)
		case role == SubjectPredicate && (len(objects) > 0 || precedesItsObject(verb, n)):
			role = ObjectPredicate
		case role == Complement && len(objects) == 1 && isToldThat(verb, objects[0], n):
			r.facts[objects[0].Number].role = IndirectObject
		}
		r.facts[n.Number].role = role
	}
	switch {
	case len(objects) == 1 && !objects[0].IsGap(tree.NPTrace) && isThere(spokenSubject(verb)):
		r.facts[objects[0].Number].role = Associate
	case len(objects) == 1 && !objects[0].IsGap(tree.NPTrace) && isPassive(verb) && lexicon.NamingVerbs.Has(lemma(verb)):
		r.facts[objects[0].Number].role = SubjectPredicate
	case len(objects) > 0 && objects[0].Has(tree.DTV):
		r.facts[objects[0].Number].role = IndirectObject
	case len(objects) < 2:
	case describesObject(verb, objects[0], objects[1]):
		r.facts[objects[1].Number].role = ObjectPredicate
	case !objects[1].IsClause() && areParted(objects[0], objects[1]):
		r.facts[objects[1].Number].role = Adverbial
	default:
		r.facts[objects[0].Number].role = IndirectObject
	}
}

// readAround gives roles to the sisters of a phrase that is tagged as the direct object.
func (r *Record) readAround(verb, object *tree.Node, phrases []*tree.Node) {
	for _, n := range phrases {
		switch role := roleAfterVerb(verb, n); {
		case n == object:
			r.facts[n.Number].role = DirectObject
		case role != DirectObject && role != SubjectPredicate:
			r.facts[n.Number].role = role
		case n.Place < object.Place:
			r.facts[n.Number].role = IndirectObject
		default:
			r.facts[n.Number].role = ObjectPredicate
		}
	}
}

// linkedPredicate returns the likeliest predicate among the phrases after a linking verb, or nil.
func linkedPredicate(verb *tree.Node, after []*tree.Node) *tree.Node {
	base := lemma(verb)
	if !lexicon.LinkingVerbs.Has(base) {
		if first := tree.First(after, tree.Labelled(tree.NP, tree.ADJP, tree.PP, tree.ADVP)); first.Has(tree.PRD) && roleAfterVerb(verb, first) == SubjectPredicate && !precedesItsObject(verb, first) ||
			lexicon.SenseVerbs.Has(base) && first.Is(tree.PP) && first.HeadWord().IsWord("like") {
			return first
		}
		return nil
	}
	free := tree.Filter(after, func(n *tree.Node) bool { return !hasAdverbialTag(n) && !isArranged(verb, n) && !onlyComments(n) })
	untimed := tree.Filter(free, func(n *tree.Node) bool { return !isTime(n) })
	candidates := []*tree.Node{
		tree.First(after, func(n *tree.Node) bool { return n.Has(tree.PRD) }),
		tree.First(untimed, tree.Labelled(tree.NP, tree.ADJP, tree.UCP, tree.FRAG)),
	}
	if base == "be" {
		candidates = append(candidates,
			tree.First(free, func(n *tree.Node) bool {
				return n.Is(tree.PP) || n.IsClause() && completes(n) && !subjectOf(n).IsGap(tree.NPTrace)
			}),
			tree.Last(free, func(n *tree.Node) bool { return n.Is(tree.ADVP) && !n.Silent() }),
			tree.Last(free, tree.Labelled(tree.ADVP, tree.NP)))
	}
	return cmp.Or(candidates...)
}

// onlyComments accepts the adverb of "He is indeed" and "Are you really?", and rejects that of "He is here".
func onlyComments(n *tree.Node) bool {
	return n.Is(tree.ADVP) && len(n.Words()) == 1 && (lexicon.EllipsisAdverbs.Has(n.FirstWord()) || isJust(n, "though", "again", "anyway"))
}

// roleAfterVerb returns the role that a phrase would have if it were the only one after the verb.
func roleAfterVerb(verb, n *tree.Node) Role {
	switch {
	case n.Is(tree.PRT, tree.RP), isJust(n, "away") && !n.Has(tree.ADV) && verb.Parent.Child(tree.NP) != nil:
		// "Threw it away" is a phrasal verb, though "ran away" is not.
		return Particle
	case n.Has(tree.TTL) && !n.Has(tree.PRD) && !hasAdverbialTag(n),
		standsForClause(verb, n), isPossession(verb, n), isQuotedPhrase(n), isVisitedPlace(verb, n), isAllotted(verb, n), isTimeAsObject(verb, n):
		return DirectObject
	case isGloss(verb, n):
		return Parenthetical
	case meansToo(verb, n):
		return Adverbial
	case completesLinker(verb, n), isArranged(verb, n):
		return Complement
	case n.Has(tree.PRD), asksAfterPredicate(verb, n):
		return SubjectPredicate
	case n.IsGap(tree.Elided) && !n.Is(tree.NP, tree.PP, tree.ADVP, tree.ADJP):
		return Complement
	case isAgent(verb, n):
		return Agent
	case n.Is(tree.PP, tree.ADVP) && isOblique(verb, n):
		return Oblique
	case n.Overt() && isSubjectOfPassive(verb, n) && completes(n):
		return Postposed
	case n.Is(tree.SBAR) && hasAdverbialTag(n) && n.Overt() && kindOf(n) == syntax.Question:
		// The tag is that of its wh-word.
		return Complement
	case isCheckedDeed(verb, n), n.Has(tree.Purpose) && isToInfinitive(n) && !isPurpose(n) && (followsControlVerb(n) || isOutcome(n)):
		return Complement
	case hasAdverbialTag(n), isTime(n), isDuration(verb, n), isDistance(verb, n), isPlacing(verb, n),
		isCircumstanceGap(verb, n), asksCircumstance(verb, n):
		return Adverbial
	case isAddress(n) && !lexicon.SayingVerbs.Has(lemma(verb)):
		return Vocative
	case n.Is(tree.ADJP, tree.JJ), n.Is(tree.UCP) && n.Children[0].Is(tree.ADJP, tree.JJ) && lexicon.AdjectiveLinkers.Has(lemma(verb)), isAge(verb, n), namesOutcome(verb, n):
		return SubjectPredicate
	case n.IsClause():
		return roleOfClause(verb, n)
	case n.Is(tree.NP, tree.UCP, tree.WHNP, tree.FRAG), n.IsEmpty():
		return DirectObject
	}
	return Adverbial
}

// isGloss accepts the last phrase of "fell sharply (p < .05)". It rejects that of "The answer is (b)".
func isGloss(verb, n *tree.Node) bool {
	if !n.Is(tree.NP) || !n.Overt() || n.Has(tree.PRD) || n.Place <= verb.Place+1 {
		return false
	}
	opens := func(m *tree.Node) bool { return m.IsWord("(", "-lrb-") }
	if before := n.Parent.Children[n.Place-1]; opens(before) {
		return n.Place > verb.Place+2 && (n.Next() == nil || n.Parent.Children[n.Place+1].Is(tree.CloseBracket))
	}
	words := n.Words()
	closer := tree.First(words, tree.Labelled(tree.CloseBracket))
	return opens(words[0]) && (closer == nil || closer == words[len(words)-1])
}

// standsForClause accepts the last word of "I think so", "she told me so" and "we did so", which treebanks tag as
// a predicate. It rejects that of "it seems so" and "I found it so".
func standsForClause(verb, n *tree.Node) bool {
	base := lemma(verb)
	if !isJust(n, "so") || lexicon.LinkingVerbs.Has(base) {
		return false
	}
	return lexicon.TellingVerbs.Has(base) || n.Previous() == verb && (base == "do" || lexicon.ClauseTakers.Has(base) || lexicon.SayingVerbs.Has(base))
}

// meansToo accepts the gap of "so" in "So do I", "So will I" and "so shall you reap", which treebanks tag as a predicate.
// It rejects that of "So it seems" and "So am I".
func meansToo(verb, n *tree.Node) bool {
	if !n.Silent() || !isJust(n.Binder(), "so") || !verb.IsVerb() {
		return false
	}
	takesPredicate := lexicon.MayLinkAdjective(lemma(verb)) || isPassive(verb)
	return !takesPredicate && isInverted(clauseAbove(verb))
}

// completesLinker accepts the small clause of "fell asleep" and "lay awake", even if it is tagged as an adverbial.
// It rejects that of "came uninvited", "sat alone" and "stood, silent".
func completesLinker(verb, n *tree.Node) bool {
	if !n.Is(tree.S) || n.Place != verb.Place+1 {
		return false
	}
	base, adjective := lemma(verb), n.Child(tree.ADJP)
	return adjective != nil && adjective.Span == n.Span && !adjective.HeadWord().IsWord("alone") &&
		lexicon.AdjectiveLinkers.Has(base) && !lexicon.VerbsOfAppearing.Has(base)
}

// isCheckedDeed accepts the participle of "kept us waiting" and "stopped him winning", even if it is tagged as an adverbial.
// It rejects that of "stopped the car, laughing".
func isCheckedDeed(verb, n *tree.Node) bool {
	object := n.Previous()
	return n.Is(tree.S) && n.Overt() && lexicon.VerbsOfChecking.Has(lemma(verb)) && object.Is(tree.NP) && object.Previous() == verb && !isSetOff(n) &&
		!hasAdverbialTag(object) && !subjectOf(n).Overt() && !isSubject(subjectOf(n).Binder()) && n.Words()[0].Is(tree.VBG)
}

// isAddress recognises the name at the end of "sit down, Jo".
func isAddress(n *tree.Node) bool {
	return isName(n) && !n.HeadWord().Is(tree.PRP) && n.Next() == nil && n.Place > 0 && n.Parent.Children[n.Place-1].Is(tree.Comma)
}

// isAgent accepts "by Jo" after a passive, but not "by Monday" or "by cheating".
func isAgent(verb, n *tree.Node) bool {
	if !n.Is(tree.PP) || !n.HeadWord().IsWord("by") {
		return false
	}
	object := n.Child(tree.NP)
	return n.Has(tree.LGS) || n.Tagged(tree.LGS) != nil || isPassive(verb) && object != nil && !hasAdverbialTag(n) && !isTime(object)
}

// isOblique accepts the phrase in "rely on us" and "put it there", but not in "read it in the kitchen".
func isOblique(verb, n *tree.Node) bool {
	base, word := lemma(verb), referent(n).HeadWord().Lower
	switch {
	case n.Has(tree.CLR, tree.DTV, tree.PUT, tree.DIR), n.HasGap(tree.NPTrace):
		return true
	case n.Has(tree.TMP, tree.MNR, tree.Purpose, tree.ADV, tree.EXT) || isSetOff(n) || isTime(n.Child(tree.NP)):
		return false
	case lexicon.PlacingVerbs.Has(base):
		// Only the first place is required.
		return !n.Previous().Is(tree.PP) && (n.Silent() || meaningOf(n) == Place || meaningOf(n) == Direction)
	}
	if word == "to" && lexicon.GivingVerbs.Has(base) && verb.Parent.Child(tree.NP) != nil && !n.Has(tree.LOC) {
		return true
	}
	return n.Is(tree.PP) && lexicon.VerbSelects(base, word) && (!n.Has(tree.LOC) || n.Previous() == verb)
}

func roleOfClause(verb, n *tree.Node) Role {
	if n.Silent() {
		return Complement
	}
	kind, previous := kindOf(n), n.Previous()
	switch {
	case kind == syntax.FreeRelative:
		return DirectObject
	case kind == syntax.Cleft, kind == syntax.NounComplement, kind == syntax.RestrictiveRelative,
		completes(n) && previous.Is(tree.ADJP, tree.NP) && isBe(verb) && isJust(spokenSubject(n), "it"):
		return Postposed
	case !completes(n), isSetOff(n) && (kind == syntax.GerundOrParticiple || kind == syntax.SmallClause) && !n.Has(tree.SEZ),
		kind == syntax.Infinitive && previous.Is(tree.ADVP) && previous.FirstWord() == "too":
		return Adverbial
	case kind == syntax.GerundOrParticiple && !subjectOf(coreOf(n)).Overt() && !subjectOf(coreOf(n)).IsGap(tree.Trace):
		// "Enjoyed singing" and "kept us waiting", but not "left the room singing", "wasted time arguing" or "sat reading".
		base, ofSubject := lemma(verb), isSubject(subjectOf(coreOf(n)).Binder())
		afterObject := previous.Is(tree.NP, tree.PP) || isNominalTrace(tree.Last(n.Before(), isContent))
		if afterObject && (!n.Has(tree.CLR) || ofSubject) || lexicon.IntransitiveVerbs.Has(base) && !lexicon.RaisingVerbs.Has(base) && !meansBear(verb) {
			return Adverbial
		}
	}
	return Complement
}
