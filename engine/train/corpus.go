package train

import (
	"fmt"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/taught"
)

// overt returns the trees that the engine would parse, as the network sees them.
func overt(trees []*syntax.Node) (kept []parser.Tree) {
	for _, tree := range trees {
		if parsable(tree) {
			kept = append(kept, plain(tree))
		}
	}
	return kept
}

// plain takes the empty nodes out of a tree that has words, and normalises those.
func plain(tree *syntax.Node) parser.Tree {
	tree = tree.Overt()
	for _, leaf := range tree.Words() {
		leaf.Word = token.Normalize(leaf.Word)
	}
	return parser.Tree{Root: tree}
}

// taughtTrees returns the teacher's trees, and some that run two of them together.
func taughtTrees(bank Treebank) (trees []parser.Tree, err error) {
	if bank.Labels == nil {
		return nil, nil
	}
	joined, err := taught.JoinAll(bank.Labels, bank.Texts)
	if err != nil {
		return nil, fmt.Errorf("the teacher's labels: %w", err)
	}
	var roots []*syntax.Node
	for _, t := range joined {
		for _, tree := range overt([]*syntax.Node{t.Root}) {
			for _, chance := range t.Chances {
				tree.Hedges = append(tree.Hedges, parser.Hedge(chance))
			}
			trees, roots = append(trees, tree), append(roots, t.Root)
		}
	}
	return append(trees, overt(runTogether(roots))...), nil
}

func parsable(tree *syntax.Node) bool {
	length := len(tree.Words())
	return length > 0 && length <= engine.MaxTokens
}

func splitterInputs(sentences []syntax.Sentence) (inputs []clause.Sentence) {
	for _, s := range sentences {
		if len(s.Tokens) > 0 && len(s.Tokens) <= engine.MaxTokens {
			inputs = append(inputs, clause.FromTokens(s))
		}
	}
	return inputs
}

// clauseTrees gives each sentence a tree in which every phrase is an S.
func clauseTrees(sentences []clause.Sentence) (trees []parser.Tree) {
	for _, s := range sentences {
		root := &syntax.Node{Label: syntax.Root}
		open, ends := []*syntax.Node{root}, []int{len(s.Words) + 1}
		add := func(node *syntax.Node) {
			open[len(open)-1].Children = append(open[len(open)-1].Children, node)
		}
		for at, word := range s.Words {
			for ends[len(ends)-1] <= at {
				open, ends = open[:len(open)-1], ends[:len(ends)-1]
			}
			for _, span := range s.Clauses {
				if span.Start == at {
					node := &syntax.Node{Label: "S"}
					add(node)
					open, ends = append(open, node), append(ends, span.End)
				}
			}
			add(&syntax.Node{Label: s.Tags[at], Word: word})
		}
		trees = append(trees, parser.Tree{Root: root, Hints: parser.Chunked(s.Words, s.Tags, s.Chunks).Hints})
	}
	return trees
}
