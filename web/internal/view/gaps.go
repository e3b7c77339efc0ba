package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/wording"
)

func (c card) gapQuiz(guesses []string) g.Node {
	q := exercise.HuntGaps(c.Analysis, c.view.Notation, guesses)
	if q.Done {
		return c.solved(q.Verdict)
	}
	question := "Where is something left unsaid? Click between the words."
	nothing := button(state.Guess, "There are no "+when(len(q.Found) > 0, "more ")+"gaps", arg(exercise.NoMoreGaps))
	if q.Asking {
		question = "What does this gap stand for? Click a word."
		nothing = button(state.Guess, "It stands for no word here", arg(exercise.StandsFor(exercise.NoWord)))
	}
	return g.Group{
		h.Div(c.places(q), hint(question)),
		feedback(q.Verdict),
		row(nothing, showAnswer()),
	}
}

// places shows the words with a place to click on each side of them.
func (c card) places(q exercise.GapHunt) g.Node {
	tokens := c.Analysis.Tokens
	var parts g.Group
	for place := 0; place <= len(tokens); place++ {
		parts = append(parts, c.found(q, place))
		// Around punctuation one place is enough: the first, which follows a word.
		opening := place == 0 || !slices.ContainsFunc(tokens[:place], wording.IsWord)
		switch {
		case opening && place < len(tokens) && wording.IsWord(tokens[place]):
			parts = append(parts, placeButton(q, place, "before "+tokens[place].Text))
		case place > 0 && wording.IsWord(tokens[place-1]):
			parts = append(parts, placeButton(q, place, "after "+tokens[place-1].Text))
		}
		if place < len(tokens) {
			offered := q.Asking && wording.IsWord(tokens[place])
			parts = append(parts, button(state.Guess, tokens[place].Text, h.Class("token"), arg(exercise.StandsFor(place)),
				unavailable(!offered), g.If(!offered, h.TabIndex("-1"))))
		}
	}
	return h.P(h.Class("sentence exercise"), parts)
}

// found ticks the gaps that were found at a place. It is there even if empty, so that the focus keeps its place.
func (c card) found(q exercise.GapHunt, place int) g.Node {
	var ticks g.Group
	for _, gap := range q.Found {
		if c.Analysis.Empties[gap].Position == place {
			ticks = append(ticks, h.Span(h.Class("silent"), h.Role("img"), h.Aria("label", "gap found"), g.Text("✓")))
		}
	}
	return h.Span(ticks)
}

func placeButton(q exercise.GapHunt, place int, name string) g.Node {
	return button(state.Guess, "", h.Class("place"), arg(exercise.GapAt(place)), h.Aria("label", "Gap "+name),
		pressed(q.Asking && q.Place == place))
}
