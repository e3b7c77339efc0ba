package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/shelf"
	"github.com/lacuna/lacuna/web/internal/textbox"
)

// A Store names one of the browser's two kinds of storage.
type Store string

// The stores.
const (
	// Lasting outlives the tab, and every tab shares it.
	Lasting Store = "localStorage"
	// ThisTab survives a reload, and no other tab sees it.
	ThisTab Store = "sessionStorage"
)

// Lesson returns the work as it would be saved. A sentence whose text has changed goes without its old tree.
func (s *State) Lesson() lesson.Lesson {
	l := lesson.Lesson{Title: s.Title, Text: s.Text, View: s.View, Joins: s.Joins, Pupil: s.Pupil}
	for _, it := range s.Items {
		l.Sentences = append(l.Sentences, it.saved())
	}
	for _, source := range slices.Sorted(maps.Keys(s.retired)) {
		l.Removed = append(l.Removed, s.retired[source].saved())
	}
	return l
}

func (it *Item) saved() lesson.Sentence {
	sentence := it.Sentence
	if !it.Ready() {
		sentence.Analysis.Tree = nil
	}
	return sentence
}

// Save stores the open lesson if it has changed. It never writes over work that this tab has not seen.
func (s *State) Save() {
	s.CatchUp()
	// A link or the opening example becomes a saved lesson only once it is the user's own in some way.
	worthKeeping := s.edited || s.Stored() || !s.Shared && s.View != lesson.View{}
	if !s.unsaved || !worthKeeping {
		return
	}
	next := s.Entry
	if s.edited || !s.Stored() {
		next.Revision, next.Changed, next.Deleted = next.Revision.Next(), s.host.Now(), false
	}
	if err := s.shelf.Put(next, s.Lesson()); err != nil {
		s.refused(err)
		// The shelf may be holding it for this tab.
		if held, _, _ := s.shelf.Get(next.ID); held.Revision == next.Revision {
			s.Entry = next
		}
		return
	}
	if s.edited && !s.Embedded {
		s.host.AskToPersist()
	}
	s.Entry, s.unsaved, s.edited = next, false, false
	s.remember()
	if s.shelf.Flush(); !s.shelf.Holding() {
		s.Refusal = ""
	}
}

// Stored reports whether the open lesson has been put on the shelf.
func (s *State) Stored() bool { return s.Entry.Revision != shelf.Revision{} }

// AtRisk reports whether closing the tab would lose work.
func (s *State) AtRisk() bool { return s.Refusal != "" && (s.edited || s.shelf.Holding()) }

// refused records why the store would not take a lesson. An embedded lesson is not expected to last.
func (s *State) refused(err error) {
	if err != nil && !s.Embedded {
		s.Refusal = strings.TrimSuffix(err.Error(), ".")
	}
}

// CatchUp takes in what another tab has done to the open lesson: it follows the changes, or keeps both.
func (s *State) CatchUp() {
	stored, file, found := s.shelf.Get(s.Entry.ID)
	if !found || stored.Revision == s.Entry.Revision {
		return
	}
	// A revision that is no later than this tab's was written at the same moment, without seeing it.
	apart := s.edited || stored.Revision.Number <= s.Entry.Revision.Number
	l, err := lesson.Decode([]byte(file))
	switch {
	case stored.Deleted && !apart:
		s.openLatest()
		s.tell("“" + stored.Name + "” was deleted in another tab. Lessons can bring it back.")
	case apart || err != nil:
		s.fork(" (from another tab)")
		s.tell("This lesson was changed in two tabs at once. Both are kept under Lessons, this one as “" + s.Title + "”.")
	default:
		l.View, s.Entry = s.View, stored
		s.adopt(l)
	}
	s.conclude()
}

// fork makes the open work a lesson of its own, and leaves the saved one as it is.
func (s *State) fork(suffix string) {
	s.Title = s.Lesson().Name() + suffix
	s.Entry, s.unsaved, s.edited = shelf.Entry{ID: shelf.NewID(), Link: s.Entry.Link}, true, true
}

// adopt shows a lesson in the place of the present one. If its sentences are whole, the engine is not asked at all.
// A sentence that was on the page already keeps its card.
func (s *State) adopt(l lesson.Lesson) {
	var pieces []textbox.Segment
	for _, sentence := range l.Sentences {
		pieces = append(pieces, textbox.Segment{Text: sentence.Source})
	}
	before, _ := match(s.Items, pieces)
	s.Document, s.View = Document{Title: l.Title, Text: l.Text, Joins: l.Joins, Pupil: l.Pupil}, l.View
	s.splits, s.retired, s.follow = map[string][]string{}, map[string]*Item{}, stay
	s.history = steps{}
	var sources strings.Builder
	for i, sentence := range l.Sentences {
		it := s.itemOf(sentence)
		if before[i] != nil {
			it.ID = before[i].ID
			s.Card(it.ID).forget(it)
		}
		s.Items = append(s.Items, it)
		sources.WriteString(sentence.Source)
	}
	for _, sentence := range l.Removed {
		s.retired[sentence.Source] = s.itemOf(sentence)
	}
	whole := !slices.ContainsFunc(s.Items, func(it *Item) bool { return !it.Ready() })
	s.settled, s.TextProblem = whole && !tooLong(l.Text) && withoutSpace(sources.String()) == withoutSpace(l.Text), ""
	if !s.settled {
		s.settle()
	}
}

func (s *State) itemOf(sentence lesson.Sentence) *Item {
	it := &Item{Sentence: sentence, ID: s.newID()}
	switch {
	case !it.Ready():
		it.Outdated, it.Need = true, wire.Parse
	case it.Reparse != nil:
		it.Need = wire.Reparse
	}
	return it
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// mostRetired bounds the room that deleted sentences take in a saved lesson.
const mostRetired = 100

// retire keeps the work on sentences that have left the text, so that cutting and pasting one loses nothing.
func (s *State) retire(left []*Item) {
	left = slices.DeleteFunc(slices.Clone(left), func(it *Item) bool { return !it.HasWork() })
	if len(left) == 0 {
		return
	}
	oldest := slices.SortedFunc(maps.Values(s.retired), func(a, b *Item) int { return cmp.Compare(a.ID, b.ID) })
	for _, it := range oldest[:min(len(oldest), max(0, len(oldest)+len(left)-mostRetired))] {
		delete(s.retired, it.Source)
	}
	for _, it := range left {
		s.retired[it.Source] = it
	}
}
