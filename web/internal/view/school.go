package view

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	picture "github.com/lacuna/lacuna/internal/notation/school"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/school/kellogg"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/slides"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/wording"
)

func schoolSwitches(view lesson.View) g.Node {
	v := view.School
	return g.Group{
		group("segmented terms", "Terms",
			button(state.SetTerms, "British", arg(school.British), pressed(v.Terms != school.American)),
			button(state.SetTerms, "American", arg(school.American), pressed(v.Terms == school.American)),
		),
		g.If(!doesHomework(view), group("switches school", "Show",
			toggle(state.ToggleClasses, map[bool]string{false: "Word classes", true: "Parts of speech"}[v.Terms == school.American], v.Classes),
			toggle(state.ToggleDiagram, "Diagram", v.Diagram),
			toggle(state.ToggleTree, "Tree", v.Tree),
			g.If(v.Tree, toggle(state.ToggleEmpties, "Empty nodes", !view.HideEmpties)),
			toggle(state.ToggleNotes, "Writing notes", v.Notes),
		)),
	}
}

// schoolAnalysis is all that a card shows in the School notation, but the tree.
func (c card) schoolAnalysis(v lesson.SchoolView) g.Node {
	a := school.Analyse(c.Analysis)
	return g.Group{
		boxes(a, c.Analysis.Mark, v.Terms, v.Detail(), c.Panel == state.CorrectPanel && !c.view.Practise),
		facts(a, v.Terms),
		g.If(v.Notes, writingNotes(a, v.Terms)),
		g.Iff(v.Diagram, func() g.Node { return diagram(a) }),
	}
}

// boxes shows the picture as text that wraps. While pickable, a click chooses a word or a part for correction.
func boxes(a *school.Analysis, mark string, terms school.Terms, detail picture.Detail, pickable bool) g.Node {
	v := picture.Picture(a, terms, detail)
	return h.Div(h.Class(classes("sentence boxes line", when(len(a.Classes) > longSentence, "long"), when(pickable, "pickable"))),
		g.If(mark != "", h.Span(g.Text(mark))), boxed(v.Items, pickable))
}

func boxed(items []*notation.Item, pickable bool) g.Node {
	return g.Map(items, func(item *notation.Item) g.Node { return g.Group{box(item, pickable), g.Text(" ")} })
}

func box(item *notation.Item, pickable bool) g.Node {
	about := g.Group{g.If(pickable && item.Node >= 0, h.Data("node", itoa(item.Node))), g.If(item.Gloss != "", h.Title(item.Gloss))}
	inner := h.Span(h.Class("line"), boxed(item.Children, pickable))
	name := h.Small(about, g.Text(item.Text+when(item.Unsure, "?")))
	switch item.Kind {
	case notation.Clause:
		return h.Span(h.Class("box "+item.Class), h.Data("name", item.Text+"?"), name, g.Text(" "), inner)
	case notation.Part:
		return h.Span(h.Class("role "+item.Class), inner, name)
	}
	return h.Span(h.Class(classes("word", when(item.Kind == notation.Gap, "understood"))),
		h.Span(about, g.Text(item.Text)), g.If(item.Role != "", h.Small(g.Text(" "+item.Role))))
}

func fact(name, text, gloss string) g.Node {
	return h.Li(h.Title(gloss), h.Strong(g.Text(name)), g.Text(" "+text))
}

// facts names the sentence, the tense of each main clause, and the phrases that have names.
func facts(a *school.Analysis, t school.Terms) g.Node {
	kind := t.Type(a.Type)
	items := g.Group{fact(strings.ToUpper(kind[:1])+kind[1:], "("+t.Purpose(a.Purpose)+")", "It "+t.Defines(a.Type)+".")}
	for _, c := range slices.SortedFunc(slices.Values(a.Clauses), func(c, d *school.Clause) int { return c.FirstVerb[0] - d.FirstVerb[0] }) {
		if c.Source.IsGapped() {
			continue
		}
		if c.Kind == school.Main && (c.Tense != school.Imperative || t != school.American) || len(a.Clauses) <= 3 && c.Kind != school.Main {
			name := t.Tense(c.Tense) + when(c.Voice == school.Passive, ", passive")
			items = append(items, fact(name, "“"+a.Words(c.FirstVerb)+"”", "The tense of this verb"))
		}
	}
	for _, p := range a.Phrases {
		if p.Kind != school.DirectAddress && p.Kind != school.IntroductoryWord && p.Kind != school.QuestionTag {
			items = append(items, fact(t.Named(p), "“"+shortened(a.Quote(p))+"”", "It "+p.Kind.Gloss()+"."))
		}
	}
	return h.Ul(h.Class("facts"), items)
}

func shortened(text string) string {
	const mostWords = 7
	if words := strings.Fields(text); len(words) > mostWords {
		return strings.Join(slices.Concat(words[:3], []string{"…"}, words[len(words)-2:]), " ")
	}
	return text
}

func writingNotes(a *school.Analysis, t school.Terms) g.Node {
	return g.Map(a.Notes, func(n school.Note) g.Node {
		return h.P(h.Class("writing-note"), h.Strong(g.Text(strings.ToUpper(string(n.Kind[:1]))+string(n.Kind[1:])+"?")), g.Text(" "+a.Ask(n, t)))
	})
}

// A diagram is drawn between these scales, and scrolls rather than grow too small to read.
const smallestDiagram, largestDiagram = 0.68, 1.1

