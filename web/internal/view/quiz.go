package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/homework"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
)

// A quiz is how one kind of exercise is offered and shown.
type quiz struct {
	kind exercise.Kind
	name string
	// suits is nil for an exercise that can be asked in any view.
	suits func(lesson.View) bool
	// show draws a card, given the guesses made on it so far.
	show func(c card, guesses []string) g.Node
}

// quizzes are in the order of their menu.
var quizzes = []quiz{
	{exercise.Gaps, "Find the gaps", nil, card.gapQuiz},
	{exercise.Relations, "Complement or adjunct", isXBar, card.relationQuiz},
	{exercise.Labels, "Label the nodes", isXBar, card.labelQuiz},
	{exercise.Arrows, "Draw the arrows", isXBar, card.arrowQuiz},
	{homework.Exercise, "Answer questions", isSchool, card.schoolQuiz},
}

func (c card) quiz() g.Node {
	i := slices.IndexFunc(quizzes, func(q quiz) bool { return q.kind == c.view.Exercise })
	if i < 0 {
		return g.Group{h.P(h.Class("sentence"), g.Text(c.Words())), problem("This version of Lacuna does not have this lesson's exercise.")}
	}
	return quizzes[i].show(c, exercise.Guesses(c.Answers, c.view.Exercise))
}

// exerciseMenu is there only while there is a choice to make.
func exerciseMenu(view lesson.View) g.Node {
	var choices g.Group
	for _, q := range quizzes {
		if q.kind == view.Exercise || q.suits == nil || q.suits(view) {
			choices = append(choices, option(string(q.kind), q.name, q.kind == view.Exercise))
		}
	}
	return g.If(view.Practise && len(choices) > 1, field("Exercise", h.Select(act(state.SetExercise), choices)))
}

func feedback(v exercise.Verdict) g.Node {
	return h.P(h.Class(classes("feedback", when(v.Wrong, "wrong"))), h.Role("status"), g.Text(v.Feedback))
}

// solved shows the whole analysis, once an exercise is done.
func (c card) solved(v exercise.Verdict) g.Node {
	key := c.view
	key.HideEmpties, key.School.Tree = false, true
	// A sentence that has nothing to ask is done without a guess.
	tried := len(exercise.Guesses(c.Answers, c.view.Exercise)) > 0
	return g.Group{h.Div(c.analysis(key)), feedback(v), g.If(tried, row(button(state.Retry, "Try again")))}
}

func showAnswer() g.Node { return button(state.Guess, "Show the answer", arg(exercise.Reveal)) }
