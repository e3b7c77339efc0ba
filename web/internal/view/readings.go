package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/explain"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
)

func (c card) readings() g.Node {
	if len(c.Readings.Sentences) == 0 || c.Readings.Problem != "" {
		return pending(c.Readings)
	}
	var choices g.Group
	for i, reading := range c.Readings.Sentences {
		name := "Reading " + itoa(i+1)
		current := reading.Tree.String() == c.Analysis.Tree.String()
		if current && len(c.Readings.Sentences) == 1 {
			return hint("The model finds no other likely reading. Use Correct to ask for the one you mean.")
		}
		picture := draw.Live(notation.Tree(reading, c.view.Options(nil)), draw.Everything)
		// The first reading is told from the second, and the others from the first.
		label, other := "Use this reading", 0
		if i == 0 {
			other = min(1, len(c.Readings.Sentences)-1)
		}
		if current {
			label = "In use"
		}
		choices = append(choices, group(classes("reading", when(current, "current")), name,
			row(h.Strong(g.Text(name)), button(state.UseReading, label, arg(itoa(i)), unavailable(current))),
			hint(when(i == 0, "The model's first choice. ")+explain.Difference(reading, c.Readings.Sentences[other])),
			h.Div(g.Attr("inert"), sized(picture, state.Fitted)),
		))
	}
	return h.Div(h.Class("choices"), choices)
}

// words quotes a span as it was typed, with the middle of a long one left out.
func words(s syntax.Sentence, span syntax.Span) string {
	const most, kept = 9, 4
	switch {
	case span.Start >= span.End || span.End > len(s.Tokens):
		return ""
	case span.End-span.Start > most:
		return words(s, syntax.Span{Start: span.Start, End: span.Start + kept}) + " … " +
			words(s, syntax.Span{Start: span.End - kept, End: span.End})
	}
	return s.Text[s.Tokens[span.Start].Start:s.Tokens[span.End-1].End]
}
