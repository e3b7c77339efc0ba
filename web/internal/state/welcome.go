package state

import (
	"slices"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// ChooseFirst answers the question that a first visit asks. Its value is a notation, or "" to keep the one in view.
const ChooseFirst Action = "welcome"

// notationKey, in the lasting store, holds the notation that was last chosen.
const notationKey = "notation"

// firstView starts a user who has no lessons in the notation that they chose, or asks which they want.
func (s *State) firstView() lesson.View {
	chosen := notation.Notation(s.host.Store(Lasting).Get(notationKey))
	if s.Welcoming = !slices.Contains(notation.All, chosen); s.Welcoming {
		return lesson.View{}
	}
	return inNotation(lesson.View{}, chosen)
}

func (s *State) setNotation(chosen notation.Notation) {
	if !slices.Contains(notation.All, chosen) {
		return
	}
	s.View, s.Welcoming, s.Sheet.Chosen = inNotation(s.View, chosen), false, false
	if !s.Shared && !s.Embedded {
		s.host.Store(Lasting).Set(notationKey, string(chosen)) // Without it, the next visit asks again.
	}
}

func (s *State) handleWelcome(e Event) bool {
	if e.Action != ChooseFirst {
		return false
	}
	chosen := notation.Notation(e.Value)
	if chosen == "" {
		chosen = notation.Treebank
	}
	s.setNotation(chosen)
	s.host.FocusOn("#text")
	return true
}
