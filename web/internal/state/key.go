package state

import (
	"strings"

	"github.com/lacuna/lacuna/web/internal/slides"
)

// A Key is a key press, and where the focus was.
type Key struct {
	// Name is as in KeyboardEvent.key. Command is Ctrl, or ⌘ on a Mac.
	Name           string
	Command, Shift bool
	// InField is true where text is typed, InBox in the text box, and InTree on a label of a tree.
	InField, InBox, InTree bool
}

var slideKeys = map[string]slides.Move{
	"ArrowRight": slides.Forward, "PageDown": slides.Forward, " ": slides.Forward,
	"ArrowLeft": slides.Back, "PageUp": slides.Back,
	"ArrowDown": slides.NextSentence, "ArrowUp": slides.PreviousSentence,
	"Home": slides.FirstSentence, "End": slides.LastSentence,
}

var zoomKeys = map[string]string{"+": "in", "=": "in", "-": "out", "0": "fit", "1": "reset"}

// Shortcut returns the action that a key stands for, and its value. There is none if the key is the browser's.
// A Pick has no value yet: it is for the node that has the focus.
func (s *State) Shortcut(k Key) (Action, string) {
	letter := strings.ToLower(k.Name)
	switch {
	case k.InField && !k.InBox || s.Dialog != "" || k.Command && s.Slide != nil:
	case k.Command && (letter == "y" || letter == "z" && k.Shift):
		return Redo, ""
	case k.Command && letter == "z":
		return Undo, ""
	case k.Command || k.InBox:
	case s.Slide != nil && k.Name == "Escape":
		return EndPresentation, ""
	case s.Slide != nil && slideKeys[k.Name] != "":
		return MoveSlide, string(slideKeys[k.Name])
	case k.InTree && (k.Name == "Enter" || k.Name == " "):
		return Pick, ""
	case (k.InTree || s.Slide != nil) && zoomKeys[k.Name] != "":
		return Zoom, zoomKeys[k.Name]
	}
	return "", ""
}
