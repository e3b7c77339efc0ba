// Package web draws analysed sentences as Lacuna's page does, in the Treebank notation.
package web

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
)

// SVG returns one SVG file with the trees of the sentences, numbered and one below another if there are several.
func SVG(sentences ...syntax.Sentence) string {
	views := make([]notation.View, len(sentences))
	for i, s := range sentences {
		views[i] = notation.Tree(s, notation.Options{})
	}
	return draw.Trees(views, draw.Colour).SVG
}

// Forest returns a sentence's tree and arrows as a LaTeX forest environment, which needs \usepackage{forest}.
func Forest(s syntax.Sentence) string { return draw.Forest(notation.Tree(s, notation.Options{})) }
