package lesson

import (
	picture "github.com/lacuna/lacuna/internal/notation/school"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/web/internal/homework"
)

// A SchoolView holds the settings of the School notation. The zero value shows the picture alone, in British terms.
type SchoolView struct {
	Terms   school.Terms `json:"terms,omitempty"`
	Classes bool         `json:"classes,omitempty"`
	Diagram bool         `json:"diagram,omitempty"`
	Tree    bool         `json:"tree,omitempty"`
	Notes   bool         `json:"notes,omitempty"`
	// Tasks are the questions that its exercise and its worksheet ask.
	Tasks homework.Tasks `json:"tasks,omitempty"`
}

// Questions returns the school questions on a sentence, of which there are none until it is analysed.
func (v SchoolView) Questions(s Sentence) []homework.Question {
	if s.Analysis.Tree == nil {
		return nil
	}
	return homework.Set(s.Analysis, v.Tasks, v.Terms)
}

// Work returns the first answer to each of a lesson's school questions.
func (l Lesson) Work() homework.Work {
	work := homework.Work{Name: l.Pupil}
	for _, s := range l.Sentences {
		work.Answers = append(work.Answers, homework.FirstAnswers(s.Analysis.Text, s.Answers)...)
	}
	return work
}

// Detail returns how much the picture shows.
func (v SchoolView) Detail() picture.Detail {
	if v.Classes {
		return picture.WithClasses
	}
	return picture.WithParts
}
