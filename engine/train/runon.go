package train

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	// One pair is made for every so many short statements: enough to learn from, too few to expect.
	statementsPerPair = 16
	longestStatement  = 16
)

// runTogether joins pairs of short statements with nothing between them, or every third with a comma.
// Pupils write these and edited text lacks them, so the network would else force one clause into the other.
func runTogether(trees []*syntax.Node) (joined []*syntax.Node) {
	statements := slices.DeleteFunc(slices.Clone(trees), func(tree *syntax.Node) bool { return !isShortStatement(tree) })
	for i := 0; i+1 < len(statements); i += statementsPerPair {
		first, second := statements[i].Overt().Children[0], statements[i+1].Overt().Children[0]
		stop := second.Children[len(second.Children)-1]
		first.Children, second.Children = first.Children[:len(first.Children)-1], second.Children[:len(second.Children)-1]
		if word := second.Words()[0]; !strings.HasPrefix(word.Label, "NNP") && word.Word != "I" {
			word.Word = strings.ToLower(word.Word)
		}
		children := []*syntax.Node{first, second, stop}
		if len(joined)%3 == 2 {
			children = slices.Insert(children, 1, &syntax.Node{Label: ",", Word: ","})
		}
		joined = append(joined, &syntax.Node{Label: syntax.Root, Children: []*syntax.Node{{Label: "S", Children: children}}})
	}
	return joined
}

func isShortStatement(tree *syntax.Node) bool {
	if len(tree.Children) != 1 || tree.Children[0].Label != "S" {
		return false
	}
	children, words := tree.Children[0].Children, tree.Words()
	return len(words) > 2 && len(words) <= longestStatement && children[len(children)-1].Word == "." && words[0].Label != "CC" &&
		slices.ContainsFunc(children, func(n *syntax.Node) bool { return n.Label == "VP" }) &&
		!slices.ContainsFunc(words, func(n *syntax.Node) bool { return n.Label == "``" || n.Label == "''" })
}
