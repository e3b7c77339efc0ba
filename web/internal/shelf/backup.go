package shelf

import (
	"encoding/json"
	"slices"

	"github.com/lacuna/lacuna/web/internal/lesson"
)

// Backup returns one file with every lesson that is not deleted.
func (s *Shelf) Backup() []byte {
	var files []json.RawMessage
	for _, e := range s.List() {
		if _, file, _ := s.Get(e.ID); !e.Deleted && json.Valid([]byte(file)) {
			files = append(files, json.RawMessage(file))
		}
	}
	return lesson.EncodeBackup(files)
}

// Restore adds those of a backup's lessons that the shelf lacks, and counts them. It changes none that is there.
func (s *Shelf) Restore(lessons []lesson.Lesson, now int64) (added int, refusal error) {
	have := map[string]bool{}
	for _, e := range s.List() {
		_, file, _ := s.Get(e.ID)
		if l, err := lesson.Decode([]byte(file)); err == nil && !e.Deleted {
			have[string(l.Encode())] = true
		}
	}
	for _, l := range slices.Backward(lessons) {
		if have[string(l.Encode())] {
			continue
		}
		if err := s.Add(l, now+int64(added-len(lessons))); err != nil {
			refusal = err
		}
		added++
	}
	return added, refusal
}
