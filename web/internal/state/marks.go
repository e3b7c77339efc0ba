package state

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/homework"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// MarksDialog shows a class's marks.
const MarksDialog Dialog = "marks"

// Actions of handing in and marking.
const (
	CopyHandIn  Action = "copy-hand-in"
	SaveHandIn  Action = "save-hand-in"
	AddHandIns  Action = "add-hand-ins"
	SaveMarks   Action = "save-marks"
	ForgetMarks Action = "forget-marks"
)

// A Class is the work that a teacher has opened. It is not saved: the pupils' files and links are the record.
type Class struct {
	Work []homework.Work
	// Problems say what could not be added, last time.
	Problems []string
	// first is the first lesson handed in, and tasks are all that any pupil was asked.
	first lesson.Lesson
	tasks homework.Tasks
}

func (s *State) handleMarks(e Event) bool {
	switch e.Action {
	case CopyHandIn, SaveHandIn:
		s.handIn(e.Action)
	case AddHandIns:
		s.addLinks(e.Value)
	case SaveMarks:
		table, _ := s.Marks()
		s.host.Download(export.Marks(s.Class.first.Name(), table.CSV()))
	case ForgetMarks:
		s.Class = Class{}
	default:
		return false
	}
	return true
}

func (s *State) handIn(how Action) {
	l := s.Lesson()
	l.Pupil, l.Removed = strings.TrimSpace(l.Pupil), nil
	switch {
	case l.Pupil == "":
		s.fail("Write your name first, so that your teacher knows whose work this is.")
		s.host.FocusOn(`[data-act="` + string(SetPupil) + `"]`)
	case len(l.Work().Answers) == 0:
		s.fail("There is nothing to hand in yet. Answer a question first.")
	case how == SaveHandIn:
		s.host.Download(export.HandIn(l))
	default:
		s.Offered = s.host.Address() + "#" + l.Fragment()
		s.copy(export.Text(s.Offered), "The link with your answers")
	}
}

// addLinks takes the links in a text, as a teacher may paste them from a class's messages.
func (s *State) addLinks(text string) {
	s.Class.Problems = nil
	links := 0
	for word := range strings.FieldsSeq(text) {
		if _, fragment, isLink := strings.Cut(word, "#"); isLink {
			links++
			l, err := lesson.FromFragment(fragment)
			s.addHandIn("Link "+strconv.Itoa(links), l, err)
		}
	}
	if links == 0 && strings.TrimSpace(text) != "" {
		s.Class.Problems = []string{"That text holds no link."}
	}
}

// markFiles reports whether it took files as a class's work. It does if the marks are open, or if several are handed in.
// A single one opens as a lesson, so that a pupil can go on with it.
func (s *State) markFiles(files []Upload) bool {
	if len(files) < 2 && s.Dialog != MarksDialog {
		return false
	}
	lessons, errs := make([]lesson.Lesson, len(files)), make([]error, len(files))
	for i, file := range files {
		text, err := readText(file.Data)
		if errs[i] = err; err == nil {
			lessons[i], errs[i] = lesson.Decode([]byte(text))
		}
	}
	if s.Dialog != MarksDialog && !slices.ContainsFunc(lessons, func(l lesson.Lesson) bool { return l.Pupil != "" && len(l.Work().Answers) > 0 }) {
		return false
	}
	s.Dialog, s.Class.Problems = MarksDialog, nil
	for i, file := range files {
		s.addHandIn("“"+file.Name+"”", lessons[i], errs[i])
	}
	return true
}

func (s *State) addHandIn(name string, l lesson.Lesson, err error) {
	class, work := &s.Class, l.Work()
	switch {
	case err != nil:
	case len(work.Answers) == 0:
		err = errors.New("it holds no answers")
	case len(class.Work) > 0 && !sharesSentence(l, class.first):
		err = errors.New("it answers another exercise than the " + wording.Count(len(class.Work), "pupil") + " in the table")
	}
	if err != nil {
		class.Problems = append(class.Problems, name+" was left out: "+err.Error()+".")
		return
	}
	if len(class.Work) == 0 {
		class.first = l
	}
	for _, task := range l.View.School.Tasks.List() {
		if !slices.Contains(strings.Fields(string(class.tasks)), string(task)) {
			class.tasks += homework.Tasks(" " + task)
		}
	}
	if !slices.ContainsFunc(class.Work, work.Equal) {
		class.Work = append(class.Work, work)
	}
}

func sharesSentence(a, b lesson.Lesson) bool {
	return slices.ContainsFunc(a.Sentences, func(s lesson.Sentence) bool {
		return slices.ContainsFunc(b.Sentences, func(t lesson.Sentence) bool { return s.Analysis.Text == t.Analysis.Text })
	})
}

// Marks marks the class's work. The key is the open lesson if that is the exercise, which own reports, and else the first one handed in.
func (s *State) Marks() (table homework.Table, own bool) {
	key := s.Lesson()
	if own = sharesSentence(key, s.Class.first); !own {
		key = s.Class.first
	}
	view := lesson.SchoolView{Terms: key.View.School.Terms, Tasks: s.Class.tasks}
	var questions []homework.Question
	for _, sentence := range key.Sentences {
		questions = append(questions, view.Questions(sentence)...)
	}
	return homework.Marks(questions, s.Class.Work), own
}
