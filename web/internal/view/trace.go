package view

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
)

func (c card) trace() g.Node {
	t := c.Trace
	methods := row(group("segmented", "Method",
		button(state.SetMethod, "Combined", arg("combined"), pressed(!t.Paper)),
		button(state.SetMethod, "The paper's", arg("paper"), pressed(t.Paper)),
	))
	if len(t.Sentences) == 0 || t.Problem != "" {
		return g.Group{methods, pending(t.Answer)}
	}
	s, step := t.Sentences[0], min(t.Step, t.Steps()-1)
	method := "The clause splitter's confidences are added to the parser's scores, so clauses and tree agree."
	if t.Paper {
		method = "Carreras and Màrquez (2001): boosted decision trees choose the clauses on their own."
	}
	title, body := splitterStep(s, t.Decisions(), step)
	return g.Group{
		methods,
		hint(method + when(c.Corrected, " This is the model's own analysis, which may differ from your corrected one.")),
		h.Div(h.Class("row stepper"),
			button(state.Step, "Back", arg(itoa(step-1)), unavailable(step == 0)),
			button(state.Step, "Forward", arg(itoa(step+1)), unavailable(step == t.Steps()-1)),
			h.P(h.Role("status"), h.Strong(g.Text(title)), g.Text(" · step "+itoa(step+1)+" of "+itoa(t.Steps()))),
		),
		h.Div(h.Class("step"), body),
		stumps(s, t.Decisions().Insertions),
	}
}

func splitterStep(s syntax.Sentence, d syntax.Decisions, step int) (title string, body g.Node) {
	ruling := step - state.FirstRuling
	switch {
	case step == state.StartsStep:
		return "S-points", points(s, d.Starts, "Which words start a clause? A confidence above zero says yes.", func(p syntax.Point, word string) string {
			return strings.Repeat("[", max(1, p.Brackets)) + word
		})
	case step == state.EndsStep:
		return "E-points", points(s, d.Ends, "Which words end a clause?", func(_ syntax.Point, word string) string { return word + "]" })
	case step == state.CandidatesStep:
		return "Candidates", g.Group{hint("Each span from an S-point to an E-point is scored as a clause."), candidates(s, d.Candidates, -1)}
	case ruling < len(d.Candidates):
		current := d.Candidates[ruling]
		return "Resolver", g.Group{
			h.P(h.Strong(g.Text("“"+words(s, current.Span)+"”")), g.Text(" "+current.Outcome)),
			reasons(current.Reasons), candidates(s, d.Candidates, ruling),
		}
	}
	return "Result", h.Div(h.Class("apart"), clauses(s, notation.Options{HideEmpties: true}))
}

func signed(weight float64) string {
	if weight < 0 {
		return "−" + strconv.FormatFloat(-weight, 'f', 2, 64)
	}
	return "+" + strconv.FormatFloat(weight, 'f', 2, 64)
}

func points(s syntax.Sentence, weighed []syntax.Point, question string, mark func(syntax.Point, string) string) g.Node {
	var cells, why g.Group
	for i, token := range s.Tokens {
		word, confidence, accepted := token.Text, "·", false
		if at := slices.IndexFunc(weighed, func(p syntax.Point) bool { return p.Token == i }); at >= 0 {
			point := weighed[at]
			if confidence, accepted = signed(point.Confidence), point.Confidence > 0; accepted {
				word = mark(point, word)
				why = append(why, evidence("Why “"+token.Text+"”", point.Confidence, point.Reasons))
			}
		}
		cells = append(cells, h.Li(g.If(accepted, h.Class("accepted")), h.Span(g.Text(word)), h.Small(g.Text(confidence))))
	}
	return g.Group{hint(question), h.Ol(h.Class("points"), cells), h.Div(h.Class("evidence"), why)}
}

// candidates lists the spans, with the resolver's rulings up to and including the numbered one.
func candidates(s syntax.Sentence, all []syntax.Candidate, ruling int) g.Node {
	var rows g.Group
	for i, candidate := range all {
		verdict := when(i <= ruling, "struck")
		if i <= ruling && candidate.Taken {
			verdict = "taken"
		}
		rows = append(rows, h.Tr(h.Class(classes(verdict, when(i == ruling, "current"))),
			h.Td(g.Text(words(s, candidate.Span))), h.Td(g.Text(signed(candidate.Confidence))), h.Td(g.Text(verdict))))
	}
	return h.Table(h.Class("candidates"),
		h.THead(h.Tr(h.Th(g.Text("Candidate")), h.Th(g.Text("Confidence")), h.Th(g.Text("Ruling")))), h.TBody(rows))
}

func reasons(all []syntax.Reason) g.Node {
	return g.If(len(all) > 0, h.Ul(h.Class("reasons"), g.Map(all, func(r syntax.Reason) g.Node {
		return h.Li(h.Span(h.Class("weight"), g.Text(signed(r.Weight))), h.Span(g.Text(r.Text)))
	})))
}

func evidence(title string, margin float64, why []syntax.Reason) g.Node {
	return g.If(len(why) > 0, h.Div(h.P(h.Strong(g.Text(title)), g.Text(" "+signed(margin))), reasons(why)))
}

func stumps(s syntax.Sentence, insertions []syntax.Insertion) g.Node {
	var blocks g.Group
	for i, insertion := range insertions[:min(len(insertions), len(s.Empties))] {
		gap := s.Empties[i]
		name := gap.Kind + " at the start"
		if gap.Position > 0 {
			name = gap.Kind + " after “" + s.Tokens[gap.Position-1].Text + "”"
		}
		blocks = append(blocks, evidence(name, insertion.Margin, insertion.Stumps))
		// One vote can both place a trace and link it.
		if !slices.Equal(insertion.Stumps, insertion.LinkStumps) {
			blocks = append(blocks, evidence("The link of "+name, insertion.LinkMargin, insertion.LinkStumps))
		}
	}
	about := "Each stump asks whether a piece of tree occurs near the site, and votes for or against. The weightiest are shown, after the margin of the vote."
	if len(blocks) == 0 {
		about = "The vote went against an empty node at every site."
	}
	return h.Div(h.Class("stumps"), h.P(h.Strong(g.Text("Empty nodes"))), hint(about), h.Div(h.Class("evidence"), blocks))
}
