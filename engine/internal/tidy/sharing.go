package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidySharedEnd mends the noun phrase after two conjuncts. It is a predicate in "have been and still are our friends",
// and the last verb's own object in "has and always will love him". It leaves that of "has and will keep two cats".
func tidySharedEnd(n *syntax.Node) {
	if !isVerbPhrase(n) && !isS(n) || !isCoordination(n) {
		return
	}
	parts := slices.DeleteFunc(slices.Clone(n.Children), func(c *syntax.Node) bool { return c.Label != n.Label && c.Label != string(tree.NP) })
	if len(parts) != 3 || parts[0].Label != n.Label || parts[1].Label != n.Label || parts[2].Label != string(tree.NP) {
		return
	}
	first, second, noun := loneVerb(parts[0]), loneVerb(parts[1]), parts[2]
	switch {
	case first == nil || second == nil || !isPlainNoun(noun) && !isSubject(noun):
	case english.LinkingVerbs.Has(lemma(first.Children[0])) && english.LinkingVerbs.Has(lemma(second.Children[0])):
		noun.Functions = []string{string(tree.PRD)}
	case first == parts[0] && second != parts[1] && lemma(first.Children[0]) == "have" && parts[1].Children[0].Label == string(tree.MD) &&
		lastChild(n) == noun && n.Children[len(n.Children)-2] == parts[1] && hasWord(n, "always", "never", "ever"):
		second.Children, n.Children = append(second.Children, noun), n.Children[:len(n.Children)-1]
	}
}

// loneVerb returns the lowest verb phrase of a conjunct if it has nothing but its verb and adverbs, or else nil.
func loneVerb(conjunct *syntax.Node) *syntax.Node {
	if isS(conjunct) {
		if conjunct = verbPhraseOf(conjunct); conjunct == nil {
			return nil
		}
	}
	phrase := lowestVerbPhrase(conjunct)
	if !phrase.Children[0].IsLeaf() || slices.ContainsFunc(phrase.Children[1:], func(c *syntax.Node) bool { return !isAdverb(c) || isPredicate(c) }) {
		return nil
	}
	return phrase
}

// tidySharedStandard makes two conjuncts of "as good as or better than the old one" and "as high as, if not higher than,
// before", so that each can have a gap. It leaves "better than or so we hear".
func tidySharedStandard(n *syntax.Node) {
	if n.Label != string(tree.ADJP) && n.Label != string(tree.ADVP) || len(n.Children) < 2 || !hasWord(n, "or", "but", "and", "if") {
		return
	}
	parts := gradedParts(n)
	first := endOfDegree(parts, 0)
	joint := first
	for joint < len(parts) && (isCoordinator(parts[joint]) || isPunctuation(parts[joint])) {
		joint++
	}
	second := endOfDegree(parts, joint)
	if first == 0 || second == joint || second == len(parts) || !slices.ContainsFunc(parts[first:joint], isCoordinator) ||
		slices.ContainsFunc(parts[second:len(parts)-1], isNoPunctuation) || parts[len(parts)-1].IsLeaf() {
		return
	}
	conjunct := func(words []*syntax.Node) *syntax.Node {
		last, label := len(words)-1, tree.Label(n.Label)
		return asPhrase(label, []*syntax.Node{asPhrase(label, words[:last]), asPhrase(tree.PP, words[last:])})
	}
	n.Children = slices.Concat([]*syntax.Node{conjunct(parts[:first])}, parts[first:joint], []*syntax.Node{conjunct(parts[joint:second])}, parts[second:])
}

// gradedParts lists the words of a phrase of degree and of its prepositional phrases, and their other phrases whole.
func gradedParts(n *syntax.Node) (parts []*syntax.Node) {
	for _, c := range n.Children {
		if label := tree.Label(c.Label); label == tree.ADJP || label == tree.ADVP || label == tree.PP {
			parts = append(parts, gradedParts(c)...)
		} else {
			parts = append(parts, c)
		}
	}
	return parts
}

// endOfDegree returns the place after "better than", "equal to" or "not as tall as" if the parts have such words at start, or else start.
func endOfDegree(parts []*syntax.Node, start int) int {
	for i := start; i < len(parts) && parts[i].IsLeaf() && !isCoordinator(parts[i]) && !isPunctuation(parts[i]); i++ {
		if word := tree.Fold(parts[i].Word); i > start && (word == "than" || word == "to" && tree.Fold(parts[i-1].Word) == "equal" || word == "as" && slices.ContainsFunc(parts[start:i], isAsOrSo)) {
			return i + 1
		}
	}
	return start
}

func isAsOrSo(word *syntax.Node) bool {
	return tree.Fold(word.Word) == "as" || tree.Fold(word.Word) == "so"
}
