package state

import "github.com/lacuna/lacuna/web/internal/slides"

// A Slide is the presentation under way.
type Slide struct{ slides.Slide }

func (s *State) present(card int) {
	if len(s.Items) == 0 {
		s.fail("There is nothing to present yet. Type a sentence first.")
		return
	}
	s.Slide = &Slide{slides.Slide{Index: max(0, s.index(card))}}
	s.host.FullScreen(true)
}

func (s *State) endPresentation() {
	if s.Slide != nil {
		s.Slide = nil
		s.host.FullScreen(false)
	}
}

// keepSlide ends a presentation whose sentence has gone, as it can when another tab changes the lesson.
func (s *State) keepSlide() {
	if s.Slide != nil && s.Slide.Index >= len(s.Items) {
		s.endPresentation()
	}
}
