package view

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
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
		label := "Use this reading"
		if current {
			label = "In use"
		}
		choices = append(choices, group(classes("reading", when(current, "current")), name,
			row(h.Strong(g.Text(name)), button(state.UseReading, label, arg(itoa(i)), unavailable(current))),
			hint(difference(reading, c.Readings.Sentences[0], i == 0)),
			h.Div(g.Attr("inert"), sized(picture, state.Fitted)),
		))
	}
	return h.Div(h.Class("choices"), choices)
}

// difference says in words what sets a reading apart from the best.
func difference(reading, best syntax.Sentence, isBest bool) string {
	if isBest {
		return "The model's first choice."
	}
	mine, theirs := phrases(reading), phrases(best)
	if own := missingFrom(theirs, mine); own != "" {
		return "Has " + own + "."
	}
	if lacking := missingFrom(mine, theirs); lacking != "" {
		return "Does not have " + lacking + "."
	}
	return "Has the same phrases, with other tags or gaps."
}

func missingFrom(have, wanted []string) string {
	const most = 2
	missing := slices.DeleteFunc(slices.Clone(wanted), func(phrase string) bool { return slices.Contains(have, phrase) })
	return strings.Join(missing[:min(most, len(missing))], " and ")
}

func phrases(s syntax.Sentence) []string {
	var all []string
	for node, span := range s.Tree.Spans() {
		if !node.IsLeaf() && span.End > span.Start {
			all = append(all, "["+node.Label+" "+words(s, span)+"]")
		}
	}
	return all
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
