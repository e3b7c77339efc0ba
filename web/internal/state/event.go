package state

import (
	"strconv"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/slides"
)

// An Event is something that the user did.
type Event struct {
	Action Action
	// Card is the ID of the sentence that it was done to, or zero.
	Card int
	// Value is the control's value or argument.
	Value string
	// Extend is true if Shift was held.
	Extend bool
	// Touch is true for a finger's tap on a label, and Gloss is then what the label means.
	Touch bool
	Gloss string
	// Scale is the size at which the card's tree is drawn now; 1 is its natural size.
	Scale float64
}

func (e Event) number() int {
	n, _ := strconv.Atoi(e.Value)
	return n
}

// An Action names what a control does.
type Action string

// Actions on the whole page.
const (
	Type              Action = "type"
	SetTitle          Action = "title"
	Clear             Action = "clear"
	Undo              Action = "undo"
	Redo              Action = "redo"
	AddExample        Action = "example"
	ListMore          Action = "more"
	SetNotation       Action = "notation"
	ToggleEmpties     Action = "empties"
	ToggleTags        Action = "tags"
	TogglePunctuation Action = "punctuation"
	TogglePractice    Action = "practise"
	Present           Action = "present"
	MoveSlide         Action = "slide"
	EndPresentation   Action = "end-presentation"
	ShowDialog        Action = "dialog"
	Dismiss           Action = "dismiss"
	Failed            Action = "failed"
	SetPupil          Action = "pupil"
	ChooseFile        Action = "choose-file"
	SaveLesson        Action = "save-lesson"
	ToggleAsExercise  Action = "as-exercise"
	CopyLink          Action = "copy-link"
	CopyEmbed         Action = "copy-embed"
	SetScope          Action = "scope"
	ToggleInk         Action = "ink"
	Download          Action = "download"
	Copy              Action = "copy"
	SetTask           Action = "task"
	Print             Action = "print"
)

// Actions on one sentence.
const (
	ShowPanel     Action = "panel"
	Zoom          Action = "zoom"
	Pick          Action = "pick"
	Fold          Action = "fold"
	Unfold        Action = "unfold"
	UseReading    Action = "reading"
	Retag         Action = "retag"
	Through       Action = "through"
	MakePhrase    Action = "phrase"
	Unconstrain   Action = "unconstrain"
	Relabel       Action = "relabel"
	SetNewLabel   Action = "new-label"
	Unbracket     Action = "unbracket"
	MoveInto      Action = "move-into"
	SetRelation   Action = "relation"
	SetNewKind    Action = "new-kind"
	AddGapBefore  Action = "gap-before"
	AddGapAfter   Action = "gap-after"
	RemoveGap     Action = "gap-remove"
	SetKind       Action = "gap-kind"
	SetAntecedent Action = "antecedent"
	TypeBrackets  Action = "brackets"
	Recover       Action = "recover"
	Confirm       Action = "confirm"
	Reset         Action = "reset"
	CopyOutline   Action = "copy-outline"
	SetMethod     Action = "method"
	Step          Action = "step"
	TakeBack      Action = "take-back"
	Split         Action = "split"
	Join          Action = "join"
)

// Handle applies an event, and gives the engine any work that follows from it.
func (s *State) Handle(e Event) {
	s.Notice, s.Sheet.Part = Notice{}, ""
	if e.Action != Failed {
		s.Offered = ""
	}
	view := s.View
	switch {
	case s.handleText(e):
	case s.handleView(e):
	case s.handleXBar(e):
	case s.handleLessons(e):
	case s.handleLink(e):
	case s.handleSharing(e):
	case s.handleSchool(e):
	case s.handleOverview(e):
	default:
		s.handleCard(e)
	}
	s.unsaved = s.unsaved || s.View != view
	s.conclude()
}

func (s *State) handleText(e Event) bool {
	switch e.Action {
	case Type:
		s.typeText(e.Value)
	case SetTitle:
		s.checkpoint("title")
		s.Title = e.Value
	case SetPupil:
		s.checkpoint("pupil")
		s.Pupil = e.Value
	case Clear:
		s.checkpoint("")
		s.writeText("")
	case AddExample:
		s.addExample(e.Value)
	case Undo:
		s.restore(s.history.Undo(s.snapshot()))
	case Redo:
		s.restore(s.history.Redo(s.snapshot()))
	default:
		return false
	}
	return true
}

func (s *State) handleView(e Event) bool {
	switch e.Action {
	case SetNotation:
		s.setNotation(notation.Notation(e.Value))
	case ToggleEmpties:
		s.View.HideEmpties = !s.View.HideEmpties
	case ToggleTags:
		s.View.HideTags = !s.View.HideTags
	case TogglePunctuation:
		s.View.HidePunctuation = !s.View.HidePunctuation
	case TogglePractice:
		s.View.Practise = !s.View.Practise
	case SetExercise:
		s.View.Exercise = exercise.Kind(e.Value)
	case ToggleDoubtfulFirst:
		s.DoubtfulFirst = !s.DoubtfulFirst
	case ListMore:
		s.Listed += cardsAtOnce
	case Present:
		s.present(e.Card)
	case MoveSlide:
		if s.Slide != nil {
			s.Slide.Go(slides.Move(e.Value), len(s.Items))
		}
	case EndPresentation:
		s.endPresentation()
	case ShowDialog:
		s.Dialog = Dialog(e.Value)
		s.Export.Card, s.Export.All, s.Export.AsExercise = e.Card, e.Card == 0, s.View.Practise
	case Failed:
		s.fail(e.Value)
	case Dismiss:
	default:
		return false
	}
	return true
}
