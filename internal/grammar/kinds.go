package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A kindRule gives a kind to the clauses that it accepts.
type kindRule struct {
	kind    syntax.ClauseKind
	accepts func(clause *tree.Node) bool
}

// specialKinds are tried in order on the outermost node of each clause, before the general rules of kindOf.
// A new kind is a line here with its rule, a word in completes if it can be a complement, and a line in package glossary's table.
var specialKinds = []kindRule{
	{syntax.Exclamation, isExclamation},
	{syntax.Cleft, func(n *tree.Node) bool { return cleftFocusOf(n) != nil }},
	{syntax.Comparative, isComparative},
	{syntax.Purpose, isPurpose},
	{syntax.NounComplement, isNounComplement},
	{syntax.Adverbial, followsNoMatter},
}

// completes reports whether a clause is of a kind that can be a complement.
func completes(clause *tree.Node) bool {
	if clause.Silent() {
		return true
	}
	switch kindOf(clause) {
	case syntax.Complement, syntax.NounComplement, syntax.Question, syntax.Exclamation, syntax.FreeRelative,
		syntax.Infinitive, syntax.GerundOrParticiple, syntax.SmallClause:
		return true
	}
	return false
}

// kindOf names a clause by what it does, except that one with no finite verb and no
// subordinating word or wh-phrase is named by its form.
func kindOf(n *tree.Node) syntax.ClauseKind {
	switch {
	case isBody(n):
		return kindOf(n.Parent)
	case isMember(n) && n.Parent.Find((*tree.Node).IsCoordinator) == nil && n.Parent.Is(tree.SQ) && n.Is(tree.S):
		// The statement before a question tag.
		return syntax.Main
	}
	for _, rule := range specialKinds {
		if (rule.kind == syntax.Exclamation || !isMember(n)) && rule.accepts(n) {
			return rule.kind
		}
	}
	switch {
	case isWish(n):
		return syntax.Main
	case n.Is(tree.SQ, tree.SBARQ) && !hasAdverbialTag(n):
		return syntax.Question
	case isMember(n), n.Parent.Is(tree.UCP) && isIndependent(n.Parent):
		return syntax.Coordinate
	case n.Is(tree.SBAR):
		return subordinateKindOf(n)
	}
	core := coreOf(n)
	standsAlone := isIndependent(n) || n.Parent.Is(tree.PRN)
	if form := formOf(core); form != "" && !(standsAlone && subjectOf(core).Overt()) {
		return form
	}
	switch {
	case standsAlone:
		return syntax.Main
	case hasAdverbialTag(n), isDetached(n) && lexicon.FreeRelativeWords.Has(n.FirstWord()) && n.Trace == nil, n.Is(tree.SINV) && n.Trace == nil && ownVerb(n) != nil && !n.Has(tree.TPC):
		return syntax.Adverbial
	case isAside(n):
		return syntax.Main
	}
	return syntax.Complement
}

// isWish accepts "May you live long." and rejects "May I come in." and "May he come?".
func isWish(n *tree.Node) bool {
	return n.Is(tree.SQ) && isIndependent(n) && ownVerb(n).IsWord("may") && !isJust(subjectOf(n), "i", "we") && (endsWith(n, ".") || endsWith(n, "!")) && !endsWith(n, "?")
}

// isAside recognises a finite clause that is set off within a phrase, as in "the cause, he said, is unknown".
func isAside(n *tree.Node) bool {
	return n.Trace == nil && isSetOff(n) && !n.Parent.Is(tree.VP, tree.PP) && !isSubject(n) && !n.Has(tree.TPC, tree.SEZ)
}

func subordinateKindOf(n *tree.Node) syntax.ClauseKind {
	if isRelative(n) {
		return relativeKindOf(n)
	}
	if wh := whOf(n); wh.Overt() {
		return whKindOf(n, wh)
	}
	word, form := complementiserOf(n), formOf(coreOf(n))
	switch {
	case isToInfinitive(n) && (word == "" || word == "for"), form != "" && (word == "with" || followsWorth(n)):
		return cmp.Or(form, syntax.Infinitive)
	case (word == "whether" || word == "if") && isAsked(n) && !isUnrealCondition(n):
		return syntax.Question
	case hasAdverbialTag(n):
		return syntax.Adverbial
	case word == "whether" && !isDetached(n):
		return syntax.Question
	case word == "" && coreOf(n).Is(tree.SINV, tree.SQ), isResult(n), statesAim(n):
		return syntax.Adverbial
	case word == "" || word == "that":
		return syntax.Complement
	}
	return syntax.Adverbial
}

