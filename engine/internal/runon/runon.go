// Package runon makes run-on sentences for the network to learn from.
package runon

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

const (
	// One word of a pair is made for every so many words read: enough to learn from, too few to expect.
	wordsPerJoinedWord = 45
	longestHalf        = 24
)

// An opening is the way in which a sentence starts.
type opening int

const (
	withPronoun opening = iota
	withName
	withNoun
	withAdverbial
	withClause
	withVerb // a question or a command
)

// The second sentences of the pairs open in these ways in turn. A pronoun, the commonest in text, is the
// easiest to notice; a noun or a name is easily taken for the end of the first sentence.
var openings = []opening{withPronoun, withNoun, withName, withNoun, withAdverbial, withPronoun, withNoun, withVerb, withName, withNoun, withClause}

// Pairs joins pairs of sentences with nothing between them, or every third with a comma.
// Pupils write these and edited text lacks them, so the network would else force one clause into the other.
func Pairs(trees []*syntax.Node) (joined []*syntax.Node) {
	var first *syntax.Node
	allowance := 0
	for _, whole := range trees {
		allowance += len(whole.Words())
		if allowance < 0 || !standsAlone(whole) {
			continue
		}
		sentence := whole.Overt().Children[0]
		switch {
		case first == nil && !invitesClause(sentence):
			first = sentence
		case first != nil && openingOf(sentence) == openings[len(joined)%len(openings)]:
			pair := join(first, sentence, len(joined)%3 == 2)
			joined, first = append(joined, pair), nil
			allowance -= wordsPerJoinedWord * len(pair.Words())
		}
	}
	return joined
}

// join makes one tree of two sentences, which it changes.
func join(first, second *syntax.Node, comma bool) *syntax.Node {
	stop := second.Children[len(second.Children)-1]
	first.Children, second.Children = first.Children[:len(first.Children)-1], second.Children[:len(second.Children)-1]
	if word := second.Words()[0]; !strings.HasPrefix(word.Label, "NNP") && word.Word != "I" {
		word.Word = strings.ToLower(word.Word)
	}
	children := []*syntax.Node{first, second, stop}
	if comma {
		children = slices.Insert(children, 1, &syntax.Node{Label: ",", Word: ","})
	}
	return &syntax.Node{Label: syntax.Root, Children: []*syntax.Node{{Label: "S", Children: children}}}
}

// standsAlone accepts a statement, command or question that ends in its one stop, quotes nothing and opens with no conjunction.
func standsAlone(whole *syntax.Node) bool {
	if len(whole.Children) != 1 || !slices.Contains([]string{"S", "SQ", "SBARQ"}, whole.Children[0].Label) {
		return false
	}
	children, words := whole.Children[0].Children, whole.Words()
	isBreak := func(n *syntax.Node) bool { return slices.Contains([]string{"``", "''", ".", ":"}, n.Label) }
	hasVerb := func(n *syntax.Node) bool { return n.Label == "VP" || n.IsClause() }
	return len(words) > 2 && len(words) <= longestHalf && children[len(children)-1].Label == "." &&
		!lexicon.Coordinators.Has(strings.ToLower(words[0].Word)) &&
		slices.ContainsFunc(children, hasVerb) && !slices.ContainsFunc(words[:len(words)-1], isBreak)
}

// invitesClause accepts "I know.", which with a sentence after it would be well-formed.
func invitesClause(sentence *syntax.Node) bool {
	words := sentence.Words()
	last := words[len(words)-2]
	lemma := lexicon.Lemma(last.Word, tree.Label(last.Label))
	return lemma == "be" || lexicon.ClauseTakers.Has(lemma) || lexicon.SayingVerbs.Has(lemma)
}

func openingOf(sentence *syntax.Node) opening {
	front := sentence.Children[0]
	switch tag := front.Words()[0].Label; {
	case sentence.Label != "S" || front.Label == "VP":
		return withVerb
	case front.Label == "S" && len(front.Functions) == 0:
		return openingOf(front)
	case front.IsClause():
		return withClause
	case !front.Has("SBJ"):
		return withAdverbial
	case tag == "PRP" || tag == "EX":
		return withPronoun
	case strings.HasPrefix(tag, "NNP"):
		return withName
	}
	return withNoun
}
