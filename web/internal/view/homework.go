package view

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	picture "github.com/lacuna/lacuna/internal/notation/school"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/school/kellogg"
	"github.com/lacuna/lacuna/web/internal/homework"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/printout"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/wording"
)

const forPractice = "This is for practice, not for examinations: there is no server, and the answers are inside the lesson for anyone who looks."

func isSchool(view lesson.View) bool { return view.Notation == notation.School }

func doesHomework(view lesson.View) bool { return view.Practise && view.Exercise == homework.Exercise }

func taskSwitches(v lesson.SchoolView) g.Node {
	return group("switches questions", "Questions", g.Map(homework.AllTasks, func(task homework.Task) g.Node {
		return button(state.ToggleTask, task.Name(v.Terms), arg(task), pressed(slices.Contains(v.Tasks.List(), task)))
	}))
}

// schoolQuiz asks a sentence's questions one at a time, and shows its picture after the last.
func (c card) schoolQuiz(guesses []string) g.Node {
	questions := c.view.School.Questions(c.Sentence)
	if len(questions) == 0 {
		return g.Group{h.P(h.Class("sentence"), g.Text(c.Words())), hint("None of these questions fits this sentence.")}
	}
	var verdicts g.Group
	for i := range questions {
		q := &questions[i]
		answer := q.Latest(guesses)
		if answer == "" {
			return g.Group{c.ask(q, "Question "+itoa(i+1)+" of "+itoa(len(questions))+". "), h.Div(h.Role("status"), verdicts)}
		}
		verdicts = append(g.Group{h.P(h.Class(classes("verdict", when(!q.Right(answer), "wrong"))), g.Text(q.Verdict(answer)))}, verdicts...)
	}
	return g.Group{
		h.Div(c.schoolAnalysis(c.view.School), row(button(state.Guess, "Try again", arg(homework.Again)))),
		h.Div(h.Role("status"), verdicts),
	}
}

func (c card) ask(q *homework.Question, count string) g.Node {
	prompt := h.P(h.Class("prompt"), h.Span(h.Class("hint"), g.Text(count)), g.Text(q.Prompt))
	if q.Choices != nil {
		return h.Div(h.Class("asking"), prompt, focused(c.Analysis, q.Focus),
			group("row", "Answers", g.Map(q.Choices, func(choice homework.Choice) g.Node {
				return button(state.Guess, choice.Label, arg(q.Guess(choice.Value)))
			})))
	}
	var marked homework.Words
	if c.Marking.Task == q.Task {
		marked = c.Marking.Words
	}
	var tokens g.Group
	for i, token := range c.Analysis.Tokens {
		touches := g.If(i > 0 && c.Analysis.Tokens[i-1].End == token.Start, h.Class("touches"))
		if q.CanMark(i) {
			tokens = append(tokens, button(state.MarkWord, token.Text, arg(q.Guess(itoa(i))), pressed(slices.Contains(marked, i)), touches))
		} else {
			tokens = append(tokens, h.Span(touches, g.Text(token.Text)))
		}
	}
	return h.Div(h.Class("asking"), prompt, group("sentence words", "Words of the sentence", tokens),
		row(button(state.Guess, "Check", arg(q.Guess(marked.String())), primary, unavailable(len(marked) == 0))))
}

// focused is a sentence with the words asked about, if any, picked out.
func focused(s syntax.Sentence, focus syntax.Span) g.Node {
	text := strings.TrimSpace(strings.TrimPrefix(s.Text, s.Mark))
	if focus.Start == focus.End {
		return h.P(h.Class("sentence"), g.Text(text))
	}
	start, end := s.Tokens[focus.Start].Start, s.Tokens[focus.End-1].End
	return h.P(h.Class("sentence"), g.Text(s.Text[s.Tokens[0].Start:start]), h.Mark(g.Text(s.Text[start:end])), g.Text(s.Text[end:]))
}

// handingIn stands under the exercise.
func handingIn(s *state.State) g.Node {
	if !doesHomework(s.View) || len(s.Items) == 0 {
		return nil
	}
	var questions []homework.Question
	for _, it := range s.Items[:min(len(s.Items), s.Listed)] {
		if it.Ready() {
			questions = append(questions, homework.SetOn(s.SchoolAnalysis(it), it.Analysis.Text, s.View.School.Tasks, s.View.School.Terms)...)
		}
	}
	mine := homework.Marks(questions, []homework.Work{s.Lesson().Work()}).Rows[0]
	return h.Section(h.Class("hand-in"), h.Aria("label", "Handing in"),
		h.P(h.Strong(g.Text(itoa(mine.Total)+" right at the first try")), g.Text(", with "+itoa(mine.Answered)+" of "+wording.Count(len(questions), "question")+" answered.")),
		row(field("Your name", h.Input(act(state.SetPupil), live, h.Value(s.Pupil), h.MaxLength("100"), h.AutoComplete("name"))),
			button(state.CopyHandIn, "Copy link to hand in", primary), button(state.SaveHandIn, "Save file to hand in")),
		g.If(s.Offered != "" && s.Dialog == "", field("To copy by hand", h.Input(h.ReadOnly(), h.Value(s.Offered)))),
		hint("Send the link or the file to your teacher. "+forPractice),
		g.If(!s.Embedded, row(button(state.ShowDialog, "For teachers: mark a class", arg(state.MarksDialog), h.Aria("haspopup", "dialog")))),
	)
}

