package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyAppositive puts "to win" into the subject of "Her goal, to win, is near", where it is an adverbial of the clause.
func tidyAppositive(n *syntax.Node) {
	const length = 4
	at := slices.IndexFunc(n.Children, isSubject)
	if at < 0 || at+length >= len(n.Children) || n.Children[at+2].Label != string(tree.S) || len(n.Children[at+2].Children) != 1 {
		return
	}
	parts := tree.New(n).Root.Children[at:]
	subject, phrase, noun := parts[0], parts[2], parts[0].HeadWord()
	if !parts[1].Is(tree.Comma) || !parts[3].Is(tree.Comma) || !phrase.Words()[0].Is(tree.TO, tree.VBG) || !english.SpellsOut(english.Lemma(noun.Word, noun.Label), phrase) {
		return
	}
	whole := &syntax.Node{Label: string(tree.NP), Functions: subject.Source.Functions, Children: slices.Clone(n.Children[at : at+length])}
	subject.Source.Functions, phrase.Source.Functions = nil, nil
	n.Children = slices.Replace(n.Children, at, at+length, whole)
}

// tidyQuantifiedObject makes one object of the end of "thanked us all". It leaves "told us all", which may have two.
func tidyQuantifiedObject(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 3 || !n.Children[0].IsLeaf() || !isPlainNoun(n.Children[1]) || !isPronoun(n.Children[1]) {
		return
	}
	pronoun, quantifier := n.Children[1], firstWord(n.Children[2])
	if quantifier != lastWord(n.Children[2]) || !hasWord(quantifier, "all", "both") || !hasWord(pronoun, "us", "you", "them") {
		return
	}
	if !english.TellingVerbs.Has(lemma(n.Children[0])) || slices.ContainsFunc(n.Children[3:], isPlainNoun) {
		quantifier.Label = string(tree.DT)
		object := asPhrase(tree.NP, []*syntax.Node{pronoun, asPhrase(tree.NP, []*syntax.Node{quantifier})})
		n.Children = slices.Replace(n.Children, 1, 3, object)
	}
}
