package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// reattachments returns the trees in which a modifier at the end of a verb phrase has moved into the phrase
// before it, or out of that phrase. The network may give such a reading no chance, but a class wants to see it.
func reattachments(tree *syntax.Node) (trees []*syntax.Node) {
	for i, node := range slices.Collect(tree.All()) {
		if node.Label != "VP" || len(node.Children) < 2 {
			continue
		}
		for _, move := range []func(*syntax.Node) bool{lower, raise} {
			if clone := tree.Clone(); move(slices.Collect(clone.All())[i]) {
				trees = append(trees, clone)
			}
		}
	}
	return trees
}

// lower turns (VP saw (NP a cat) (PP ...)) into (VP saw (NP (NP a cat) (PP ...))), and likewise into a clause.
func lower(vp *syntax.Node) bool {
	modifier := takeLast(vp)
	host := last(vp)
	if host.Label == "NP" && !host.IsLeaf() && modifier.Label == "PP" && last(host).Label != "PRP" {
		modifier.Functions = nil
		host.Children = []*syntax.Node{{Label: "NP", Children: host.Children}, modifier}
		return true
	}
	if host = innerVerbPhrase(host); host != nil && isModifier(modifier) {
		host.Children = append(host.Children, modifier)
		return true
	}
	return false
}

// raise is the reverse of lower.
func raise(vp *syntax.Node) bool {
	host := last(vp)
	if host.Label == "NP" && len(host.Children) == 2 && host.Children[0].Label == "NP" && !host.Children[0].IsLeaf() && last(host).Label == "PP" {
		vp.Children = append(vp.Children, last(host))
		host.Children = host.Children[0].Children
		return true
	}
	if host = innerVerbPhrase(host); host != nil && len(host.Children) > 1 && isModifier(last(host)) {
		vp.Children = append(vp.Children, takeLast(host))
		return true
	}
	return false
}

// innerVerbPhrase returns the phrase of the main verb of a clause that ends with it, or nil.
func innerVerbPhrase(clause *syntax.Node) (vp *syntax.Node) {
	if !clause.IsClause() {
		return nil
	}
	for node := clause; node.Label == "VP" && !node.IsLeaf() || vp == nil && node.IsClause(); node = last(node) {
		if node.Label == "VP" {
			vp = node
		}
	}
	return vp
}

// isModifier leaves out what the verb asks for, such as the place after "put".
func isModifier(n *syntax.Node) bool {
	return n.Has("TMP") || (n.Label == "PP" || n.Label == "ADVP") && slices.ContainsFunc([]string{"LOC", "MNR", "PRP"}, n.Has) && !n.Has("CLR") && !n.Has("PRD")
}

func last(phrase *syntax.Node) *syntax.Node { return phrase.Children[len(phrase.Children)-1] }

func takeLast(phrase *syntax.Node) *syntax.Node {
	child := last(phrase)
	phrase.Children = phrase.Children[:len(phrase.Children)-1]
	return child
}
