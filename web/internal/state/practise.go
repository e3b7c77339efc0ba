package state

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/web/internal/exercise"
)

// Actions of any exercise.
const (
	SetExercise Action = "exercise"
	// Guess has as its value whatever the exercise in view reads as one.
	Guess Action = "guess"
	Retry Action = "retry"
)

func (s *State) guess(it *Item, guess string) {
	s.setAnswers(it, append(slices.Clip(it.Answers), exercise.Answer{Kind: s.View.Exercise, Guess: guess}))
}

func (s *State) setAnswers(it *Item, answers []exercise.Answer) {
	s.checkpoint("answers " + strconv.Itoa(it.ID))
	next := *it
	next.Answers = answers
	s.replace(next)
}

// Words returns an item's text without any brackets that it was typed in.
func (it *Item) Words() string {
	if it.Pasted() && it.Ready() {
		return it.Analysis.Text
	}
	return it.Source
}

// BoxLocked reports whether the text box shows the words alone, as its trees would give an exercise away.
func (s *State) BoxLocked() bool {
	return s.View.Practise && slices.ContainsFunc(s.Items, func(it *Item) bool { return it.Pasted() && it.Ready() })
}

// showText brings the text box into line with the text.
func (s *State) showText() {
	text := s.Text
	if s.BoxLocked() {
		lines := make([]string, len(s.Items))
		for i, it := range s.Items {
			lines[i] = it.Words()
		}
		text = strings.Join(lines, "\n")
	}
	if text != s.box {
		s.box = text
		s.host.SetText(text)
	}
}