// whKindOf tells a question from an adverbial clause and from a free relative.
func whKindOf(n, wh *tree.Node) syntax.ClauseKind {
	word := wh.FirstWord()
	circumstance, ever := lexicon.CircumstanceWords.Has(word), lexicon.FreeRelativeWords.Has(word)
	nominal := n.Has(tree.NOM) || isPredicative(n)
	switch {
	case word == "that":
		return syntax.Complement
	case isAsked(n) && !ever:
		return syntax.Question
	case hasAdverbialTag(n), isDetached(n):
		return syntax.Adverbial
	case isToInfinitive(n), !coreOf(n).Overt() || coreOf(n) == n, isIndependent(n) && !circumstance && !ever,
		lexicon.AskingPronouns.Has(word) && !isPredicative(n), (word == "why" || word == "how") && (isSubject(n) || n.Parent.Is(tree.PP)):
		return syntax.Question
	case circumstance && !nominal && !n.Parent.Is(tree.PP) && !isSubject(n):
		return syntax.Adverbial
	case nominal, circumstance, ever, isJust(wh, "what"):
		return syntax.FreeRelative
	}
	return syntax.Question
}

// selectorOf returns the word that a clause may complete: the head of what stands before it, or of the predicate
// whose subject it is. It looks past one preposition, and past one hearer as in "told me when".
func selectorOf(n *tree.Node) *tree.Node {
	site := n.Site()
	if n.Trace.IsGap(tree.Extraposed) {
		site = site.Parent
	}
	if isSubject(site) {
		return predicateWordOf(site.Parent)
	}
	if site.Up().Is(tree.PP) {
		site = site.Parent
	}
	if !site.Up().Is(tree.VP, tree.ADJP, tree.NP, tree.SQ) {
		return nil
	}
	previous := tree.Last(site.Before(), func(c *tree.Node) bool { return c.Overt() && !c.Is(tree.RB, tree.ADVP, tree.PRT) })
	switch verb := mainVerb(site.Parent); {
	case isBe(verb) && (previous == verb || isSubject(previous)):
		// "The question is who left."
		return spokenSubject(site).HeadWord()
	case previous.Is(tree.NP, tree.PP) && verb != nil && verb.Next() == previous && lexicon.Tellers.Has(lemma(verb)):
		return verb
	}
	return previous.HeadWord()
}

// isAsked accepts the clause in "asked when he left", "no idea who" and "who won is unclear", but not in "told me the news when he left".
func isAsked(n *tree.Node) bool {
	selector := selectorOf(n)
	word := lemma(selector)
	switch {
	case n.Trace.IsGap(tree.Extraposed):
		// "It is easy when you try" asks nothing.
		return n.FirstWord() != "if" && n.FirstWord() != "when" || lexicon.TakesQuestion(word)
	case hasAdverbialTag(n):
		// One may well forget when one is tired, but hardly where or how one is.
		asks := lexicon.Askers.Has(word) || lexicon.TakesQuestion(word) && isJust(whOf(n), "where", "how", "why") && coreOf(n).Is(tree.S)
		return asks && !selector.IsNoun() && selector.Span.End == n.Span.Start
	case selector.IsNoun():
		return lexicon.QuestionNouns.Has(word)
	case isSubject(n) && selector.IsVerb():
		// "What she said shows courage" asks nothing.
		return word == "matter" || word == "depend" || isPassive(selector) && (lexicon.Askers.Has(word) || word == "decide")
	}
	return lexicon.TakesQuestion(word)
}

// isUnrealCondition accepts the clause in "I would have told you if I had known", but not in "I wondered if she had known"
// or "Would you tell me if it is open?".
func isUnrealCondition(n *tree.Node) bool {
	verbs := verbsOf(clauseAbove(n))
	return complementiserOf(n) == "if" && len(verbs) > 0 && verbs[0].IsWord("would", "'d") && verbs[0].Is(tree.MD) && isPast(coreOf(n)) &&
		!lexicon.Askers.Has(lemma(selectorOf(n))) && n.Trace == nil
}

// followsNoMatter accepts the clause in "no matter who calls, I am out", but not in "it is no matter who calls".
func followsNoMatter(n *tree.Node) bool {
	at := attachmentOf(n)
	if !n.Is(tree.SBAR) || at.Parent == nil || at.Span.Start != at.Parent.Span.Start+2 {
		return false
	}
	words := at.Parent.Words()
	return words[0].IsWord("no") && words[1].IsWord("matter") && !isPredicative(at.Parent) && !isSubject(at.Parent)
}

