package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyCompounds takes the phrases out of "do-it-yourself", so that no clause or gap is found inside a word.
func tidyCompounds(root *syntax.Node) {
	for _, n := range tree.New(root).Nodes {
		if n.IsCompoundWord() && n.Parent != nil && !n.Parent.IsCompoundWord() && slices.ContainsFunc(n.All(), tree.Labelled(tree.VP)) {
			n.Source.Children = n.Source.Words()
		}
	}
}

// tidyBrokenCompound opens the phrase that ends in the middle of "the passers-by".
func tidyBrokenCompound(n *syntax.Node) {
	if n.Label != string(tree.NP) || len(n.Children) < 3 || !isHyphen(n.Children[1]) {
		return
	}
	if first := n.Children[0]; first.Label == n.Label && len(first.Children) > 1 && first.Children[0].Label == string(tree.DT) && n.Children[2].Label != n.Label {
		n.Children = slices.Concat(first.Children, n.Children[1:])
	}
}

// tidyHyphenedVerb makes one verb of "baby-sits" and "jump-started", whose last part has the tense. It leaves the false
// starts of "is - was" and "ran - walked".
func tidyHyphenedVerb(n *syntax.Node) {
	if !isVerbPhrase(n) || len(n.Children) < 3 || !n.Children[0].IsLeaf() || n.Children[1].Word != "-" {
		return
	}
	first, joint, last := n.Children[0], n.Children[1], n.Children[2]
	verb := last
	if isVerbPhrase(last) {
		verb = last.Children[0]
	}
	isBareVerb := isPlainForm(first) && !slices.Contains([]string{"be", "have", "do"}, lemma(first))
	mayOpen := isBareVerb || slices.Contains([]tree.Label{tree.NN, tree.JJ, tree.RB, tree.GW, tree.AFX}, tree.Label(first.Label))
	isJoined := isHyphen(joint) || isBareVerb && verb.Label != first.Label
	if !tree.Label(verb.Label).IsVerb() || !mayOpen || !isJoined {
		return
	}
	joint.Label = string(tree.HYPH)
	if isBareVerb {
		first.Label = string(tree.NN)
	}
	if verb != last {
		n.Children = slices.Concat(n.Children[:2], last.Children, n.Children[3:])
	}
}
