package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidySplice brackets the second clause of "[It was late], nobody cared" as the first is. It leaves "[It was late], she said".
func tidySplice(n *syntax.Node) {
	if n.Label != string(tree.S) || len(n.Children) < 4 || n.Children[0].Label != n.Label || len(n.Children[0].Functions) > 0 {
		return
	}
	phrases := tree.New(n).Root.Children
	first, rest := phrases[0], phrases[2:]
	predicate := tree.First(rest, tree.Labelled(tree.VP))
	if !phrases[1].Is(tree.Comma, tree.Colon) || predicate == nil || first.Tagged(tree.SBJ) == nil || first.Child(tree.VP) == nil ||
		!isFinite(first.Child(tree.VP).Source) || !isFinite(predicate.Source) || !isUnbracketed(rest, first) || mayReport(predicate) ||
		slices.ContainsFunc(rest, tree.Labelled(tree.S, tree.CC)) {
		return
	}
	end := predicate.Place + 1
	n.Children = slices.Replace(n.Children, 2, end, asPhrase(tree.S, n.Children[2:end]))
}

// tidyAbsolute makes an adverbial of the first clause of "There being no wind, we rowed", where it is a conjunct of the second.
// It leaves "There was no wind, we rowed".
func tidyAbsolute(n *syntax.Node) {
	if !isS(n) || len(n.Children) < 3 || !isS(n.Children[0]) || n.Children[1].Label != string(tree.Comma) || !isS(n.Children[2]) ||
		slices.ContainsFunc(n.Children[3:], isNoPunctuation) {
		return
	}
	first, main := n.Children[0], n.Children[2]
	if len(first.Functions)+len(main.Functions) > 0 || verbPhraseOf(first) == nil || verbPhraseOf(main) == nil {
		return
	}
	if verb := tree.Fold(firstWord(verbPhraseOf(first)).Word); (verb == "being" || verb == "having") && isFinite(verbPhraseOf(main)) {
		first.Functions, n.Children = []string{string(tree.ADV)}, slices.Replace(n.Children, 2, 3, main.Children...)
	}
}

// tidyComment brackets the first clause of "It is late, I think", where both subjects stand in one. It is a topic, unless the
// second verb reports nothing.
func tidyComment(n *syntax.Node) {
	if n.Label != string(tree.S) {
		return
	}
	subject, phrase := slices.IndexFunc(n.Children, isSubject), slices.IndexFunc(n.Children, isVerbPhrase)
	if subject < 0 || phrase < subject {
		return
	}
	rest := n.Children[phrase+1:]
	second, predicate := slices.IndexFunc(rest, isSubject), slices.IndexFunc(rest, isVerbPhrase)
	if second < 0 || predicate < second || !isFinite(n.Children[phrase]) || !isFinite(rest[predicate]) || slices.ContainsFunc(rest[:predicate], isCoordinator) {
		return
	}
	start := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return !isPunctuation(c) && !isCoordinator(c) })
	first := asPhrase(tree.S, n.Children[start:phrase+1])
	if mayReport(tree.New(rest[predicate]).Root) {
		first.Functions = []string{string(tree.TPC)}
	} else {
		rest = slices.Replace(slices.Clone(rest), second, predicate+1, asPhrase(tree.S, rest[second:predicate+1]))
	}
	n.Children = slices.Concat(n.Children[:start], []*syntax.Node{first}, rest)
}

// mayReport accepts "said" and "told us", and rejects "cared" and "said that it rained".
func mayReport(predicate *tree.Node) bool {
	for predicate.Child(tree.VP) != nil {
		predicate = predicate.Child(tree.VP)
	}
	verb := predicate.HeadWord()
	base := english.Lemma(verb.Word, verb.Label)
	return predicate.Child(tree.SBAR) == nil && slices.ContainsFunc(reporters, func(class english.Class) bool { return class.Has(base) })
}

var reporters = []english.Class{english.SayingVerbs, english.ThinkingVerbs, english.TellingVerbs, english.ImpersonalVerbs}

// tidyLastClause makes a main clause of "Ann stayed" in "We left because it rained, and Ann stayed". After so short an
// adverbial clause, MASC ends it at the comma ten times in eleven. It leaves "because it rained and Ann was cold".
func tidyLastClause(root, n *syntax.Node) {
	const longest = 6
	if n != root.Children[0] || n.Label != string(tree.S) {
		return
	}
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if at < 0 || len(n.Children) > at+2 {
		return
	}
	adverbial := lastChild(lowestVerbPhrase(n.Children[at]))
	if adverbial.Label != string(tree.SBAR) || !adverbial.Has(string(tree.PRP)) && !adverbial.Has(string(tree.TMP)) {
		return
	}
	clause := lastChild(adverbial)
	parts := clause.Children
	if len(parts) != 4 || parts[0].Label != n.Label || parts[1].Label != string(tree.Comma) || !isCoordinator(parts[2]) ||
		parts[3].Label != n.Label || len(parts[0].Words()) > longest {
		return
	}
	first := asPhrase(tree.S, n.Children[:at+1])
	clause.Children, first.Functions, n.Functions = parts[0].Children, n.Functions, nil
	n.Children = slices.Concat([]*syntax.Node{first}, parts[1:], n.Children[at+1:])
}

// tidyHowever makes a main clause of the end of "Cars help, however they pollute", where an adverb was read as a conjunction.
// It leaves "Do it however you like", which has a wh-word.
func tidyHowever(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, isVerbPhrase)
	if n.Label != string(tree.S) || at < 0 {
		return
	}
	phrase := lowestVerbPhrase(n.Children[at])
	last := lastChild(phrase)
	if last.Label != string(tree.SBAR) || len(last.Children) != 2 || len(phrase.Children) < 2 || last.Children[1].Label != n.Label {
		return
	}
	if adverb := last.Children[0]; !isAdverb(adverb) || tree.Fold(lastWord(adverb).Word) != "however" {
		return
	}
	end := len(phrase.Children) - 1
	if end > 1 && phrase.Children[end-1].Label == string(tree.Comma) {
		end--
	}
	second := last.Children[1]
	second.Children = slices.Insert(second.Children, 0, asPhrase(tree.ADVP, last.Children[:1]))
	first := asPhrase(tree.S, n.Children[:at+1])
	n.Children = slices.Concat([]*syntax.Node{first}, phrase.Children[end:len(phrase.Children)-1], []*syntax.Node{second}, n.Children[at+1:])
	phrase.Children = phrase.Children[:end]
}