func diagram(a *school.Analysis) g.Node {
	d, err := kellogg.Diagram(a)
	if err != nil {
		return h.P(h.Class("hint no-diagram"), g.Text(d.Description))
	}
	p := draw.LiveDiagram(d)
	return h.Div(h.Class("kellogg"), scroller("Reed-Kellogg diagram"),
		h.Div(h.Style("width:clamp("+rem(p.Width*smallestDiagram)+",100%,"+rem(p.Width*largestDiagram)+")"), g.Raw(p.SVG)))
}

// passageSummary stands above the cards while notes on writing are on.
func passageSummary(s *state.State) g.Node {
	if s.View.Notation != notation.School || !s.View.School.Notes || s.View.Practise || len(s.Items) < 2 {
		return nil
	}
	var summary school.Summary
	for i, it := range s.Items[:min(len(s.Items), s.Listed)] {
		if it.Ready() {
			summary.Add(i+1, s.SchoolAnalysis(it), s.View.School.Terms)
		}
	}
	line := func(title string, tallies ...school.Tally) g.Node {
		tallies = slices.DeleteFunc(tallies, func(t school.Tally) bool { return len(t.Sentences) == 0 })
		return g.Group{h.Dt(g.Text(title)), h.Dd(g.If(len(tallies) == 0, g.Text("none")), g.Map(tallies, func(t school.Tally) g.Node {
			return h.Span(h.Strong(g.Text(itoa(len(t.Sentences)))), g.Text(" "+t.Name+" "), h.Small(g.Text(numbers(t.Sentences))), g.Text(" "))
		}))}
	}
	return h.Section(h.Class("passage"), h.Aria("label", "Summary of the passage"),
		h.P(g.Text("Of "+when(len(s.Items) > s.Listed, "the first ")+wording.Count(summary.Sentences, "sentence"))),
		h.Dl(line("Types", summary.Types...), line("Openings", summary.Openings...),
			line("Passives", school.Tally{Name: "with a passive", Sentences: summary.Passives}), line("To look at", summary.Notes...)))
}

// numbers points to the first few of some sentences.
func numbers(sentences []int) string {
	const most = 6
	var shown []string
	for _, n := range sentences[:min(len(sentences), most)] {
		shown = append(shown, itoa(n))
	}
	return "(no. " + strings.Join(shown, ", ") + when(len(sentences) > most, " …") + ")"
}

var schoolStageNames = []string{"Words", "Clauses", "Parts", "Diagram"}

// schoolSlide reveals the clauses, then their parts, then the diagram.
func schoolSlide(it *state.Item, v lesson.SchoolView, reached slides.Stage) g.Node {
	a := school.Analyse(it.Analysis)
	if reached == slides.ClausesStage {
		return boxes(a, "", v.Terms, picture.WithClauses, false)
	}
	if reached < slides.GapsStage {
		return g.Group{boxes(a, "", v.Terms, v.Detail(), false), facts(a, v.Terms)}
	}
	d, err := kellogg.Diagram(a)
	if err != nil {
		return g.Group{boxes(a, "", v.Terms, v.Detail(), false), diagram(a)}
	}
	return g.Group{h.P(h.Class("sentence"), g.Text(it.Analysis.Text)), h.Div(h.Class("viewport"), g.Raw(draw.LiveDiagram(d).SVG))}
}

// schoolControls correct the chosen words by their school names.
func (c card) schoolControls() g.Node {
	a, terms, span := school.Analyse(c.Analysis), c.view.School.Terms, c.Chosen(c.Analysis.Tree)
	var tokens g.Group
	for i, word := range a.Record.Words {
		tokens = append(tokens, g.If(!word.IsPunctuation(),
			button(state.Pick, word.Word, arg(itoa(word.Number)), pressed(span.Start <= i && i < span.End))))
	}
	picker := group("words", "Words to correct", tokens)
	if span.Start == span.End {
		return g.Group{picker, hint("Choose a word, or the name of a part in the picture.")}
	}
	var ends, wordClasses g.Group
	for last := span.Start; last < len(a.Classes); last++ {
		ends = append(ends, option(itoa(last), shortened(a.Text(syntax.Span{Start: span.Start, End: last + 1})), last == span.End-1))
	}
	current := a.RoleOf(span)
	roles := g.Group{g.If(current == "" || current == school.Verb, option("", string(current)+when(current == "", "choose"), true))}
	for _, role := range school.Roles {
		roles = append(roles, g.If(role != school.Verb, option(string(role), terms.Role(role), role == current)))
	}
	class := a.Classes[span.Start]
	wordClasses = append(wordClasses, g.If(class.Gloss() == "", option(c.Analysis.Tokens[span.Start].Tag, string(class), true)))
	for _, other := range school.Classes {
		wordClasses = append(wordClasses, option(string(a.TagFor(span.Start, other)), terms.Class(other), other == class))
	}
	_, isWord := state.TokenOf(c.Analysis.Tree, c.Selected)
	name := terms.WordClass()
	return g.Group{
		picker,
		g.If(isWord, row(field("Words", h.Select(act(state.Through), ends)))),
		row(field("Part of the clause", h.Select(act(state.SetRole), roles))),
		g.If(isWord && span.End-span.Start == 1, row(field(strings.ToUpper(name[:1])+name[1:], h.Select(act(state.Retag), wordClasses)))),
		g.If(isWord && c.CanSplit(span.Start), row(button(state.Split, "Start a new sentence at this word"))),
	}
}
