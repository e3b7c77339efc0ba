package state

import (
	"cmp"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// Export holds the choices of the export dialog.
type Export struct {
	// Card is the sentence that the dialog was opened from, or zero.
	Card          int
	All           bool
	BlackAndWhite bool
}

// A Sheet is what is to be printed.
type Sheet struct {
	Task Task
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

// Link returns an address that holds the whole lesson.
func (s *State) Link() string { return s.host.Address() + "#" + s.Lesson().Fragment() }

// Source returns the address of the full page for the lesson that is embedded.
func (s *State) Source() string { return s.host.Address() + "#" + s.fragment }

// EmbedCode returns the HTML that shows the lesson inside another site.
func (s *State) EmbedCode() string {
	address := s.host.Address() + "#" + lesson.EmbedPrefix + s.Lesson().Fragment()
	title := cmp.Or(s.Title, "Lacuna lesson")
	return `<iframe src="` + notation.Escape(address) + `" title="` + notation.Escape(title) +
		`" width="100%" height="640" allow="fullscreen; clipboard-write" style="border:0"></iframe>`
}

func (s *State) copy(file export.File, what string) {
	s.tell(what + " was copied.")
	s.host.Copy(file)
}

func (s *State) export(e Event) {
	request := export.Request{Title: s.Title, View: s.View, BlackAndWhite: s.Export.BlackAndWhite}
	left := 0
	for _, it := range s.Items {
		switch {
		case !s.Export.All && it.ID != s.Export.Card:
		case it.Ready():
			request.Sentences = append(request.Sentences, it.Sentence)
		default:
			left++
		}
	}
	file, err := request.Make(export.Format(e.Value))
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
		s.fail("The export leaves out " + Count(left, "sentence") + " with no analysis.")
	}
}
