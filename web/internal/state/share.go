package state

import (
	"cmp"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// Export holds the choices of the dialogs that export and share.
type Export struct {
	// Card is the sentence that the dialog was opened from, or zero.
	Card          int
	All           bool
	BlackAndWhite bool
	// AsExercise makes a link or a lesson file open in Practise.
	AsExercise bool
}

// A Sheet is what is to be printed.
type Sheet struct {
	// Task holds once it is Chosen; [State.SheetTask] gives the one in force.
	Task   Task
	Chosen bool
	// Part stays set until the next event, since some browsers say that they have printed before they have.
	Part SheetPart
}

// A Task is what a worksheet asks for.
type Task int

// The tasks.
const (
	MarkGaps Task = iota
	BracketClauses
	DrawTrees
)

// A SheetPart is the worksheet or its key, which are printed apart.
type SheetPart string

// The parts.
const (
	Worksheet SheetPart = "worksheet"
	AnswerKey SheetPart = "key"
)

// Handout returns the lesson as it is shared.
func (s *State) Handout() lesson.Lesson {
	l := s.Lesson().Handout()
	l.View.Practise = s.Export.AsExercise
	return l
}

// Link returns an address that holds the whole lesson.
func (s *State) Link() string { return s.host.Address() + "#" + s.Handout().Fragment() }

// Source returns the address of the full page for the lesson that is embedded.
func (s *State) Source() string { return s.host.Address() + "#" + s.fragment }

// EmbedCode returns the HTML that shows the lesson inside another site.
func (s *State) EmbedCode() string {
	address := s.host.Address() + "#" + lesson.EmbedPrefix + s.Handout().Fragment()
	title := cmp.Or(s.Title, "Lacuna lesson")
	return `<iframe src="` + notation.Escape(address) + `" title="` + notation.Escape(title) +
		`" width="100%" height="640" allow="fullscreen; clipboard-write" style="border:0"></iframe>`
}

func (s *State) copy(file export.File, what string) {
	s.tell(what + " was copied.")
	s.host.Copy(file)
}

func (s *State) export(e Event) {
	request := export.Request{Title: s.Title, View: s.View, BlackAndWhite: s.Export.BlackAndWhite, Lines: map[int][]int{}}
	format, left := export.Format(e.Value), 0
	for _, it := range s.Items {
		switch {
		case !s.Export.All && it.ID != s.Export.Card:
		case it.Ready():
			if format == export.ClausesPNG || format == export.ClausesSVG {
				request.Lines[len(request.Sentences)] = s.host.LineStarts(it.ID)
			}
			sentence := it.Sentence
			sentence.Folded = s.Folded(it)
			request.Sentences = append(request.Sentences, sentence)
		default:
			left++
		}
	}
	file, err := request.Make(format)
	switch {
	case err != nil:
		s.fail("Nothing was exported: " + err.Error() + ".")
		return
	case e.Action == Copy:
		s.copy(file, "The export")
	default:
		s.host.Download(file)
	}
	if left > 0 {
		s.fail("The export leaves out " + wording.Count(left, "sentence") + " with no analysis.")
	}
}

func (s *State) handleSharing(e Event) bool {
	switch e.Action {
	case ChooseFile:
		s.host.ChooseFile()
	case SaveLesson:
		s.host.Download(export.Lesson(s.Handout()))
	case ToggleAsExercise:
		s.Export.AsExercise = !s.Export.AsExercise
	case CopyLink:
		s.Offered = s.Link()
		s.copy(export.Text(s.Offered), "The link")
	case CopyEmbed:
		s.Offered = s.EmbedCode()
		s.copy(export.Text(s.Offered), "The embed code")
	case SetScope:
		s.Export.All = e.Value == "all"
	case ToggleInk:
		s.Export.BlackAndWhite = !s.Export.BlackAndWhite
	case Download, Copy:
		s.export(e)
	case SetTask:
		s.Sheet.Task, s.Sheet.Chosen = Task(e.number()), true
	case Print:
		s.print(SheetPart(e.Value))
	default:
		return false
	}
	return true
}

func (s *State) print(part SheetPart) {
	if len(s.Items) == 0 {
		s.fail("There is nothing to print yet. Type a sentence first.")
		return
	}
	s.Sheet.Part, s.Dialog = part, ""
	s.host.Print()
}
