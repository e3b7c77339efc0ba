package clause

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/chunk"
)

// Chunks returns the chunk tag that the splitter reads for each word of tree.
func Chunks(tree *syntax.Node) []string { return chunk.Tags(tree) }