// isExclamation accepts "what a mess he made" and "How tall he is!", but not "how tall is he?" or "asked how tall he is".
func isExclamation(n *tree.Node) bool {
	opener, core := whOf(n), coreOf(n)
	if (!opener.Overt() || isJust(opener, "that")) && n.Parent.Is(tree.FRAG, tree.NP) && isIndependent(n.Parent) {
		// The tree has the what-phrase beside its clause.
		opener, n = n.Previous(), n.Parent
	} else if opener == nil && !n.Is(tree.SBAR) {
		opener = n.Find(func(c *tree.Node) bool { return c.Overt() && !c.Is(tree.INTJ, tree.CC) })
	}
	words := opener.Words()
	if len(words) == 0 || !words[0].IsWord("what", "how") || opener.IsClause() || isSubject(opener) && !endsWith(n, "!") {
		return false
	}
	switch {
	case standsInQuotes(opener):
		// `"What a mess!" said Jo` only reports one.
		return false
	case len(words) > 2 && words[0].IsWord("what") && words[1].IsWord("a", "an") && !slices.ContainsFunc(opener.All(), (*tree.Node).IsClause):
		return true
	case isToInfinitive(core) && isIndependent(n):
		// "How kind of you to come!", but not "How to cook!".
		return len(words) > 1 && endsWith(n, "!")
	case isToInfinitive(core) || isInverted(core) || isSubject(opener) || isJust(opener, "what"):
		return false
	case isIndependent(n):
		// "How pretty it looks." and "Oh, how we laughed." need no mark to exclaim. "How plants grow." may be a heading.
		exclaims := len(words) > 1 && words[1].Is(tree.JJ, tree.RB) || cmp.Or(opener.Previous(), n.Previous()).Is(tree.INTJ)
		return (endsWith(n, "!") || exclaims && endsWith(n, ".")) && subjectOf(core).Overt()
	}
	selector := selectorOf(n)
	if len(words) < 2 || selector == nil || words[0].IsWord("what") && !words[1].Is(tree.JJ, tree.RB) {
		return false
	}
	// Only the mark tells "You can't imagine how tired I am!" from a question.
	base := lemma(selector)
	return lexicon.Exclaimers.Has(base) || lexicon.Exclaimers.Has(selector.Lower) || base == "look" ||
		endsWith(n, "!") && lexicon.VerbsOfRealising.Has(base)
}

// isInverted reports whether a clause's subject follows its first verb.
func isInverted(clause *tree.Node) bool {
	subject, verbs := subjectOf(clause), verbsOf(clause)
	return subject != nil && len(verbs) > 0 && verbs[0].Number < subject.Number
}

// isComparative accepts the clause in "taller than he is", "as tall as he is" and "the more you eat", but not in "left as he came in".
func isComparative(n *tree.Node) bool {
	first := n.Words()
	if len(first) > 2 && n.Is(tree.SBAR) && lexicon.OpensProportion(first[0].Word, first[1].Label) {
		// In "I think the older boy left" the words are only the start of a subject.
		return whOf(n).Overt() || hasAdverbialTag(n) || n.Parent.IsClause()
	}
	host := n
	if n.Parent.Is(tree.PP) && !whOf(n).Overt() && formOf(coreOf(n)) == "" {
		host = n.Parent
	} else if !n.Is(tree.SBAR) {
		return false
	}
	switch host.FirstWord() {
	case "than":
		return !isJust(host.Previous(), "rather", "other")
	case "as":
		return len(markersOf(n)) < 2 && !isToInfinitive(n) && followsDegree(host)
	}
	return false
}

// followsDegree reports whether the phrase that an as-clause goes with has "as", "so" or "same".
// "As soon as", "as long as" and the "so" of "So, as it is late, …" compare nothing.
func followsDegree(n *tree.Node) bool {
	site := n.Site()
	before := site.Before()
	if site.Parent.Is(tree.VP) || site.Parent.IsClause() {
		before = []*tree.Node{site.Previous()}
	}
	var words []*tree.Node
	for _, sister := range before {
		words = append(words, sister.Words()...)
	}
	degree := tree.Last(words, func(w *tree.Node) bool { return w.IsWord("as", "so", "same") && !w.Parent.Is(tree.PP, tree.SBAR) })
	return degree != nil && degree.Parent != site.Above((*tree.Node).IsClause) && !opensWithIdiom(site)
}

// opensWithIdiom reports whether an as-clause ends an adverbial "as soon as" or "as long as", or the "as far as" of
// "as far as I know", which has no silent wh-word.
func opensWithIdiom(n *tree.Node) bool {
	degree := n.Previous().HeadWord()
	return n.Parent.Is(tree.ADVP) && (degree.IsWord("soon", "long") || degree.IsWord("far") && whOf(n) == nil && !isToInfinitive(n))
}

