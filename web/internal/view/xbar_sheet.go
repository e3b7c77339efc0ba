package view

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/printout"
	"github.com/lacuna/lacuna/web/internal/state"
)

// xbarSheet prints one sentence of an X-bar worksheet, or its key. It asks what the exercise on the screen does.
func xbarSheet(it *state.Item, view lesson.View, task state.Task, isKey bool) g.Node {
	if view.Exercise = exercise.Labels; task == state.DrawArrows {
		view.Exercise = exercise.Arrows
	}
	p := puzzleOf(it, view)
	var lines g.Group
	switch task {
	case state.SortPhrases:
		lines = dependentLines(p, isKey)
	case state.LabelNodes:
		lines = labelLines(p, isKey)
	case state.DrawArrows:
		if lines = arrowLines(p, isKey); !isKey {
			p.view = withoutArrows(p.view, 0)
		}
	}
	if task == state.SortPhrases {
		return g.Group{printedSentence(it.Analysis), lines}
	}
	return g.Group{printedSentence(it.Analysis), lines, pieces(printout.Tree(p.view, it.Analysis.Clauses))}
}

func dependentLines(p puzzle, isKey bool) (lines g.Group) {
	for _, d := range p.tree.Dependents() {
		if isKey {
			lines = append(lines, h.Li(h.Strong(g.Text(string(d.Relation))), g.Text(": "+exercise.WhyRelated(d))))
		} else {
			lines = append(lines, h.Li(h.Class("blank-line"), h.Span(g.Text(d.Words+" and "+d.Head+":"))))
		}
	}
	if len(lines) == 0 {
		return g.Group{h.P(g.Text(exercise.NoDependents))}
	}
	return g.Group{h.Ol(h.Class("subquestions"), lines)}
}

// labelLines numbers the nodes that a worksheet asks for. In a key they keep their labels beside the numbers.
func labelLines(p puzzle, isKey bool) g.Group {
	blanks := exercise.Blanks(p.view)
	var answers []string
	for i, item := range blanks {
		answer := "______"
		if isKey {
			answer = item.Text
		}
		answers = append(answers, "("+itoa(i+1)+")\u00a0"+answer)
	}
	if blank(blanks, 0); isKey {
		for i, item := range blanks {
			item.Text = answers[i]
		}
	}
	return g.Group{h.P(g.Text(strings.Join(answers, "\u2003")))}
}

func arrowLines(p puzzle, isKey bool) (lines g.Group) {
	switch {
	case !isKey:
		return nil
	case len(p.view.Links) == 0:
		return g.Group{h.P(g.Text(exercise.NoArrows))}
	}
	for _, link := range p.view.Links {
		lines = append(lines, h.Li(h.Em(g.Text(link.Gap.Text)), h.Sub(g.Text(link.Gap.Index)), g.Text(": "+p.tree.Movement(link.Gap.Node))))
	}
	return g.Group{h.Ol(h.Class("subquestions"), lines)}
}
