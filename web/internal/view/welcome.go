package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
)

// welcomes say in plain words whom each notation is for.
var welcomes = []struct {
	notation   notation.Notation
	who, shows string
}{
	{notation.School, "School grammar", "subjects, objects and clauses"},
	{notation.Textbook, "A first syntax course", "simple trees with NP and VP"},
	{notation.XBar, "X-bar syntax", "bar levels and movement"},
	{notation.Treebank, "Corpus work", "Penn Treebank labels"},
}

func welcome(s *state.State) g.Node {
	if !s.Welcoming || s.Shared || s.Embedded {
		return nil
	}
	var choices g.Group
	for _, w := range welcomes {
		choices = append(choices, button(state.ChooseFirst, w.who, arg(w.notation), h.Data("shows", w.shows), h.Title(w.shows)))
	}
	return group("banner welcome", "What are you working on?", h.P(g.Text("What are you working on?")), h.Div(choices),
		symbol(state.ChooseFirst, "×", "Keep this view", arg("")))
}
