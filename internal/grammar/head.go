package grammar

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// HeadWord is [tree.Node.HeadWord] for a caller that has no surveyed tree.
func HeadWord(n *syntax.Node) *syntax.Node { return tree.New(n).Root.HeadWord().Source }
