package state

import "strings"

// A Key is a key press, and where the focus was.
type Key struct {
	// Name is as in KeyboardEvent.key. Command is Ctrl, or ⌘ on a Mac.
	Name           string
	Command, Shift bool
	// InField is true where text is typed, OnButton on a button, and InTree on a label of a tree.
	InField, OnButton, InTree bool
}

var slideKeys = map[string]Move{
	"ArrowRight": Forward, "PageDown": Forward, " ": Forward,
	"ArrowLeft": Back, "PageUp": Back,
	"ArrowDown": NextSentence, "ArrowUp": PreviousSentence,
	"Home": FirstSentence, "End": LastSentence,
}

var zoomKeys = map[string]string{"+": "in", "=": "in", "-": "out", "0": "fit"}

// Shortcut returns the action that a key stands for, and its value. There is none if the key is the browser's.
// A Pick has no value yet: it is for the node that has the focus.
func (s *State) Shortcut(k Key) (Action, string) {
	letter := strings.ToLower(k.Name)
	switch {
	case k.InField || s.Dialog != "":
	case k.Command && (letter == "y" || letter == "z" && k.Shift):
		return Redo, ""
	case k.Command && letter == "z":
		return Undo, ""
	case k.Command || k.OnButton && k.Name == " ":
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
