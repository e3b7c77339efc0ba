package state

import (
	"errors"
	"path"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/document"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// MaxFileBytes is as much of a file as need be read: one byte more is enough to refuse it.
const MaxFileBytes = lesson.MaxBytes

// OpenFile opens a file of text, of trees or of a lesson as another lesson, or adds those of a backup.
// One that cannot be read changes nothing.
func (s *State) OpenFile(name string, data []byte) {
	defer s.conclude()
	text, err := readText(data)
	if err == nil && s.restoreBackup(name, text) {
		return
	}
	var l lesson.Lesson
	if err == nil {
		l, err = readLesson(name, text, s.ownView())
	}
	if err != nil {
		s.fail("“" + name + "” could not be opened: " + err.Error() + ".")
		return
	}
	s.Dialog = ""
	s.startLesson(l)
	s.tell("Opened “" + name + "” as another lesson. What was here is under Lessons.")
}

// restoreBackup reports whether the text is a backup.
func (s *State) restoreBackup(name, text string) bool {
	lessons, err := lesson.DecodeBackup([]byte(text))
	if errors.Is(err, lesson.ErrForeign) {
		return false
	}
	s.Save()
	added, refusal := s.shelf.Restore(lessons, s.host.Now())
	s.refused(refusal)
	s.Dialog = LessonsDialog
	s.tell("Added " + wording.Count(added, "lesson") + " from “" + name + "”.")
	if had := len(lessons) - added; had > 0 {
		s.Notice.Text += " You had " + strconv.Itoa(had) + " already."
	}
	if err != nil {
		s.fail(s.Notice.Text + " The rest could not be opened: " + err.Error() + ".")
	}
	return true
}

func readText(data []byte) (string, error) {
	if len(data) > MaxFileBytes {
		return "", lesson.ErrTooLarge
	}
	return document.Text(data)
}

func readLesson(name, text string, view lesson.View) (l lesson.Lesson, err error) {
	extension := path.Ext(name)
	l = lesson.Lesson{Title: strings.TrimSuffix(name, extension), Text: strings.TrimSpace(text), View: view}
	switch extension = strings.ToLower(extension); {
	case l.Text == "":
		return l, errors.New("it is empty")
	case extension == ".json" || strings.HasPrefix(l.Text, "{") && strings.Contains(l.Text, `"lacuna-lesson"`):
		return lesson.Decode([]byte(text))
	case extension == ".mrg":
		l.Text, err = treeLines(text)
	}
	if err == nil && tooLong(l.Text) {
		err = errors.New("it is past " + characterLimit)
	}
	return l, err
}

// treeLines rewrites a treebank file as the text box takes it: one tree a line, with no comments.
func treeLines(text string) (string, error) {
	var lines []string
	for tree, err := range syntax.ReadTrees(strings.NewReader(text)) {
		if err != nil {
			return "", err
		}
		lines = append(lines, tree.String())
	}
	return strings.Join(lines, "\n"), nil
}
