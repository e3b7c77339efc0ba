package state

import (
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/document"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// MaxUploadBytes is as much of a file as need be read: one byte more is enough to refuse it.
// It leaves room for a document's pictures, and for a backup of a full store.
const MaxUploadBytes = 32 << 20

// An Upload is a file that the user chose or dropped.
type Upload struct {
	Name string
	Data []byte
}

// OpenFiles opens each file of text, of trees or of a lesson as another lesson, and adds those of a backup.
// One that cannot be read changes nothing, and stops no other.
func (s *State) OpenFiles(files ...Upload) {
	defer s.conclude()
	if s.markFiles(files) {
		return
	}
	var failures []string
	for _, file := range files {
		if err := s.openFile(file.Name, file.Data); err != nil {
			failures = append(failures, "“"+file.Name+"” could not be opened: "+err.Error()+".")
		}
	}
	if opened := len(files) - len(failures); len(files) > 1 && opened > 0 {
		s.tell("Opened " + wording.Count(opened, "file") + ". They are under Lessons.")
	} else if opened == 0 {
		s.Notice = Notice{}
	}
	if len(failures) > 0 {
		s.fail(strings.TrimSpace(s.Notice.Text + " " + strings.Join(failures, " ")))
	}
}

// OpenFile is [State.OpenFiles] for one.
func (s *State) OpenFile(name string, data []byte) { s.OpenFiles(Upload{name, data}) }

func (s *State) openFile(name string, data []byte) error {
	text, err := readText(data)
	if err != nil || s.restoreBackup(name, text) {
		return err
	}
	l, err := readLesson(name, text, s.ownView())
	if err != nil {
		return err
	}
	s.Dialog = ""
	s.startLesson(l)
	s.tell("Opened “" + name + "” as another lesson. What was here is under Lessons.")
	return nil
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
	if len(data) > MaxUploadBytes {
		return "", fmt.Errorf("it is larger than the limit of %d MB", MaxUploadBytes>>20)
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
