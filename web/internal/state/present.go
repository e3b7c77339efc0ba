package state

// A Slide is the sentence on show, and how much of it has been revealed.
type Slide struct {
	Index int
	Stage Stage
	// Zoom is the scale of the tree, if it is positive. Otherwise the tree fills the screen.
	Zoom float64
}

// A Stage is a step in revealing a sentence.
type Stage int

// The stages, in order.
const (
	WordsStage Stage = iota
	ClausesStage
	TreeStage
	GapsStage
	stages
)

// A Move is a way to go through a presentation.
type Move string

// The moves. Forward and Back go by stages, and on into the next or previous sentence.
const (
	Forward          Move = "forward"
	Back             Move = "back"
	NextSentence     Move = "next"
	PreviousSentence Move = "previous"
	FirstSentence    Move = "first"
	LastSentence     Move = "last"
)

func (s *State) present(card int) {
	if len(s.Items) == 0 {
		s.fail("There is nothing to present yet. Type a sentence first.")
		return
	}
	s.Slide = &Slide{Index: max(0, s.index(card))}
	s.host.FullScreen(true)
}

func (s *State) endPresentation() {
	if s.Slide != nil {
		s.Slide = nil
		s.host.FullScreen(false)
	}
}

// keepSlide ends a presentation whose sentence has gone, as it can on undo.
func (s *State) keepSlide() {
	if s.Slide != nil && s.Slide.Index >= len(s.Items) {
		s.endPresentation()
	}
}

func (s *State) moveSlide(move Move) {
	if s.Slide == nil {
		return
	}
	const length = int(stages)
	at := s.Slide.Index*length + int(s.Slide.Stage)
	switch move {
	case Forward:
		at++
	case Back:
		at--
	case NextSentence:
		at = (s.Slide.Index + 1) * length
	case PreviousSentence:
		at = (s.Slide.Index - 1) * length
	case FirstSentence:
		at = 0
	case LastSentence:
		at = (len(s.Items) - 1) * length
	}
	if at < 0 || at >= len(s.Items)*length {
		return
	}
	if index := at / length; index != s.Slide.Index {
		*s.Slide = Slide{Index: index}
	}
	s.Slide.Stage = Stage(at % length)
}
