// Package page joins the page's state to its components, for the DOM binding in wasm/ui.
// That program is its only intended user: the package changes whenever the page does.
package page

import (
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/shelf"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/view"
)

// What passes between the page and its binding.
type (
	Host    = state.Host
	Store   = state.Store
	Storage = shelf.Store
	Upload  = state.Upload
	Event   = state.Event
	Action  = state.Action
	Key     = state.Key
	File    = export.File
	Frame   = view.Frame
	Part    = view.Part
)

// The actions that the binding raises itself, or treats specially. Controls name all others.
const (
	Pick            = state.Pick
	Zoom            = state.Zoom
	ShowPanel       = state.ShowPanel
	ShowDialog      = state.ShowDialog
	EndPresentation = state.EndPresentation
	Navigate        = state.Navigate
	Undo            = state.Undo
	Redo            = state.Redo
	Failed          = state.Failed
)

// MaxFileBytes is the size of the largest lesson file that can be opened, and MaxUploadBytes that of any other.
const MaxFileBytes, MaxUploadBytes = lesson.MaxBytes, state.MaxUploadBytes

// A Page takes events, and says what the document should hold.
type Page struct {
	*state.State
	renderer view.Renderer
}

// New opens the page at a fragment. typed is what the text box holds already.
func New(host Host, fragment, typed string) *Page {
	return &Page{State: state.New(host, fragment, typed)}
}

// Render draws the page as it now is.
func (p *Page) Render() Frame {
	p.Count()
	return p.renderer.Render(p.State)
}

// Related returns the nodes of a card to light up when one is pointed at.
func (p *Page) Related(card, node int) []int { return view.Related(p.State, card, node) }

// Place returns what a node of an X-bar tree c-commands, and a line on its place there.
func (p *Page) Place(card, node int) (commanded []int, line string) {
	return view.Place(p.State, card, node)
}

// Neighbour returns the node of a card's tree that an arrow key, Home or End leads to.
func (p *Page) Neighbour(card, node int, key string) int {
	return view.Neighbour(p.State, card, node, key)
}
