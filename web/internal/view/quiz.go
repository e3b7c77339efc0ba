package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/state"
)

func (c card) quiz() g.Node {
	q := c.Quiz
	feedback := h.P(h.Class(classes("feedback", when(q.Wrong, "wrong"))), h.Role("status"), g.Text(q.Feedback))
	if q.Done {
		key := c.view
		key.HideEmpties = false
		return g.Group{h.Div(c.analysis(key)), feedback, row(button(state.Retry, "Try again"))}
	}
	question := "Where is something left unsaid? Click between the words."
	nothing := button(state.GuessDone, "There are no "+when(len(q.Found) > 0, "more ")+"gaps")
	if q.Asking {
		question = "What does this gap stand for? Click a word."
		nothing = button(state.GuessWord, "It stands for no word here", arg(itoa(state.NoWord)))
	}
	return g.Group{
		h.Div(c.exercise(), hint(question)),
		feedback,
		row(nothing, button(state.ShowAnswers, "Show the answer")),
	}
}

// exercise shows the words with a place to click on each side of them.
func (c card) exercise() g.Node {
	tokens := c.Analysis.Tokens
	var parts g.Group
	for place := 0; place <= len(tokens); place++ {
		parts = append(parts, c.found(place))
		// Around punctuation one place is enough: the first, which follows a word.
		opening := place == 0 || !slices.ContainsFunc(tokens[:place], state.IsWord)
		switch {
		case opening && place < len(tokens) && state.IsWord(tokens[place]):
			parts = append(parts, c.place(place, "before "+tokens[place].Text))
		case place > 0 && state.IsWord(tokens[place-1]):
			parts = append(parts, c.place(place, "after "+tokens[place-1].Text))
		}
		if place < len(tokens) {
			offered := c.Quiz.Asking && state.IsWord(tokens[place])
			parts = append(parts, button(state.GuessWord, tokens[place].Text, h.Class("token"), arg(itoa(place)),
				unavailable(!offered), g.If(!offered, h.TabIndex("-1"))))
		}
	}
	return h.P(h.Class("sentence exercise"), parts)
}

// found ticks the gaps that were found at a place. It is there even if empty, so that the focus keeps its place.
func (c card) found(place int) g.Node {
	var ticks g.Group
	for _, gap := range c.Quiz.Found {
		if c.Analysis.Empties[gap].Position == place {
			ticks = append(ticks, h.Span(h.Class("silent"), h.Role("img"), h.Aria("label", "gap found"), g.Text("✓")))
		}
	}
	return h.Span(ticks)
}

func (c card) place(place int, name string) g.Node {
	return button(state.GuessPlace, "", h.Class("place"), arg(itoa(place)), h.Aria("label", "Gap "+name),
		pressed(c.Quiz.Asking && c.Quiz.Place == place))
}
