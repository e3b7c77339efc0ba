// Package state turns the user's events into changes to the open lesson, and into requests to the engine.
// It uses no framework and no browser: what it needs of one is the [Host] interface.
package state

import (
	"maps"
	"slices"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/history"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/shelf"
	"github.com/lacuna/lacuna/web/internal/textbox"
)

// A Host is the browser. Focus, FocusOn, Reveal and Print take effect once the state has next been drawn.
type Host interface {
	// Send hands a wire.Request to the engine, whose answer comes back through [State.Receive].
	Send(id int, request string)
	// SetText replaces the text box. It is never called in answer to typing.
	SetText(text string)
	Store(Store) shelf.Store
	// AskToPersist asks the browser not to drop the lasting store when it is short of room.
	AskToPersist()
	// Now is the time in milliseconds since 1970.
	Now() int64
	// Address is the page's URL without its fragment.
	Address() string
	ClearFragment()
	// Download and Copy report a failure through a Failed event.
	Download(export.File)
	Copy(export.File)
	ChooseFile()
	Print()
	FullScreen(on bool)
	// Focus moves the keyboard to a node in a card's tree.
	Focus(card, node int)
	// FocusOn moves the keyboard to the first element that matches a CSS selector.
	FocusOn(selector string)
	// LineStarts counts off the words and gaps that begin the lines of a card's clause view. It is nil if that is not drawn.
	LineStarts(card int) []int
	// Reveal scrolls to a card. If typing, it must leave the text box in sight; if not, the card takes the keyboard.
	Reveal(card int, typing bool)
}

// A State is the whole page. Components read its exported fields; only its methods change them.
type State struct {
	Document
	View lesson.View
	// Entry is the open lesson's place on the shelf, as this tab last read or wrote it.
	Entry shelf.Entry
	// Refusal is the browser's reason, for as long as it will not store the work.
	Refusal string
	// Shared is true while the lesson is one that came in a link, and Embedded if that link was for an iframe.
	Shared, Embedded bool
	// TextProblem says why the text as a whole is not being analysed.
	TextProblem string
	Notice      Notice
	Dialog      Dialog
	Export      Export
	// Offered is the link or embed code just asked for. It is shown too, as a browser may refuse to copy it.
	Offered string
	// Slide is nil unless the lesson is being presented.
	Slide *Slide
	Sheet Sheet
	// Welcoming is true on a first visit, until a notation is chosen.
	Welcoming bool
	Class     Class
	Overview  Overview
	// Listed is how many sentences have cards; a longer text offers the rest on request.
	Listed int
	// DoubtfulFirst lists the cards by their doubt, and not as the text has them.
	DoubtfulFirst bool

	host    Host
	cards   map[int]*Card
	visible map[int]bool
	history steps
	shelf   *shelf.Shelf
	// splits holds the engine's sentences for each stretch of prose, until the text is settled and after.
	splits map[string][]string
	// settled is true when Items are the sentences of Text.
	settled bool
	// follow says how to scroll to the first sentence that changes when the text is next settled.
	follow following
	// retired holds, by their source, the sentences that left the text with work on them.
	retired  map[string]*Item
	job      *job
	lastID   int
	fragment string
	// box is what the text box holds, and lastKey is when it was last typed in.
	box     string
	lastKey int64
	// unsaved is true after any change, and edited after one to the user's work, which another tab's must not replace.
	unsaved, edited bool
}

type steps = history.History[snapshot]

// A Document is what undo restores.
type Document struct {
	Title, Text string
	Items       []*Item
	Joins       []string
	Pupil       string
}

// An Item is one sentence of the text. It is never changed, only replaced, so undo and drawing can share it.
type Item struct {
	lesson.Sentence
	// ID survives edits to the sentence.
	ID int
	// Need is what the engine has still to do, if anything.
	Need wire.Task
	// Outdated is true while Analysis is the last good picture of something that has since changed.
	Outdated bool
	Problem  string
	// previous is the item before its last correction.
	previous *Item
}

// CanTakeBack reports whether the item has a correction to undo.
func (it *Item) CanTakeBack() bool { return it.previous != nil }

// Ready reports whether the item has an analysis of its present text.
func (it *Item) Ready() bool { return it.Analysis.Tree != nil && !it.Outdated }

// Pasted reports whether the item was typed as a tree, and not as a sentence.
func (it *Item) Pasted() bool { return textbox.IsTree(it.Source) }

// A Notice tells the outcome of the last thing the user did.
type Notice struct {
	Text    string
	Failure bool
	// Undo, if it has an action, takes back what was done.
	Undo Event
}

// A Dialog names one of the page's modal dialogs. The zero value is none.
type Dialog string

// The dialogs.
const (
	LessonsDialog Dialog = "lessons"
	GalleryDialog Dialog = "gallery"
	ShareDialog   Dialog = "share"
	ExportDialog  Dialog = "export"
	PrintDialog   Dialog = "print"
	HelpDialog    Dialog = "help"
)

// cardsAtOnce bounds the size of the DOM, which a long text would otherwise make slow to type beside.
const cardsAtOnce = 200

// New opens the lesson in the address's fragment, or else the saved work, or else an example.
// typed is what the text box holds already, since it can be used before this code arrives.
func New(host Host, fragment, typed string) *State {
	s := &State{host: host, visible: map[int]bool{}, box: typed}
	s.open(fragment)
	if typed != "" {
		if !s.Stored() && !s.Shared {
			s.Text = ""
		}
		s.checkpoint("")
		s.writeText(joinParagraphs(s.Text, typed))
	}
	s.conclude()
	return s
}

// conclude ends every change: it shows the text, and gives the engine any work that follows.
func (s *State) conclude() {
	s.keepSlide()
	s.showText()
	s.ask()
}

func (s *State) newID() int {
	s.lastID++
	return s.lastID
}

func (s *State) index(id int) int {
	return slices.IndexFunc(s.Items, func(it *Item) bool { return it.ID == id })
}

// Item returns the sentence with the given ID, or nil.
func (s *State) Item(id int) *Item {
	if i := s.index(id); i >= 0 {
		return s.Items[i]
	}
	return nil
}

// replace puts next in the place of the item with its ID.
func (s *State) replace(next Item) {
	s.Items[s.index(next.ID)] = &next
	s.unsaved = true
}

// Waiting counts the sentences that the engine has yet to analyse. A text not yet split counts as one more.
func (s *State) Waiting() int {
	count := 0
	for _, it := range s.Items {
		if it.Need != "" {
			count++
		}
	}
	if !s.settled && s.TextProblem == "" {
		count++
	}
	return count
}

// InView reports whether a card is on the screen or close to it.
func (s *State) InView(id int) bool { return s.visible[id] }

// CardsInView returns the IDs of the cards that are on the screen or close to it.
func (s *State) CardsInView() []int { return slices.Collect(maps.Keys(s.visible)) }

// SetInView records that a card came close to the screen or left it.
func (s *State) SetInView(id int, visible bool) {
	if visible {
		s.visible[id] = true
	} else {
		delete(s.visible, id)
	}
}

func (s *State) fail(text string) { s.Notice = Notice{Text: text, Failure: true} }
func (s *State) tell(text string) { s.Notice = Notice{Text: text} }
