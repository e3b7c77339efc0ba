package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// A sentence of more tokens than this gets smaller type, to leave room for its tree.
const longSentence = 20

// clauses shows a sentence in nested brackets, as text that wraps.
func clauses(s syntax.Sentence, options notation.Options) g.Node {
	options.Folded = nil
	v := notation.Clauses(s, options)
	return h.P(h.Class(classes("sentence clauses", when(len(s.Tokens) > longSentence, "long"))),
		g.If(v.Mark != "", g.Text(v.Mark+" ")), inline(s.Tokens, v.Items))
}

func inline(tokens []syntax.Token, items []*notation.Item) g.Node {
	var nodes g.Group
	for i, item := range items {
		nodes = append(nodes, g.If(i > 0 && !wording.Clings(tokens, items[i-1], item), g.Text(" ")), inlineItem(tokens, item))
	}
	return nodes
}

func inlineItem(tokens []syntax.Token, item *notation.Item) g.Node {
	about := g.Group{g.If(item.Node >= 0, h.Data("node", itoa(item.Node))), g.If(item.Gloss != "", h.Title(item.Gloss))}
	index := g.If(item.Index != "", h.Sub(g.Text(item.Index)))
	switch item.Kind {
	case notation.Clause:
		// A no-break space and a word joiner keep each bracket on the line of its word.
		return h.Span(h.Class(classes("clause", item.Class)),
			h.Span(h.Class("bracket"), about, g.Text("["), h.Small(g.Text(item.Text+when(item.Unsure, "?"))), g.Text("\u00a0")),
			inline(tokens, item.Children),
			h.Span(h.Class("bracket"), about, g.Text("\u2060]"), index))
	case notation.Part:
		return h.Span(h.Class("part "+item.Class), h.Title(item.Gloss),
			inline(tokens, item.Children), h.Small(g.Text("\u2060"+item.Text)))
	case notation.Gap:
		return h.Span(h.Class("silent"), about, g.Text(item.Text), index, g.If(item.Unsure, h.Sup(g.Text("?"))))
	}
	return h.Span(h.Class("token"), about, g.Text(item.Text), index)
}
