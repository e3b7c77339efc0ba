package sample

import (
	"strings"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
)

var (
	phraseLabels = strings.Fields("S S S SBAR SBAR SQ SBARQ SINV VP VP VP NP NP NP-SBJ NP-SBJ-1 NP-PRD NP-2 S-TPC-2 SBAR-NOM SBAR-1 WHNP-1 WHNP-2 WHPP-1 PP PP-PRD ADJP-PRD QP PRN UCP FRAG")
	leaves       = strings.Split("NN dog|NNP Ann|NNP May|PRP it|VBZ is|VBD said|VBN sold|VB go|MD can|TO to|IN of|IN that|IN because|WP what|WDT which|"+
		"CC and|CD 26|DT the|POS 's|JJ red|RB not|, ,|. .|-NONE- *T*-1|-NONE- *T*-2|-NONE- *-1|-NONE- *PRO*-1|-NONE- 0|-NONE- *?*|-NONE- *ICH*-1|-NONE- *EXP*-1|-NONE- *RNR*-2", "|")
)

// Tree draws a tree of the treebank's labels, gaps and indices, in any arrangement.
func Tree(t *rapid.T) *syntax.Node {
	var draw func(depth int) string
	draw = func(depth int) string {
		if depth == 0 || rapid.IntRange(0, 2).Draw(t, "leaf") == 0 {
			return "(" + rapid.SampledFrom(leaves).Draw(t, "word") + ")"
		}
		phrase := "(" + rapid.SampledFrom(phraseLabels).Draw(t, "label")
		for range rapid.IntRange(1, 4).Draw(t, "children") {
			phrase += " " + draw(depth-1)
		}
		return phrase + ")"
	}
	root, err := syntax.ParseTree("(ROOT " + draw(5) + ")")
	if err != nil {
		t.Fatal(err)
	}
	return root
}
