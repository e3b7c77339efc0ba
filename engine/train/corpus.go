package train

import (
	"fmt"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/runon"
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

// A teaching is what the teachers made of the texts.
type teaching struct {
	parsed []taught.Tree
	// linked is empty if the labels have no folder of the linker's.
	linked []*syntax.Node
}

func readTeaching(bank Treebank) (t teaching, err error) {
	if bank.Labels == nil {
		return teaching{}, nil
	}
	if t.parsed, err = taught.JoinAll(bank.Labels, bank.Texts); err != nil {
		return teaching{}, fmt.Errorf("the teacher's labels: %w", err)
	}
	if t.linked, err = taught.JoinLinked(bank.Labels, bank.Texts); err != nil {
		return teaching{}, fmt.Errorf("the linker's labels: %w", err)
	}
	return t, nil
}

func (t teaching) roots() (roots []*syntax.Node) {
	for _, tree := range t.parsed {
		if parsable(tree.Root) {
			roots = append(roots, tree.Root)
		}
	}
	return roots
}

// forNetwork returns the teacher's trees, and some that run two of them together.
func (t teaching) forNetwork() (trees []parser.Tree) {
	for _, parsed := range t.parsed {
		for _, tree := range overt([]*syntax.Node{parsed.Root}) {
			for _, chance := range parsed.Chances {
				tree.Hedges = append(tree.Hedges, parser.Hedge(chance))
			}
			trees = append(trees, tree)
		}
	}
	return append(trees, overt(runon.Pairs(t.roots()))...)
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
