package state

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/gallery"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/shelf"
)

// Actions on the list of lessons. Those on one lesson have its ID as their value.
const (
	NewLesson       Action = "new-lesson"
	OpenLesson      Action = "open-lesson"
	RenameLesson    Action = "rename-lesson"
	DuplicateLesson Action = "duplicate-lesson"
	DeleteLesson    Action = "delete-lesson"
	RestoreLesson   Action = "restore-lesson"
	EraseLesson     Action = "erase-lesson"
	BackUp          Action = "back-up"
)

// openKey, in the tab's own store, names the lesson to show after a reload, and after leaving a link.
const openKey = "open"

// Lessons returns the saved lessons, the one changed last first. An open one that is not saved yet leads them.
func (s *State) Lessons() []shelf.Entry {
	entries := s.shelf.List()
	open := slices.IndexFunc(entries, func(e shelf.Entry) bool { return e.ID == s.Entry.ID })
	if open < 0 {
		entries, open = slices.Insert(entries, 0, s.Entry), 0
	}
	entries[open].Name, entries[open].Sentences = s.Lesson().Name(), len(s.Items)
	return entries
}

// Now is the time in milliseconds since 1970.
func (s *State) Now() int64 { return s.host.Now() }

func (s *State) handleLessons(e Event) bool {
	id := shelf.ID(e.Value)
	switch e.Action {
	case NewLesson:
		s.startLesson(lesson.Lesson{View: s.ownView()})
		s.Dialog = ""
		s.host.FocusOn("#text")
	case OpenLesson:
		if s.switchTo(id) {
			s.Dialog = ""
		}
	case RenameLesson:
		if s.switchTo(id) {
			s.host.FocusOn(`[data-act="` + string(SetTitle) + `"]`)
		}
	case DuplicateLesson:
		if s.switchTo(id) {
			l := s.Lesson()
			l.Title = l.Name() + " (copy)"
			s.startLesson(l)
		}
	case DeleteLesson:
		s.deleteLesson(id)
	case RestoreLesson:
		s.refused(s.shelf.SetDeleted(id, false))
		s.switchTo(id)
	case EraseLesson:
		if entry, _, _ := s.shelf.Get(id); entry.Deleted {
			s.shelf.Remove(id)
			s.Save()
		}
	case BackUp:
		s.secure()
		s.host.Download(export.Backup(s.shelf.Backup()))
	default:
		return false
	}
	return true
}

// secure saves the open lesson. If the store refuses the changes, they become a lesson that the tab holds.
func (s *State) secure() {
	s.Save()
	if stored, _, _ := s.shelf.Get(s.Entry.ID); s.edited && !s.shelf.Holds(stored.ID) {
		s.fork(" (later changes)")
		s.Save()
	}
}

// putAway precedes showing another lesson. One that has nothing in it is not worth a place in the list.
func (s *State) putAway() {
	s.secure()
	if s.Title == "" && strings.TrimSpace(s.Text) == "" && len(s.retired) == 0 {
		s.shelf.Remove(s.Entry.ID)
	}
}

func (s *State) show(e shelf.Entry, l lesson.Lesson) {
	s.endPresentation()
	s.Items, s.cards, s.Listed = nil, map[int]*Card{}, cardsAtOnce
	s.Entry = e
	s.adopt(l)
	s.unsaved, s.edited = false, false
	s.remember()
}

func (s *State) remember() {
	if !s.Shared && s.Stored() {
		s.host.Store(ThisTab).Set(openKey, string(s.Entry.ID)) // Without it, a reload opens the lesson changed last.
	}
}

// startLesson opens a lesson as another of the user's own.
func (s *State) startLesson(l lesson.Lesson) {
	s.putAway()
	s.dropLink()
	s.show(shelf.Entry{ID: shelf.NewID()}, l)
	s.unsaved, s.edited = true, true
	s.Save()
}

// switchTo opens a saved lesson, or says why it cannot.
func (s *State) switchTo(id shelf.ID) bool {
	if id == s.Entry.ID {
		return true
	}
	e, l, ok := s.load(id)
	if ok {
		s.putAway()
		s.dropLink()
		s.show(e, l)
	}
	return ok
}

func (s *State) load(id shelf.ID) (e shelf.Entry, l lesson.Lesson, ok bool) {
	e, file, found := s.shelf.Get(id)
	if !found || e.Deleted {
		return e, l, false
	}
	l, err := lesson.Decode([]byte(file))
	if err != nil {
		s.fail("The saved lesson “" + e.Name + "” could not be opened: " + err.Error() + ". It stays under Lessons.")
	}
	return e, l, err == nil
}

// latest returns the lesson that this tab had open, or else the one changed last. Copies of links come after the user's own.
func (s *State) latest() (shelf.Entry, lesson.Lesson, bool) {
	var own, copies []shelf.ID
	for _, e := range s.shelf.List() {
		if e.Link == "" {
			own = append(own, e.ID)
		} else {
			copies = append(copies, e.ID)
		}
	}
	for _, id := range slices.Concat([]shelf.ID{shelf.ID(s.host.Store(ThisTab).Get(openKey))}, own, copies) {
		if e, l, ok := s.load(id); ok {
			return e, l, true
		}
	}
	return shelf.Entry{ID: shelf.NewID()}, lesson.Lesson{}, false
}

func (s *State) openLatest() {
	s.dropLink()
	e, l, found := s.latest()
	if !found && len(s.shelf.List()) == 0 {
		l.Text, l.View = gallery.Opening, s.firstView()
	}
	s.show(e, l)
}

// ownView returns the user's settings, which a link's do not replace, and which never start a lesson as an exercise.
func (s *State) ownView() lesson.View {
	view := s.View
	if s.Shared {
		_, own, _ := s.latest()
		view = own.View
	}
	view.Practise = false
	return view
}

func (s *State) deleteLesson(id shelf.ID) {
	if id == s.Entry.ID {
		// Even the opening example can be brought back.
		s.unsaved, s.edited = true, s.edited || !s.Stored()
		s.secure()
		id = s.Entry.ID
	}
	e, _, found := s.shelf.Get(id)
	if !found {
		return
	}
	if err := s.shelf.SetDeleted(id, true); err != nil && !s.shelf.Holds(id) {
		s.refused(err)
		return
	}
	if id == s.Entry.ID {
		s.openLatest()
	}
	s.Notice = Notice{Text: "“" + e.Name + "” was deleted.", Undo: Event{Action: RestoreLesson, Value: string(id)}}
}
