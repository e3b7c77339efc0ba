// Package view turns the page's state into HTML. Components are pure functions, written with gomponents,
// which escapes all text. A control names its action in data-act, and its argument in data-arg or its value.
package view

import (
	"strings"

	g "maragu.dev/gomponents"

	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
)

// A Frame is the whole page as it should now be.
type Frame struct {
	// Title is the tab's.
	Title string
	// Mode is the class of the body: "shared", "embedded", "presenting" and "printing", as they apply.
	Mode string
	// Busy is true while the engine owes an answer.
	Busy bool
	// Locked is true while the text box cannot be typed in.
	Locked bool
	// Regions are the contents of fixed elements of index.html, and Cards are the whole children of #cards.
	Regions, Cards []Part
}

// A Part is the HTML that belongs to the element with an ID.
type Part struct{ ID, HTML string }

// A Renderer remembers the cards that it drew, and draws again only those that changed and are in view.
type Renderer struct {
	drawn map[int]drawnCard
}

type drawnCard struct {
	look look
	html string
}

// A look is all that a card's HTML depends on.
type look struct {
	item                       *state.Item
	number, revision           int
	view                       lesson.View
	embedded, joinable, sketch bool
}

// alwaysDrawn is how many cards are drawn in full even out of view, for screen readers and find-in-page.
const alwaysDrawn = 20

// Render draws the state.
func (r *Renderer) Render(s *state.State) Frame {
	f := Frame{Title: "Lacuna: clauses, trees and the silent parts of English", Mode: mode(s), Busy: s.Busy(), Locked: s.BoxLocked()}
	if s.Title != "" {
		f.Title = s.Title + " · Lacuna"
	}
	f.Regions = []Part{
		{"toolbar", render(toolbar(s))},
		{"history", render(historyButtons(s))},
		{"settings", render(settings(s))},
		{"heading", render(heading(s))},
		{"more", render(more(s))},
		{"notice", render(g.If(s.Dialog == "", notice(s.Notice)))},
		{"dialog", render(dialog(s))},
		{"stage", render(stage(s))},
		{"sheet", render(sheet(s))},
	}
	drawn := map[int]drawnCard{}
	for rank, i := range s.Listing() {
		it := s.Items[i]
		c := card{it, s.Card(it.ID), i + 1, s.View, s.Embedded, s.Card(it.ID).Panel != "" && s.CanJoin(it.ID), nil}
		now := look{it, c.number, c.Revision, s.View, s.Embedded, c.joinable, false}
		last, known := r.drawn[it.ID]
		switch near := rank < alwaysDrawn || s.InView(it.ID); {
		case near && last.look != now:
			c.Folded = s.Folded(it)
			last = drawnCard{now, render(c.full())}
		case !near && (!known || last.look.item.Source != it.Source || last.look.number != c.number):
			now.sketch = true
			last = drawnCard{now, render(c.sketch())}
		}
		drawn[it.ID] = last
		f.Cards = append(f.Cards, Part{CardID(it.ID), last.html})
	}
	r.drawn = drawn
	return f
}

func mode(s *state.State) string {
	return classes(
		when(s.Shared, "shared"), when(s.Embedded, "embedded"),
		when(s.Slide != nil, "presenting"), when(s.Sheet.Part != "", "printing"),
	)
}

func render(node g.Node) string {
	var b strings.Builder
	if node != nil {
		node.Render(&b) // A strings.Builder cannot fail.
	}
	return b.String()
}
