package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
)

// tree shows a picture in a box that pans. The zoom buttons hang from its top, which zooming does not move.
func (c card) tree(picture draw.Picture) g.Node {
	tip := "Point at a label for its meaning. Click a phrase to fold it, and drag to pan."
	if isXBar(c.view) {
		tip = when(!c.view.Practise, "Point at a node for its place and what it c-commands. Click a phrase to fold it.")
	}
	if c.Panel == state.CorrectPanel && !c.view.Practise {
		tip = "Click a word, phrase or gap to correct it."
	}
	return h.Div(h.Class("picture"),
		h.Div(h.Class("viewport"), sized(picture, c.Zoom)),
		zoomButtons(c.Folded, c.Zoom),
		h.P(h.Class("gloss"), h.Data("tip", tip), h.Data("gloss", tip), h.Aria("hidden", "true")),
		h.Div(h.Class("tapped"), h.Role("status"), c.tapped()),
	)
}

func zoomButtons(folded []int, zoom float64) g.Node {
	return group("zoom", "Size of the tree",
		button(state.Unfold, "Unfold all", g.If(len(folded) == 0, h.Hidden(""))),
		button(state.Zoom, "Reset", arg("reset"), h.Title("Back to the first size"), g.If(zoom == state.Automatic, h.Class("withheld"))),
		symbol(state.Zoom, "−", "Zoom out", arg("out")),
		symbol(state.Zoom, "+", "Zoom in", arg("in")),
		button(state.Zoom, "Fit", arg("fit")),
	)
}

// tapped explains the label that a finger touched, and offers what a click would have done.
func (c card) tapped() g.Node {
	node := notation.NodeAt(c.Analysis.Tree, c.Tapped.Node)
	if c.Tapped.Node == 0 || node == nil || node.IsLeaf() && c.Tapped.Gloss == "" {
		return nil
	}
	offer := "Fold"
	if slices.Contains(c.Folded, c.Tapped.Node) {
		offer = "Unfold"
	}
	return g.Group{
		h.P(g.Text(c.Tapped.Gloss)),
		g.If(!node.IsLeaf(), button(state.Fold, offer, arg(itoa(c.Tapped.Node)))),
		symbol(state.Fold, "×", "Close", arg("")),
	}
}
