package grammar

import "github.com/lacuna/lacuna/engine/syntax"

// silent reports whether n has no words.
func silent(n *syntax.Node) bool {
	for _, child := range n.Children {
		if !silent(child) {
			return false
		}
	}
	return !n.IsLeaf() || n.IsEmpty()
}

func isPunctuation(n *syntax.Node) bool {
	switch n.Label {
	case ",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP":
		return true
	}
	return false
}