func marks(s *state.State) g.Node {
	return g.Group{
		hint("Open all your class's files together, or paste their links. Each question's first answer counts. " + forPractice),
		row(button(state.ChooseFile, "Open files", primary),
			field("Or paste links", h.Textarea(act(state.AddHandIns), live, h.Rows("1"), plainTyping))),
		h.Ul(h.Class("problem"), h.Role("status"), g.Map(s.Class.Problems, func(text string) g.Node { return h.Li(h.Role("none"), g.Text(text)) })),
		g.Iff(len(s.Class.Work) > 0, func() g.Node { return markTable(s) }),
	}
}

func markTable(s *state.State) g.Node {
	table, own := s.Marks()
	var heads, counts, rows, key g.Group
	for i := range table.Questions {
		q := &table.Questions[i]
		heads = append(heads, h.Th(h.Scope("col"), h.Title(q.Sentence+" "+q.Instruction), g.Text(itoa(i+1))))
		counts = append(counts, h.Td(g.Text(itoa(table.RightCounts[i]))))
		key = append(key, h.Li(h.Span(h.Class("quoted"), g.Text(q.Sentence)), g.Text(" "+q.Instruction+" "), h.Strong(g.Text(q.Show(q.Key())))))
	}
	for _, r := range table.Rows {
		var cells g.Group
		for i, mark := range r.Marks {
			sign := [...]struct{ class, text, name string }{homework.Blank: {"blank-mark", "–", "no answer"}, homework.Wrong: {"wrong", "✗", "wrong"}, homework.Right: {"right", "✓", "right"}}[mark]
			if mark == homework.Wrong {
				sign.name += ": " + table.Questions[i].Show(r.To(&table.Questions[i]))
			}
			cells = append(cells, h.Td(h.Class(sign.class), h.Title(sign.name), h.Span(h.Role("img"), h.Aria("label", sign.name), g.Text(sign.text))))
		}
		rows = append(rows, h.Tr(h.Th(h.Scope("row"), g.Text(cmp.Or(r.Name, "(no name)"))), h.Td(h.Strong(g.Text(itoa(r.Total)))), cells))
	}
	return g.Group{
		h.Div(h.Class("mark-table"), scroller("Marks"), h.Table(
			h.THead(h.Tr(h.Th(h.Scope("col"), g.Text("Pupil")), h.Th(h.Scope("col"), g.Text("Of "+itoa(len(table.Questions)))), heads)),
			h.TBody(rows),
			h.TFoot(h.Tr(h.Th(h.Scope("row"), g.Text("Right, of "+itoa(len(table.Rows)))), h.Td(), counts)))),
		hint(when(own, "The key is the lesson that you have open, with your corrections.") +
			when(!own, "The key is the first pupil's copy of the lesson. Open your own to mark by that.") + " The table is gone when you close the page."),
		row(button(state.SaveMarks, "Download CSV"), button(state.ForgetMarks, "Clear the table")),
		section("Questions", h.Ol(h.Class("question-list"), key)),
	}
}

// questionSheet is one sentence of a worksheet of school questions, or of its key.
func questionSheet(it *state.Item, v lesson.SchoolView, isKey bool) g.Node {
	questions := v.Questions(it.Sentence)
	var focus syntax.Span
	var lines g.Group
	for i := range questions {
		q := &questions[i]
		focus = cmp.Or(q.Focus, focus)
		if isKey {
			lines = append(lines, h.Li(g.Text(q.Why())))
		} else {
			lines = append(lines, h.Li(h.Class("blank-line"), h.Span(g.Text(q.Instruction))))
		}
	}
	return g.Group{focused(it.Analysis, focus), h.Ol(h.Class("subquestions"), lines)}
}

func partsKey(s syntax.Sentence, options notation.Options) g.Node {
	a := school.Analyse(s)
	return g.Group{boxes(a, s.Mark, options.Terms, picture.WithParts, false), facts(a, options.Terms)}
}

func diagramKey(s syntax.Sentence, _ notation.Options) g.Node {
	sentence := focused(s, syntax.Span{})
	d, err := kellogg.Diagram(school.Analyse(s))
	if err != nil {
		return g.Group{sentence, hint(d.Description)}
	}
	all, turned := printout.Diagram(d)
	return g.Group{sentence, g.Map(all, func(p printout.Piece) g.Node {
		return h.Div(h.Class(classes("cutting", when(turned, "sideways"))), g.If(p.Name != "", h.P(g.Text(p.Name))),
			h.Div(h.Class("kellogg"), h.Style("width:"+rem(p.Width*printout.DiagramScale)), g.Raw(p.SVG)))
	})}
}
