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
	if c.Pasted() {
		return c.pastedTrace()
	}
	methods := row(group("segmented", "Method",
		button(state.SetMethod, "Combined", arg("combined"), pressed(!t.Paper)),
		button(state.SetMethod, "The paper's", arg("paper"), pressed(t.Paper)),
	))
	if len(t.Sentences) == 0 || t.Problem != "" {
		return g.Group{methods, pending(t.Answer)}
	}
	s, step := t.Sentences[0], min(t.Step, t.Steps()-1)
	method := "The clause splitter's confidences are added to the parser's scores, and the best tree of the two together gives the clauses."
	if t.Paper {
		method = "Carreras and Màrquez (2001): boosted decision trees choose the clauses on their own."
	}
	title, body := splitterStep(s, t.Decisions(), step, t.Paper)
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

// pastedTrace has no steps, since the splitter had no say in a tree that was typed.
func (c card) pastedTrace() g.Node {
	t := c.Trace
	if len(t.Sentences) == 0 || t.Problem != "" {
		return pending(t.Answer)
	}
	return g.Group{
		hint("The clauses are those of your tree. Below is how the model votes when it is given that tree without its empty nodes."),
		stumps(t.Sentences[0], t.Decisions().Insertions),
	}
}

func splitterStep(s syntax.Sentence, d syntax.Decisions, step int, paper bool) (title string, body g.Node) {
	ruling := step - state.FirstRuling
	switch {
	case step == state.StartsStep:
		return "S-points", points(s, d.Starts, "Which words start a clause? A confidence above zero says yes.", func(p syntax.Point, word string) string {
			return strings.Repeat("[", max(1, p.Brackets)) + word
		})
	case step == state.EndsStep:
		return "E-points", points(s, d.Ends, "Which words end a clause?", func(_ syntax.Point, word string) string { return word + "]" })
	case step == state.CandidatesStep:
		proposed := slices.DeleteFunc(slices.Clone(d.Candidates), func(c syntax.Candidate) bool { return c.Unproposed })
		return "Candidates", g.Group{hint("Each span from an S-point to an E-point is scored as a clause."), candidates(s, proposed, -1)}
	case ruling < len(d.Candidates):
		current := d.Candidates[ruling]
		if title = "Splitter and parser"; paper {
			title = "Resolver"
		}
		return title, g.Group{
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
		confidence := signed(candidate.Confidence)
		if candidate.Unproposed {
			confidence = "not proposed"
		}
		rows = append(rows, h.Tr(h.Class(classes(verdict, when(i == ruling, "current"))),
			h.Td(g.Text(words(s, candidate.Span))), h.Td(g.Text(confidence)), h.Td(g.Text(verdict))))
	}
	return h.Table(h.Class("candidates"),
		h.THead(h.Tr(h.Th(g.Text("Candidate")), h.Th(g.Text("Confidence")), h.Th(g.Text("Ruling")))), h.TBody(rows))
}

func reasons(all []syntax.Reason) g.Node {
	return g.If(len(all) > 0, h.Ul(h.Class("reasons"), g.Map(all, func(r syntax.Reason) g.Node {
		return h.Li(h.Span(h.Class("weight"), g.Text(signed(r.Weight))), h.Span(g.If(r.Subtree != nil && r.Weight < 0, h.Strong(g.Text("Against: "))), g.Text(r.Text)))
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
		switch {
		case insertion.Margin == 0 && len(insertion.Stumps) == 0:
			blocks = append(blocks, h.P(h.Strong(g.Text(name)), g.Text(" is marked by rule, with no vote.")))
		case insertion.Margin < 0:
			blocks = append(blocks, evidence(name+" is the best of the choices, though the vote is against it", insertion.Margin, insertion.Stumps))
		default:
			blocks = append(blocks, evidence(name, insertion.Margin, insertion.Stumps))
		}
		// One vote can both place a trace and link it.
		if !slices.EqualFunc(insertion.Stumps, insertion.LinkStumps, func(a, b syntax.Reason) bool { return a.Text == b.Text && a.Weight == b.Weight }) {
			title := "The link of " + name
			if gap.Antecedent == nil {
				title = "No link for " + name + "; its best candidate had"
			}
			blocks = append(blocks, evidence(title, insertion.LinkMargin, insertion.LinkStumps))
		}
	}
	about := "Each stump asks whether a piece of tree occurs near the site, and votes for or against. The weightiest are shown, after the margin of the vote. Unless they settle it, a small network votes too."
	if len(blocks) == 0 {
		about = "The vote went against an empty node at every site."
	}
	return h.Div(h.Class("stumps"), h.P(h.Strong(g.Text("Empty nodes"))), hint(about), h.Div(h.Class("evidence"), blocks))
}
