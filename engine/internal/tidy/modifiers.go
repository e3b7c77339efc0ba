package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyLastModifier parts a noun's stacked modifiers, and makes the "that" of its relative clause a wh-word, which has a gap.
func tidyLastModifier(n *syntax.Node) {
	if n.Label != string(tree.NP) || len(n.Children) < 2 {
		return
	}
	switch last := lastChild(n); {
	case isStacked(last):
		n.Children = append(n.Children[:len(n.Children)-1], last.Children...)
	case opensWithThat(last) && isRelativeWithThat(tree.New(n).Root):
		makeWh(last, tree.WHNP)
	}
}

// tidyLooseComplement puts into the object the clause of "bought the same book as I read" and "haven't a clue where she is".
// It leaves those of "wore the same coat as it was cold" and "had an idea when I woke".
func tidyLooseComplement(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) != 3 || objectOf(n) == nil || n.Children[2].Label != string(tree.SBAR) || !isUnmodified(n.Children[1]) {
		return
	}
	object, clause := n.Children[1], n.Children[2]
	noun := lemma(lastWord(object))
	isAlike := opensClauseWith(clause, "as") && len(clause.Functions) == 0 && hasWord(object, "same", "such") && mayLackObject(lastWord(clause))
	isUnknown := isWh(clause.Children[0]) && (noun == "clue" || english.QuestionNouns.Has(noun) && hasWord(object, "no", "any"))
	if isAlike || isUnknown && english.VerbsOfHaving.Has(lemma(n.Children[0])) {
		clause.Functions, n.Children = nil, []*syntax.Node{n.Children[0], asPhrase(tree.NP, n.Children[1:])}
	}
}

// mayLackObject accepts "read" and "did" as the last word of a clause, and rejects "raining" and "cold".
func mayLackObject(word *syntax.Node) bool {
	return tree.Label(word.Label).IsVerb() && !english.WeatherVerbs.Has(lemma(word)) && !english.IntransitiveVerbs.Has(lemma(word))
}

// tidyCleft makes a wh-word of the "that" of "It was to Jo that we spoke", on which the treebank wavers.
func tidyCleft(n *syntax.Node) {
	if !n.Has(string(tree.CLF)) {
		return
	}
	for phrase := n; phrase != nil; phrase = verbPhraseOf(phrase) {
		if at := slices.IndexFunc(phrase.Children, opensWithThat); at > 0 {
			if focus := tree.Label(phrase.Children[at-1].Label); focus == tree.PP || focus == tree.ADVP {
				makeWh(phrase.Children[at], tree.WHADVP)
			}
		}
	}
}

func opensWithThat(n *syntax.Node) bool {
	return n.Label == string(tree.SBAR) && n.Children[0].Label == string(tree.IN) && tree.Fold(n.Children[0].Word) == "that"
}

// makeWh puts the first word of a clause in a wh-phrase.
func makeWh(clause *syntax.Node, label tree.Label) {
	clause.Children[0].Label = string(tree.WDT)
	clause.Children[0] = asPhrase(label, clause.Children[:1])
}

// isStacked accepts one phrase made of "of physics" and "with long hair", but not of "from Rome" and "to Paris".
func isStacked(n *syntax.Node) bool {
	return n.Label == string(tree.PP) && len(n.Children) > 1 &&
		!slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.Label != string(tree.PP) }) && tree.Fold(firstWord(n).Word) == "of"
}

// isRelativeWithThat accepts "the song that she sang", whose noun can have no content and whose verb may lack an object.
// It rejects "the news that she sang" and "such a noise that she left".
func isRelativeWithThat(phrase *tree.Node) bool {
	clause, words := phrase.Children[len(phrase.Children)-1], phrase.Words()
	noun, verb := clause.Previous().HeadWord(), words[len(words)-1]
	return len(phrase.Children) == 2 && noun.Is(tree.NN, tree.NNS) && noun.Span.End == clause.Span.Start &&
		!english.ClauseNouns.Has(tree.Fold(english.Lemma(noun.Word, noun.Label))) && verb.IsVerb() && verb.Above((*tree.Node).IsClause).Parent == clause &&
		!slices.ContainsFunc(words, func(w *tree.Node) bool { return w.IsWord("so", "such") })
}

// tidyReducedRelative makes a participle of "walked" in "the dog walked in the park barked", since a past tense modifies no noun.
func tidyReducedRelative(n *syntax.Node) {
	if n.Label != string(tree.NP) || len(n.Children) != 2 || n.Children[0].Label != string(tree.NP) || !isVerbPhrase(n.Children[1]) {
		return
	}
	if verb := n.Children[1].Children[0]; verb.Label == string(tree.VBD) && english.MayBeParticiple(verb.Word) {
		verb.Label = string(tree.VBN)
	}
}

// tidyPlaceToBe makes one noun phrase of "somewhere to stay" after "need", "have" or "be", where the place was read as an adverbial.
// It leaves "went somewhere to rest".
func tidyPlaceToBe(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 2 || !isAdverb(n.Children[1]) || !english.IndefinitePlaces.Has(tree.Fold(firstWord(n.Children[1]).Word)) {
		return
	}
	parts, end := n.Children[1].Children, 2
	if len(parts) == 1 && len(n.Children) > 2 {
		parts, end = n.Children[1:3], 3
	}
	if len(parts) != 2 || parts[1].Label != string(tree.SBAR) || firstWord(parts[1]).Label != string(tree.TO) ||
		!slices.Contains([]string{"be", "have", "need", "want", "find", "get"}, lemma(n.Children[0])) {
		return
	}
	place := asPhrase(tree.NP, []*syntax.Node{asPhrase(tree.NP, parts[0].Words()), parts[1]})
	if isPredicate(n.Children[1]) {
		place.Functions = []string{string(tree.PRD)}
	}
	n.Children = slices.Replace(n.Children, 1, end, place)
}

// tidyComparedPhrases parts "among girls" from "than among boys" after "was stronger", since "than" goes with the comparative.
// It leaves "more among girls than among boys", which has its own.
func tidyComparedPhrases(n *syntax.Node) {
	if !isVerbPhrase(n) {
		return
	}
	at := slices.IndexFunc(n.Children, func(c *syntax.Node) bool {
		return c.Label == string(tree.PP) && len(c.Children) == 2 && c.Children[0].Label == c.Label && tree.Fold(firstWord(c.Children[1]).Word) == "than" &&
			firstWord(c).Label == string(tree.IN)
	})
	if at > 0 && !isPredicate(n.Children[at]) {
		both := n.Children[at]
		both.Children[0].Functions = both.Functions
		n.Children = slices.Replace(n.Children, at, at+1, both.Children...)
	}
}

// tidyAdjectivesPhrase puts "for his maps" with the adjective of "became famous for his maps". It leaves "was famous for years".
func tidyAdjectivesPhrase(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return c.Label == string(tree.ADJP) && isPredicate(c) })
	if at < 0 || at+1 == len(n.Children) {
		return
	}
	adjective, phrase := n.Children[at], n.Children[at+1]
	word, preposition := lastChild(adjective), tree.Fold(firstWord(phrase).Word)
	isFree := !phrase.Has(string(tree.TMP)) && !phrase.Has(string(tree.LOC))
	// The "of you" of "It is kind of you" is no complement.
	if phrase.Label == string(tree.PP) && isFree && preposition != "of" && english.AdjectiveSelects(tree.Fold(word.Word), preposition) {
		phrase.Functions, adjective.Children = nil, append(adjective.Children, phrase)
		n.Children = slices.Delete(n.Children, at+1, at+2)
	}
}
