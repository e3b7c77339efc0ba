// Package shelf keeps a user's lessons in the browser's storage, each under a key of its own.
// Every tab shares that storage, so each saved lesson carries a [Revision] by which a tab knows work that it has not seen.
package shelf

import (
	"cmp"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/web/internal/lesson"
)

// A Store is one of the browser's kinds of storage. One that is forbidden is empty, and refuses Set.
type Store interface {
	Keys() []string
	// Get returns "" for a key that is missing.
	Get(key string) string
	Set(key, value string) error
	Remove(key string)
}

// An ID names a lesson for as long as it is kept.
type ID string

// NewID returns an ID that no other tab will choose.
func NewID() ID { return ID(strconv.FormatUint(rand.Uint64(), 36)) }

// A Revision is one state of a lesson's work. A change of view, or an answer from the engine, makes no new one.
type Revision struct {
	Number int `json:"number"`
	// Stamp tells apart two revisions that tabs made from the same one.
	Stamp ID `json:"stamp"`
}

// Next returns a new revision that builds on r.
func (r Revision) Next() Revision { return Revision{r.Number + 1, NewID()} }

// An Entry is what the list of lessons knows of one.
type Entry struct {
	ID        ID       `json:"-"`
	Name      string   `json:"name"`
	Sentences int      `json:"sentences"`
	Revision  Revision `json:"revision"`
	// Changed is in milliseconds since 1970.
	Changed int64 `json:"changed"`
	// Link is the [LinkName] of the link that the lesson is a copy of, if it is one.
	Link string `json:"link,omitempty"`
	// Deleted lessons stay until they are removed, so that deleting can be undone.
	// It is written even when false, so that a full store still has room to delete.
	Deleted bool `json:"deleted"`
}

// A value in the store is an Entry in JSON, a line break, and a lesson file. Listing reads only the first line.
const keyPrefix = "lesson "

// A Shelf is one tab's way to the saved lessons.
type Shelf struct {
	store Store
	// held has the new lessons that the store refused, so that they last at least as long as the tab.
	held map[ID]string
}

// New returns the shelf in a store.
func New(store Store) *Shelf { return &Shelf{store, map[ID]string{}} }

// Get returns a lesson's entry and its file.
func (s *Shelf) Get(id ID) (e Entry, file string, found bool) {
	value := cmp.Or(s.store.Get(keyPrefix+string(id)), s.held[id])
	header, file, _ := strings.Cut(value, "\n")
	if value != "" && json.Unmarshal([]byte(header), &e) != nil {
		e = Entry{Name: unreadableName}
	}
	e.ID = id
	return e, file, value != ""
}

const unreadableName = "Work that cannot be read"

// List returns every lesson, deleted or not, the one changed last first.
func (s *Shelf) List() []Entry {
	ids := slices.Collect(maps.Keys(s.held))
	for _, key := range s.store.Keys() {
		if id, ok := strings.CutPrefix(key, keyPrefix); ok {
			ids = append(ids, ID(id))
		}
	}
	var entries []Entry
	for _, id := range ids {
		if e, _, found := s.Get(id); found {
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.Changed, a.Changed), cmp.Compare(a.ID, b.ID)) })
	return entries
}

// Put saves a lesson. If the store refuses it, what was saved under its ID before is unharmed.
func (s *Shelf) Put(e Entry, l lesson.Lesson) error {
	e.Name, e.Sentences = l.Name(), len(l.Sentences)
	return s.put(e, string(l.Encode()))
}

func (s *Shelf) put(e Entry, file string) error {
	header, _ := json.Marshal(e) // Strings, integers and booleans always marshal.
	key, value := keyPrefix+string(e.ID), string(header)+"\n"+file
	err := s.store.Set(key, value)
	delete(s.held, e.ID)
	if err != nil && s.store.Get(key) == "" {
		s.held[e.ID] = value
	}
	return err
}

// Add saves a lesson beside the others.
func (s *Shelf) Add(l lesson.Lesson, now int64) error {
	return s.Put(Entry{ID: NewID(), Revision: Revision{}.Next(), Changed: now}, l)
}

// Holding reports whether any lesson is in this tab's memory alone.
func (s *Shelf) Holding() bool { return len(s.held) > 0 }

// Holds reports whether a lesson is in this tab's memory alone.
func (s *Shelf) Holds(id ID) bool { return s.held[id] != "" }

// Flush offers the store again the lessons that it refused.
func (s *Shelf) Flush() {
	for id, value := range s.held {
		if s.store.Set(keyPrefix+string(id), value) == nil {
			delete(s.held, id)
		}
	}
}

// SetDeleted deletes a lesson or brings it back.
func (s *Shelf) SetDeleted(id ID, deleted bool) error {
	e, file, found := s.Get(id)
	if !found {
		return nil
	}
	e.Deleted, e.Revision = deleted, e.Revision.Next()
	return s.put(e, file)
}

// Remove frees a lesson's room for good.
func (s *Shelf) Remove(id ID) {
	delete(s.held, id)
	s.store.Remove(keyPrefix + string(id))
}
