package state

import (
	"bytes"
	"errors"
	"path"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// MaxFileBytes is as much of a file as need be read: one byte more is enough to refuse it.
const MaxFileBytes = lesson.MaxBytes

// OpenFile replaces the lesson with a file of text, of trees or of a lesson. One that cannot be read changes nothing.
func (s *State) OpenFile(name string, data []byte) {
	l, err := readFile(name, data, s.View)
	if err != nil {
		s.fail("“" + name + "” could not be opened: " + err.Error() + ".")
		return
	}
	s.Dialog = ""
	s.endPresentation()
	s.replaceLesson(l)
	s.tell("Opened “" + name + "”. Undo brings back what was here.")
	s.ask()
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readFile(name string, data []byte, view lesson.View) (lesson.Lesson, error) {
	l := lesson.Lesson{View: view}
	if len(data) > MaxFileBytes {
		return l, lesson.ErrTooLarge
	}
	data, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return l, errors.New("it is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as plain text in UTF-8")
	}
	l.Text = strings.TrimSpace(lineEndings.Replace(string(data)))
	extension := strings.ToLower(path.Ext(name))
	switch {
	case l.Text == "":
		return l, errors.New("it is empty")
	case extension == ".json" || strings.HasPrefix(l.Text, "{") && strings.Contains(l.Text, `"lacuna-lesson"`):
		return lesson.Decode(data)
	case extension == ".mrg":
		l.Text, err = treeLines(lineEndings.Replace(string(data)))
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
