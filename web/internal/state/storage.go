package state

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/gallery"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// A Store is one of the browser's two kinds of storage.
type Store string

// The stores.
const (
	// Lasting outlives the tab, and every tab shares it.
	Lasting Store = "localStorage"
	// ThisTab survives a reload. Work is kept here too, so that another tab's cannot replace it.
	ThisTab Store = "sessionStorage"
)

const (
	workKey = "work"
	// unreadKey holds saved work that this version could not read, so that saving does not destroy it.
	unreadKey = "unread"
)

// Lesson returns the work as it would be saved. A sentence that awaits parsing goes without its tree.
func (s *State) Lesson() lesson.Lesson {
	l := lesson.Lesson{Title: s.Title, Text: s.Text, View: s.View}
	for _, it := range s.Items {
		sentence := it.Sentence
		if !it.Ready() || it.Need == wire.Parse {
			sentence.Analysis.Tree = nil
		}
		l.Sentences = append(l.Sentences, sentence)
	}
	return l
}

// Save stores the work if it has changed. Changes to a linked lesson stay in this tab, apart from the user's own work.
func (s *State) Save() {
	if !s.unsaved || s.Embedded {
		return
	}
	s.unsaved = false
	data := string(s.Lesson().Encode())
	err := s.host.Save(ThisTab, s.key(), data)
	if !s.Shared {
		err = s.host.Save(Lasting, workKey, data)
	}
	if err != nil {
		s.fail("This browser would not keep your work (" + err.Error() + "). Use Share to save it as a file.")
	}
}

func (s *State) key() string {
	if !s.Shared {
		return workKey
	}
	sum := fnv.New64a()
	sum.Write([]byte(s.fragment))
	return "link-" + strconv.FormatUint(sum.Sum64(), 36)
}

func (s *State) navigate(fragment string) {
	s.Save()
	s.endPresentation()
	s.open(fragment, "")
}

func (s *State) open(fragment, typed string) {
	s.fragment, s.Embedded = strings.CutPrefix(fragment, lesson.EmbedPrefix)
	s.Shared, s.Dialog, s.history = false, "", history{}
	var l lesson.Lesson
	if fragment != "" {
		var err error
		if l, err = lesson.FromFragment(s.fragment); err != nil {
			s.fail("The link could not be opened: " + err.Error() + ".")
		}
		s.Shared = err == nil
	}
	if saved, found := s.saved(); found {
		l = saved
	} else if !s.Shared && !s.Embedded && typed == "" {
		l.Text = gallery.Opening
	}
	if typed != "" {
		l.Text = joinParagraphs(l.Text, typed)
	}
	s.adopt(l)
	if typed == "" || l.Text != typed {
		s.host.SetText(l.Text)
	}
	s.unsaved = typed != ""
}

func (s *State) saved() (l lesson.Lesson, found bool) {
	if s.Embedded {
		return l, false
	}
	data := s.host.Load(ThisTab, s.key())
	if data == "" && !s.Shared {
		data = s.host.Load(Lasting, workKey)
	}
	if data == "" {
		return l, false
	}
	l, err := lesson.Decode([]byte(data))
	if err != nil {
		s.fail("Your saved work could not be opened: " + err.Error() + ".")
		if s.host.Save(Lasting, unreadKey, data) == nil {
			s.Notice.Text += " A copy stays in this browser's storage."
		}
	}
	return l, err == nil
}

// adopt shows a lesson in the place of the present one. If its sentences are whole, the engine is not asked at all.
func (s *State) adopt(l lesson.Lesson) {
	s.Document, s.View = Document{Title: l.Title, Text: l.Text}, l.View
	s.cards, s.splits, s.Listed, s.follow = map[int]*Card{}, map[string][]string{}, cardsAtOnce, stay
	var sources strings.Builder
	for _, sentence := range l.Sentences {
		it := &Item{Sentence: sentence, ID: s.newID()}
		if !it.Ready() {
			it.Outdated, it.Need = true, wire.Parse
		}
		s.Items = append(s.Items, it)
		sources.WriteString(sentence.Source)
	}
	whole := !slices.ContainsFunc(s.Items, func(it *Item) bool { return !it.Ready() })
	s.settled, s.TextProblem = whole && !tooLong(l.Text) && withoutSpace(sources.String()) == withoutSpace(l.Text), ""
	if !s.settled {
		s.settle()
	}
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

func (s *State) leaveShared() {
	s.host.ClearFragment()
	s.navigate("")
}

// keepShared adds the linked lesson to the end of the user's own work.
func (s *State) keepShared() {
	l := s.Lesson()
	s.leaveShared()
	if own, found := s.saved(); found && strings.TrimSpace(own.Text) != "" && own.Text != gallery.Opening {
		l.Text = joinParagraphs(own.Text, l.Text)
		l.Sentences = append(own.Sentences, l.Sentences...)
		if own.Title != "" {
			l.Title = own.Title
		}
	}
	s.replaceLesson(l)
	s.tell("The lesson was added to your own work.")
}

func (s *State) replaceLesson(l lesson.Lesson) {
	s.checkpoint("")
	s.adopt(l)
	s.host.SetText(l.Text)
}
