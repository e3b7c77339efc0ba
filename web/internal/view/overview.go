package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/construction"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// wholeText holds what is offered once there is more than a sentence to order or count.
func wholeText(s *state.State) g.Node {
	counts := len(s.Items) > 1 && !s.Embedded && !s.View.Practise
	return g.If(counts || s.DoubtfulFirst, h.Div(h.Class("row whole-text"), doubtSwitch(s), g.If(counts,
		button(state.ShowDialog, "Count and search "+wording.Count(len(s.Items), "sentence"), arg(state.OverviewDialog), h.Aria("haspopup", "dialog")))))
}

func overview(s *state.State) g.Node {
	total := s.Overview.Total
	figure := func(value int, name string) g.Node { return h.Li(h.Strong(g.Text(itoa(value))), g.Text(" "+name)) }
	return g.Group{
		h.Ul(h.Class("figures"), figure(total.Words, "words"), figure(total.Sentences, "sentences"),
			g.Map(construction.Units[:3], func(c *construction.Construction) g.Node { return figure(total.Of(c), c.Title) })),
		h.P(h.Class("hint"), g.Text(coverage(s))),
		h.Div(h.Class("columns"),
			h.Div(
				chart(s, "Constructions", construction.Patterns),
				row(toggle(state.ToggleMeasures, "Measures of complexity", s.Overview.Measures)),
				g.If(s.Overview.Measures, h.Div(chart(s, "Units", construction.Units), ratios(total))),
				row(button(state.DownloadCounts, "Download counts as CSV", unavailable(s.Partial()))),
			),
			found(s),
		),
	}
}

func coverage(s *state.State) string {
	switch left := len(s.Items) - s.Overview.Total.Sentences; {
	case s.Partial():
		return "Still counting: " + wording.Count(left, "sentence") + " to go."
	case left > 0:
		return wording.Count(left, "sentence") + " could not be analysed, and " + when(left == 1, "is") + when(left > 1, "are") + " left out."
	}
	return "The counts follow the trees, with your corrections and the model’s mistakes."
}

// chart draws a bar for each construction, which is also the button that lists its sentences.
func chart(s *state.State, name string, constructions []*construction.Construction) g.Node {
	total, most := s.Overview.Total, 1
	for _, c := range constructions {
		most = max(most, total.Of(c))
	}
	return group("chart", name, g.Map(constructions, func(c *construction.Construction) g.Node {
		return button(state.Filter, "", arg(c.Name), pressed(c == s.Overview.Chosen), h.Title(c.Example),
			h.Span(g.Text(c.Title+" ")),
			g.El("svg", h.Aria("hidden", "true"), g.El("rect", h.Width(itoa((100*total.Of(c)+most-1)/most)+"%"), h.Height("100%"))),
			h.Span(g.Text(itoa(total.Of(c)))))
	}))
}

func ratios(total construction.Tally) g.Node {
	return h.Table(h.Class("ratios"), h.TBody(g.Map(construction.Ratios, func(r construction.Ratio) g.Node {
		text := "–"
		if value, defined := r.Of(total); defined {
			text = strconv.FormatFloat(value, 'f', 2, 64)
		}
		return h.Tr(h.Th(g.Attr("scope", "row"), g.Text(r.Title+when(r.Abbreviation != "", " ("+r.Abbreviation+")"))), h.Td(g.Text(text)))
	})))
}

func found(s *state.State) g.Node {
	o := s.Overview
	if o.Chosen == nil {
		return h.Section(h.Class("found"), hint("Choose a construction to see its sentences, and to make a lesson of them."))
	}
	all := s.Found()
	listed := all[:min(len(all), o.Listed)]
	return h.Section(h.Class("found"),
		h.Div(h.Class("row"), h.H3(h.TabIndex("-1"), g.Text(wording.Count(len(all), "sentence")+" with "+o.Chosen.Title)),
			g.If(len(all) > 0, button(state.MakeLesson, "Make a lesson of these", primary, unavailable(s.Partial())))),
		g.If(len(all) == 0, hint("One would be: "+o.Chosen.Example)),
		g.If(len(all) > 0, h.Ol(g.Map(listed, func(f state.Found) g.Node {
			return h.Li(button(state.GoToSentence, "", arg(itoa(f.ID)), h.Title("Go to its tree"), h.Small(g.Text(itoa(f.Number)+" ")), h.Span(marked(f, o.Matches(f)))))
		}))),
		g.If(len(listed) < len(all), button(state.ListMoreMatches, "Show more ("+itoa(len(all)-len(listed))+" to go)")),
	)
}

// marked gives a sentence with its matches highlighted. Those that overlap run together.
func marked(f state.Found, matches []construction.Match) g.Node {
	s := f.Analysis
	inside := func(i int) bool {
		return slices.ContainsFunc(matches, func(m construction.Match) bool { return m.Start <= i && i < m.End })
	}
	var nodes g.Group
	written := 0
	for i, token := range s.Tokens {
		if inside(i) && !inside(i-1) {
			nodes, written = append(nodes, g.Text(s.Text[written:token.Start])), token.Start
		}
		if inside(i) && !inside(i+1) {
			nodes, written = append(nodes, h.Mark(g.Text(s.Text[written:token.End]))), token.End
		}
	}
	return append(nodes, g.Text(s.Text[written:]))
}
