package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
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
	smallest := smallestAutomatic
	// A taller tree than this has to be panned on a laptop, however small it is drawn.
	const tallest = 780
	if len(c.Analysis.Tokens) > longSentence || picture.Height > tallest {
		smallest = pannedScale
	}
	return h.Div(h.Class("picture"),
		h.Div(h.Class("viewport"), sizedFrom(smallest, picture, c.Zoom)),
		zoomButtons(c.Folded, c.Zoom),
		h.P(h.Class("gloss"), h.Data("tip", tip), h.Data("gloss", tip), h.Aria("hidden", "true")),
		h.Div(h.Class("tapped"), h.Role("status"), c.tapped()),
	)
}

func zoomButtons(folded []int, zoom float64) g.Node {
	return group("zoom", "Size of the tree",
		button(state.Zoom, "Reset", arg("reset"), h.Title("Back to the first size"), g.If(zoom == state.Automatic, h.Class("withheld"))),
		button(state.Unfold, "Unfold all", g.If(len(folded) == 0, h.Hidden(""))),
		symbol(state.Zoom, "−", "Zoom out", arg("out")),
		symbol(state.Zoom, "+", "Zoom in", arg("in")),
		button(state.Zoom, "Fit", arg("fit")),
	)
}

// tapped explains the label that a finger touched, and offers what a click would have done.
func (c card) tapped() g.Node {
	node := notation.NodeAt(c.Analysis.Tree, c.Tapped.Node)
	foldable := c.Tapped.Node > 0 && node != nil && !node.IsLeaf()
	if !foldable && c.Tapped.Gloss == "" {
		return nil
	}
	offer := "Fold"
	if slices.Contains(c.Folded, c.Tapped.Node) {
		offer = "Unfold"
	}
	return g.Group{
		h.P(g.Text(c.Tapped.Gloss)),
		g.If(foldable, button(state.Fold, offer, arg(itoa(c.Tapped.Node)))),
		symbol(state.Fold, "×", "Close", arg("")),
	}
}

// onScreen is a sentence's tree as a card or a slide shows it. In a long one, only the first and last words
// stand under a wide triangle, so that the folded tree fits; the clause view above it has them all.
func onScreen(s syntax.Sentence, options notation.Options) notation.View {
	const most, first, last = 8, 3, 2
	v := notation.Tree(s, options)
	if len(options.Folded) == 0 || len(s.Tokens) <= longSentence {
		return v
	}
	for item := range v.All() {
		if leaves := item.Children; item.Kind == notation.Fold && len(leaves) > most {
			dots := &notation.Item{Kind: notation.Word, Node: item.Node, Gap: -1, Span: item.Span, Text: "…", Gloss: "More words. Click to unfold."}
			item.Children = slices.Concat(leaves[:first], []*notation.Item{dots}, leaves[len(leaves)-last:])
		}
	}
	shown := v.Leaves()
	hidden := func(leaf *notation.Item) bool { return !slices.Contains(shown, leaf) }
	v.Links = slices.DeleteFunc(v.Links, func(link notation.Link) bool {
		return hidden(link.Gap) || slices.ContainsFunc(link.Antecedent.Leaves(), hidden)
	})
	return v
}
