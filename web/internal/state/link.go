package state

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/shelf"
)

// Actions on a lesson that came in a link.
const (
	Navigate     Action = "navigate"
	LeaveShared  Action = "leave-shared"
	KeepShared   Action = "keep-shared"
	ShowOriginal Action = "original"
)

func (s *State) handleLink(e Event) bool {
	switch e.Action {
	case Navigate:
		s.secure()
		s.Dialog = ""
		s.open(e.Value)
	case LeaveShared:
		s.secure()
		s.leaveLink()
	case KeepShared:
		s.keepShared()
	case ShowOriginal:
		if l, err := lesson.FromFragment(s.fragment); err == nil {
			s.secure()
			s.show(shelf.Entry{ID: shelf.NewID(), Link: shelf.LinkName(s.fragment)}, l)
			s.tell("This is the lesson as it came. Your copy is under Lessons.")
		}
	default:
		return false
	}
	return true
}

// open shows the lesson in a fragment, or the user's copy of it. Without a fragment it shows the user's own work.
func (s *State) open(fragment string) {
	wasEmbedded := s.Embedded
	s.fragment, s.Embedded = strings.CutPrefix(fragment, lesson.EmbedPrefix)
	if s.shelf == nil || s.Embedded != wasEmbedded {
		s.findShelf()
	}
	l, err := lesson.FromFragment(s.fragment)
	s.Shared = err == nil
	switch {
	case s.Shared:
		s.show(s.copyOf(shelf.LinkName(s.fragment), l))
	case s.Embedded:
		s.show(shelf.Entry{ID: shelf.NewID()}, lesson.Lesson{})
	default:
		s.openLatest()
	}
	if err != nil && fragment != "" {
		s.fail("The link could not be opened: " + err.Error() + ".")
	}
}

// findShelf chooses where lessons are saved. Work on an embedded lesson lasts only as long as the tab.
func (s *State) findShelf() {
	lasting, tab := s.host.Store(Lasting), s.host.Store(ThisTab)
	if s.Embedded {
		s.shelf = shelf.New(tab)
		return
	}
	s.shelf = shelf.New(lasting)
	s.shelf.Migrate(lasting, s.host.Now())
	if work := s.shelf.Migrate(tab, s.host.Now()); work != "" {
		tab.Set(openKey, string(work)) // Without it, the lesson changed last is opened.
	}
}

// copyOf returns the user's latest copy of a link's lesson, or else the original.
func (s *State) copyOf(link string, original lesson.Lesson) (shelf.Entry, lesson.Lesson) {
	entries := s.shelf.List()
	if i := slices.IndexFunc(entries, func(e shelf.Entry) bool { return e.Link == link && !e.Deleted }); i >= 0 {
		if e, l, ok := s.load(entries[i].ID); ok {
			return e, l
		}
	}
	return shelf.Entry{ID: shelf.NewID(), Link: link}, original
}

// Copied reports whether the open lesson is a link's with the user's changes.
func (s *State) Copied() bool { return s.Shared && (s.Stored() || s.edited) }

func (s *State) dropLink() {
	if s.Shared {
		s.host.ClearFragment()
	}
	s.Shared = false
}

func (s *State) leaveLink() {
	s.dropLink()
	s.openLatest()
}

// keepShared makes the linked lesson, as it now is, one of the user's own.
func (s *State) keepShared() {
	if !s.Shared {
		return
	}
	s.View = s.ownView()
	s.dropLink()
	s.Entry.Link, s.unsaved, s.edited = "", true, true
	s.Save()
	s.tell("“" + s.Lesson().Name() + "” is now one of your lessons.")
}
