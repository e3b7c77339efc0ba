package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyPartedComplement gives back to the subject the end of "An attempt was made to save them", "No solution exists to
// this problem", "The time has come to act" and "As many came as left". It leaves that of "The plan was changed to save time".
func tidyPartedComplement(n *syntax.Node) {
	at, phrase := slices.IndexFunc(n.Children, isSubject), verbPhraseOf(n)
	if at < 0 || phrase == nil || !isUnmodified(n.Children[at]) {
		return
	}
	subject, main := n.Children[at], lowestVerbPhrase(phrase)
	verb, dependent := main.Children[0], slices.IndexFunc(main.Children[1:], isNoCircumstance)+1
	if dependent == 0 || !verb.IsLeaf() {
		return
	}
	last, noun, base := main.Children[dependent], lemma(lastWord(subject)), lemma(verb)
	switch {
	case english.Occasions.Has(noun) && (base == "come" || base == "arrive") && (isInfinitive(last) || opensClauseWith(last, "when")),
		onlyPresents(base, verb, phrase) && completes(last, noun, base),
		hasWord(subject, "enough", "sufficient") && isInfinitive(last) && !takesInfinitive(base),
		hasWord(subject, "as", "same") && opensClauseWith(last, "as") && len(last.Children) == 2 && !slices.ContainsFunc(lastChild(last).Children, isSubject):
	default:
		return
	}
	markParted(subject, last)
}

// tidyUnderWay does the same for the infinitive of "Plans are under way to rebuild it". It leaves that of "We are under way to meet them".
func tidyUnderWay(n *syntax.Node) {
	at, phrase := slices.IndexFunc(n.Children, isSubject), verbPhraseOf(n)
	if at < 0 || phrase == nil || isPronoun(n.Children[at]) || !isUnmodified(n.Children[at]) {
		return
	}
	main := lowestVerbPhrase(phrase)
	state := slices.IndexFunc(main.Children, isPredicate)
	if state < 0 || !isUnderWay(main.Children[state]) {
		return
	}
	// The parser may have hung the infinitive from "way".
	holder := main
	for last := lastChild(holder); !last.IsLeaf() && !isInfinitive(last) && (holder != main || isPredicate(last)); last = lastChild(holder) {
		holder = last
	}
	end := lastChild(holder)
	if !isInfinitive(end) || len(holder.Children) < 2 {
		return
	}
	if holder.Children = holder.Children[:len(holder.Children)-1]; isDoubled(holder) {
		holder.Children = holder.Children[0].Children
	}
	if len(end.Children) == 1 && isS(end.Children[0]) {
		end = end.Children[0]
	}
	main.Children = append(main.Children, end)
	markParted(n.Children[at], end)
}

func isUnderWay(predicate *syntax.Node) bool {
	opening := tree.Fold(firstWord(predicate).Word)
	return opening == "underway" || opening == "afoot" ||
		opening == "under" && len(predicate.Children) > 1 && tree.Fold(firstWord(predicate.Children[1]).Word) == "way"
}

// tidyPartedDegree does the same for the infinitives of "is old enough now to vote" and "was too tired then to eat".
// It leaves that of "is old enough, I think".
func tidyPartedDegree(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 4 {
		return
	}
	graded, rest := n.Children[1], n.Children[2:]
	at := slices.IndexFunc(rest, isNoCircumstance)
	if at > 0 && isInfinitive(rest[at]) && isUnmodified(graded) && hasWord(graded, "enough", "too") &&
		tree.Fold(lastWord(graded).Word) != "too" && !isPunctuation(rest[at-1]) {
		markParted(graded, rest[at])
	}
}

