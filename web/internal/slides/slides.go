// Package slides steps through a presentation. Nothing that it holds is saved.
package slides

// A Slide is the sentence on show, and how much of it has been revealed.
type Slide struct {
	Index int
	Stage Stage
	// Zoom is the scale of the tree, if it is positive. Otherwise the tree fills the screen.
	Zoom float64
	// Folded is what the presenter has folded on this slide. While it is nil, the lesson's own folds show.
	Folded *[]int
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

// Go makes a move among so many sentences, unless it leads past either end.
func (s *Slide) Go(move Move, sentences int) {
	const length = int(stages)
	at := s.Index*length + int(s.Stage)
	switch move {
	case Forward:
		at++
	case Back:
		at--
	case NextSentence:
		at = (s.Index + 1) * length
	case PreviousSentence:
		at = (s.Index - 1) * length
	case FirstSentence:
		at = 0
	case LastSentence:
		at = (sentences - 1) * length
	}
	if at < 0 || at >= sentences*length {
		return
	}
	if index := at / length; index != s.Index {
		*s = Slide{Index: index}
	}
	s.Stage = Stage(at % length)
}
