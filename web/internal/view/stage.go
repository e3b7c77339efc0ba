package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/slides"
	"github.com/lacuna/lacuna/web/internal/state"
)

var stageNames = []string{"Words", "Clauses", "Tree", "Gaps"}

// stage is the presentation.
func stage(s *state.State) g.Node {
	if s.Slide == nil {
		return nil
	}
	it, reached := s.Items[s.Slide.Index], s.Slide.Stage
	stageNames, shown := stageNames, g.Node(nil)
	if isSchool(s.View) && !s.View.School.Tree {
		stageNames = schoolStageNames
	}
	if isSchool(s.View) && !s.View.School.Tree && it.Ready() && reached > slides.WordsStage {
		shown = schoolSlide(it, s.View.School, reached)
	} else {
		shown = slide(it, it.Options(s.View, s.FoldedInView(it)), s.Slide.Slide)
	}
	var steps g.Group
	for i, name := range stageNames {
		steps = append(steps, h.Li(g.If(slides.Stage(i) == reached, h.Aria("current", "step")), g.Text(name)))
	}
	return h.Div(h.Data("card", itoa(it.ID)), h.TabIndex("-1"),
		h.Div(h.Class(classes("slide", when(len(it.Analysis.Tokens) > longSentence, "long"))), shown),
		h.Div(h.Class("row remote"),
			h.P(h.Role("status"), g.Text("Sentence "+itoa(s.Slide.Index+1)+" of "+itoa(len(s.Items))),
				h.Span(h.Class("unseen"), g.Text(": "+stageNames[reached]))),
			h.Ol(steps),
			h.Div(h.Class(when(reached < slides.TreeStage || isSchool(s.View) && !s.View.School.Tree, "withheld")), zoomButtons(s.FoldedInView(it), max(0, s.Slide.Zoom))),
			symbol(state.MoveSlide, "←", "Back", arg(slides.Back)),
			symbol(state.MoveSlide, "→", "Forward", arg(slides.Forward)),
			button(state.EndPresentation, "Leave"),
		),
	)
}

func slide(it *state.Item, options notation.Options, at slides.Slide) g.Node {
	reached := at.Stage
	if !it.Ready() {
		return g.Group{h.P(h.Class("sentence"), g.Text(it.Source)), problem(it.Problem)}
	}
	if reached == slides.WordsStage {
		return h.P(h.Class("sentence"), g.Text(it.Analysis.Text))
	}
	options.HideEmpties = false
	soFar, reveal := options, draw.Everything
	if reached < slides.GapsStage {
		soFar.HideEmpties, reveal = true, draw.WithoutGaps
	}
	if reached == slides.ClausesStage {
		return clauses(it.Analysis, soFar)
	}
	// The tree and its notes take their room from the start, so that nothing moves when the gaps appear.
	view := onScreen(it.Analysis, options)
	view.Tight = options.Notation == notation.XBar
	picture := draw.Live(view, reveal)
	tree := g.Raw(picture.SVG)
	if at.Zoom > 0 {
		tree = sized(picture, at.Zoom)
	}
	return g.Group{
		clauses(it.Analysis, soFar),
		h.Div(h.Class("viewport"), tree),
		g.If(options.Notation == notation.XBar, h.P(h.Class("gloss"), h.Aria("hidden", "true"))),
		h.Div(h.Class(classes("notes", when(reached < slides.GapsStage, "withheld"))), explanations(it.Analysis, options)),
	}
}
