package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyAgent gives "by her boss" in "was told to leave by her boss" to the passive, since an active verb has no agent.
// It leaves that of "was told to be seen by a doctor".
func tidyAgent(n *syntax.Node) {
	if !hasParticiple(n) || lastChild(n).Label != string(tree.S) {
		return
	}
	inner := lastChild(n)
	for lastChild(inner).Label == string(tree.VP) || lastChild(inner).Label == string(tree.S) {
		if inner = lastChild(inner); hasParticiple(inner) {
			return
		}
	}
	if !isVerbPhrase(inner) || len(inner.Children) < 2 {
		return
	}
	if agent := lastChild(inner); agent.Label == string(tree.PP) && lastChild(agent).Has(string(tree.LGS)) {
		inner.Children, n.Children = inner.Children[:len(inner.Children)-1], append(n.Children, agent)
	}
}

// tidyFalseAgent makes adverbials of the phrases in "was sent by post", "was left by the door" and "was seized by the arm".
func tidyFalseAgent(n *syntax.Node) {
	if !hasParticiple(n) {
		return
	}
	for _, phrase := range n.Children[1:] {
		if phrase.Label != string(tree.PP) || !lastChild(phrase).Has(string(tree.LGS)) {
			continue
		}
		if function := circumstance(lemma(n.Children[0]), lastChild(phrase).Words()); function != "" {
			phrase.Functions, lastChild(phrase).Functions = []string{string(function)}, nil
		}
	}
}

// circumstance returns the function of "by" and a noun phrase after a verb, or "" if that may name who did it.
func circumstance(verb string, words []*syntax.Node) tree.Function {
	noun := words[len(words)-1]
	withThe := len(words) > 1 && len(words) < 4 && tree.Fold(words[0].Word) == "the"
	switch {
	case noun.Label == string(tree.NNP):
	case len(words) == 1 && english.Means.Has(tree.Fold(noun.Word)),
		withThe && english.VerbsOfHolding.Has(verb) && english.Handles.Has(lemma(noun)):
		return tree.MNR
	case withThe && english.VerbsOfLeaving.Has(verb) && english.Landmarks.Has(lemma(noun)):
		return tree.LOC
	}
	return ""
}

func hasParticiple(n *syntax.Node) bool {
	return isVerbPhrase(n) && slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.Label == string(tree.VBN) })
}
