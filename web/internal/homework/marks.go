package homework

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
)

// Work is what one pupil has answered.
type Work struct {
	Name    string
	Answers []Answer
}

// An Answer names its question by sentence and task, so it outlasts a change in the order of the lesson.
type Answer struct {
	Sentence string
	Task     Task
	Given    string
}

// To returns the answer to a question, or "".
func (w Work) To(q *Question) string {
	if i := slices.IndexFunc(w.Answers, func(a Answer) bool { return a.Task == q.Task && a.Sentence == q.Sentence }); i >= 0 {
		return w.Answers[i].Given
	}
	return ""
}

// Equal reports whether two pieces of work are the same, as when a file is opened twice.
func (w Work) Equal(other Work) bool {
	return w.Name == other.Name && slices.Equal(w.Answers, other.Answers)
}

// A Mark is the outcome of one question.
type Mark int

// The marks.
const (
	Blank Mark = iota
	Wrong
	Right
)

// A Table holds a class's marks, by pupil and by question.
type Table struct {
	Questions []Question
	// Rows are in the order of the pupils' names.
	Rows []Row
	// RightCounts says how many pupils got each question right.
	RightCounts []int
}

// A Row is one pupil's marks, one for each question.
type Row struct {
	Work
	Marks           []Mark
	Answered, Total int
}

// Marks marks a class's work.
func Marks(questions []Question, class []Work) Table {
	t := Table{Questions: questions, RightCounts: make([]int, len(questions))}
	for _, work := range class {
		row := Row{Work: work, Marks: make([]Mark, len(questions))}
		for i := range questions {
			switch answer := work.To(&questions[i]); {
			case questions[i].Right(answer):
				row.Marks[i] = Right
				row.Answered++
				row.Total++
				t.RightCounts[i]++
			case answer != "":
				row.Marks[i] = Wrong
				row.Answered++
			}
		}
		t.Rows = append(t.Rows, row)
	}
	slices.SortStableFunc(t.Rows, func(a, b Row) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return t
}

// CSV writes a row for each pupil: 1 for right, 0 for wrong, nothing for no answer.
// It starts with a byte-order mark, without which Excel misreads accents.
func (t Table) CSV() []byte {
	header := []string{"Name", "Right", "Out of"}
	for i, q := range t.Questions {
		header = append(header, strconv.Itoa(i+1)+". "+q.Task.Name(q.terms)+": "+q.Sentence)
	}
	records := [][]string{header}
	for _, row := range t.Rows {
		record := []string{asText(row.Name), strconv.Itoa(row.Total), strconv.Itoa(len(t.Questions))}
		for _, mark := range row.Marks {
			record = append(record, [...]string{Blank: "", Wrong: "0", Right: "1"}[mark])
		}
		records = append(records, record)
	}
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	w.WriteAll(records) // A bytes.Buffer cannot fail.
	return out.Bytes()
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if trimmed := strings.TrimSpace(cell); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + cell
	}
	return cell
}