// isPurpose accepts the infinitive in "left early to catch the train" and "was started to help", but not in "tried to help" or "was told to help".
func isPurpose(n *tree.Node) bool {
	word := complementiserOf(n)
	switch {
	case !isToInfinitive(n) || whOf(n).Overt() || word == "whether" || isSubject(n) || n.Trace != nil && !n.Has(tree.Purpose), followsToughNoun(n), isDetached(n) && isComment(n), isOutcome(n):
		return false
	case modifiesNoun(n) && n.Trace == nil:
		// Some trees make a noun of the "order" in "in order to".
		return isJust(n.Previous(), "order") && n.Parent.Previous().IsWord("in")
	case word == "in" && n.Find(func(c *tree.Node) bool { return c.IsWord("order") }) != nil, word == "so", n.Has(tree.Purpose) && !followsControlVerb(n):
		return true
	case word == "as":
		before := n.Previous().Words()
		return len(before) > 0 && before[len(before)-1].IsWord("so")
	case len(verbsOf(coreOf(n))) == 1, n.Has(tree.PRD, tree.NOM) || hasAdverbialTag(n) || word == "" && subjectOf(coreOf(n)).Overt():
		return false
	case n.Parent.IsClause():
		return isDetached(n) && !n.Parent.Is(tree.SBAR) && n.Parent.Find(isVerbal) != nil
	}
	verb := mainVerb(n.Parent)
	return n.Parent.Is(tree.VP) && verb != nil && verb.Place < n.Place && !takesInfinitive(verb, n)
}

// isOutcome accepts the infinitives of "came to believe it" and "grew to love it". It rejects that of "came to see it".
func isOutcome(n *tree.Node) bool {
	verb, verbs := n.Previous(), verbsOf(n)
	return verb.IsVerb() && (lemma(verb) == "come" || lemma(verb) == "grow") && len(verbs) == 2 && lexicon.VerbsOfAttitude.Has(lemma(verbs[1]))
}

// followsControlVerb accepts the infinitives of "arranged to meet" and "urged all who swim to join", which are complements
// however they are tagged. It rejects that of "invited her to please my aunt", where the one who invites is to please.
func followsControlVerb(n *tree.Node) bool {
	verb, controllers := n.Previous(), lexicon.SubjectControlVerbs
	if object := verb; object.Is(tree.NP) && subjectOf(n).Binder() == object {
		verb, controllers = object.Previous(), lexicon.ObjectControlVerbs
	}
	return verb.IsVerb() && !isSetOff(n) && controllers.Has(lemma(verb)) && !isPassive(verb)
}

// takesInfinitive reports whether an infinitive after a verb may be its complement.
func takesInfinitive(verb, infinitive *tree.Node) bool {
	base := lemma(verb)
	between := verb.Parent.Children[verb.Place+1 : infinitive.Place]
	switch {
	case lexicon.LinkingVerbs.Has(base), isJust(spokenSubject(verb), "it") && !isPassive(verb), isSubjectOfPassive(verb, infinitive), slices.ContainsFunc(between, tree.Labelled(tree.ADJP)):
		return true
	case isPassive(verb), slices.ContainsFunc(between, tree.Labelled(tree.NP)):
		return lexicon.ObjectControlVerbs.Has(base) || lexicon.ECMVerbs.Has(base) || base == "promise" ||
			lexicon.ControlAdjectives.Has(verb.Lower) || lexicon.RaisingAdjectives.Has(verb.Lower)
	case subjectOf(infinitive).IsGap(tree.NPTrace), verb.IsWord("going", "gon") && len(between) == 0:
		return true
	}
	return !lexicon.VerbsBeforeAPurpose.Has(base) && (lexicon.FrameOf(base).Infinitive || !lexicon.FrameOf(base).Intransitive)
}

// isNounComplement accepts the clause in "the claim that he cheated", but not in "the claim that he made".
func isNounComplement(n *tree.Node) bool {
	word := complementiserOf(n)
	if wh := whOf(n); !n.Is(tree.SBAR) || word != "" && word != "that" || wh != nil || isToInfinitive(n) || hasAdverbialTag(n) {
		return false
	}
	if modifiesNoun(n) {
		return !isRelative(n) && !isResult(n)
	}
	return strandedNounOf(n) != nil
}

// strandedNounOf returns the noun phrase whose complement a that-clause is, where the tree has the clause
// in the verb phrase and no trace: "a rumour spread that he had fled", "denied the claim that he had fled".
func strandedNounOf(n *tree.Node) *tree.Node {
	verb, noun := mainVerb(n.Parent), n.Previous()
	if verb == nil || n.Trace != nil || isJust(spokenSubject(n), "it") || lexicon.LinkingVerbs.Has(lemma(verb)) {
		return nil
	}
	if !noun.Is(tree.NP) && lexicon.VerbsOfSpreading.Has(lemma(verb)) {
		noun = spokenSubject(n)
	}
	if !noun.Is(tree.NP) || !lexicon.ClauseNouns.Has(headLemma(noun)) {
		return nil
	}
	return noun
}