// tidyPartedMessage gives the participle of "got a letter today saying so" to the letter, since it is not the reader who says so.
// It leaves "got a letter, saying nothing", "read a letter today wearing gloves" and "sent a letter today saying so".
func tidyPartedMessage(n *syntax.Node) {
	last := len(n.Children) - 1
	if !isVerbPhrase(n) || last < 2 || !english.VerbsOfReceiving.Has(lemma(n.Children[0])) {
		return
	}
	participle := n.Children[last]
	if isLoneGerund(participle) {
		participle = participle.Children[0]
	}
	if verb := firstWord(participle); !isVerbPhrase(participle) || verb.Label != string(tree.VBG) || !english.VerbsOfConveying.Has(lemma(verb)) {
		return
	}
	at := slices.IndexFunc(n.Children[:last], func(c *syntax.Node) bool {
		return c.Label == string(tree.NP) && isUnmodified(c) && english.Messages.Has(lemma(lastWord(c)))
	})
	if at < 1 || slices.ContainsFunc(n.Children[at+1:last], func(c *syntax.Node) bool { return isPunctuation(c) || c.IsClause() }) {
		return
	}
	message := n.Children[at]
	markParted(message, participle)
	if n.Children[last] = participle; at == last-1 {
		message.Children, n.Children = append(message.Children, participle), n.Children[:last]
	}
}

// markParted shows as a treebank does that a phrase has lost a part: it is bracketed twice, and the part is no adverbial.
func markParted(phrase, part *syntax.Node) {
	phrase.Children = []*syntax.Node{asPhrase(tree.Label(phrase.Label), phrase.Children)}
	part.Functions = nil
}

// isUnmodified accepts "a new attempt", and rejects "an attempt at rescue".
func isUnmodified(phrase *syntax.Node) bool {
	if isDoubled(phrase) {
		phrase = phrase.Children[0]
	}
	return len(phrase.Children) > 0 && lastChild(phrase).IsLeaf()
}

// isNoCircumstance rejects a mark, an adverb, a particle, an agent and a phrase that says when or where.
func isNoCircumstance(n *syntax.Node) bool {
	switch tree.Label(n.Label) {
	case tree.ADVP, tree.RB, tree.PRT:
		return false
	case tree.NP, tree.PP:
		return !n.Has(string(tree.TMP)) && !n.Has(string(tree.LOC)) && !lastChild(n).Has(string(tree.LGS))
	}
	return !isPunctuation(n)
}

// onlyPresents accepts the verbs of "a need exists" and "an attempt was made", and rejects that of "an attempt has made".
func onlyPresents(base string, verb, predicate *syntax.Node) bool {
	passive := false
	for ; isVerbPhrase(lastChild(predicate)); predicate = lastChild(predicate) {
		passive = verb.Label == string(tree.VBN) && lemma(predicate.Children[0]) == "be"
	}
	return english.VerbsOfSpreading.Has(base) || passive && english.VerbsOfEffecting.Has(base)
}

// completes reports whether a phrase is one that a noun takes, and that the verb before it does not.
func completes(phrase *syntax.Node, noun, verb string) bool {
	opener := tree.Fold(firstWord(phrase).Word)
	switch {
	case isInfinitive(phrase):
		return english.InfinitiveNouns.Has(noun) && (verb != "remain" || opener != "to")
	case phrase.Label == string(tree.PP):
		// "Of" and "in" go with too many nouns to tell, and "come" with too many prepositions.
		return opener != "of" && opener != "in" && verb != "come" &&
			english.NounSelects(noun, opener) && !english.VerbSelects(verb, opener) && !phrase.Has(string(tree.DTV)) && !phrase.Has(string(tree.DIR))
	}
	return english.QuestionNouns.Has(noun) && opensClauseWith(phrase, "whether", "how", "what", "who", "why")
}

// takesInfinitive accepts the verbs of "Enough people tried to help" and "Enough money was needed to start".
func takesInfinitive(base string) bool {
	return english.RaisingVerbs.Has(base) && base != "come" || english.SubjectControlVerbs.Has(base) || english.ObjectControlVerbs.Has(base) || english.ECMVerbs.Has(base)
}

// isInfinitive accepts "to go" and "for us to go".
func isInfinitive(n *syntax.Node) bool {
	if opensClauseWith(n, "for") {
		phrase := verbPhraseOf(lastChild(n))
		return phrase != nil && firstWord(phrase).Label == string(tree.TO)
	}
	return n.IsClause() && firstWord(n).Label == string(tree.TO)
}
