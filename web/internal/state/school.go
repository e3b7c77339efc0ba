package state

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/tree"
	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/homework"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// Actions of the School notation.
const (
	SetTerms      Action = "terms"
	ToggleClasses Action = "classes"
	ToggleDiagram Action = "diagram"
	ToggleTree    Action = "tree"
	ToggleNotes   Action = "notes"
	ToggleTask    Action = "question"
	// MarkWord adds a word to the answer being put together, or takes it out. Its value is the task and the token.
	MarkWord Action = "mark-word"
	SetRole  Action = "role"
)

// The worksheets of the School notation, which follow the others.
const (
	SchoolQuestions Task = iota + DrawTrees + 1
	NameParts
	DrawDiagrams
)

// A Marking is the words chosen so far in answer to a question.
type Marking struct {
	Task  homework.Task
	Words homework.Words
}

// schooled is the school analysis of a tree.
type schooled struct {
	tree     *syntax.Node
	analysis *school.Analysis
}

// SchoolAnalysis returns that of a ready item. It is kept, since a passage's summary and marks read every one at each keystroke.
func (s *State) SchoolAnalysis(it *Item) *school.Analysis {
	card := s.Card(it.ID)
	if card.schooled.tree != it.Analysis.Tree {
		card.schooled = schooled{it.Analysis.Tree, school.Analyse(it.Analysis)}
	}
	return card.schooled.analysis
}

func (s *State) handleSchool(e Event) bool {
	v := &s.View.School
	switch e.Action {
	case SetTerms:
		if v.Terms = school.British; e.Value == string(school.American) {
			v.Terms = school.American
		}
	case ToggleClasses:
		v.Classes = !v.Classes
	case ToggleDiagram:
		v.Diagram = !v.Diagram
	case ToggleTree:
		v.Tree = !v.Tree
	case ToggleNotes:
		v.Notes = !v.Notes
	case ToggleTask:
		v.Tasks = v.Tasks.Toggle(homework.Task(e.Value))
	case MarkWord, SetRole:
		s.handleSchoolCard(e)
	default:
		return s.handleMarks(e) || s.handleWelcome(e)
	}
	return true
}

// inNotation returns a view in another notation, with the exercise that goes with that.
func inNotation(view lesson.View, chosen notation.Notation) lesson.View {
	switch view.Notation = chosen; {
	case chosen == notation.School && view.Exercise == exercise.Gaps:
		view.Exercise = homework.Exercise
	case chosen != notation.School && view.Exercise == homework.Exercise:
		view.Exercise = exercise.Gaps
	}
	return view
}

// SheetTask returns what the worksheet asks for. Until the user chooses, that goes by the notation.
func (s *State) SheetTask() Task {
	switch {
	case s.Sheet.Chosen && s.Offers(s.Sheet.Task):
		return s.Sheet.Task
	case s.View.Notation == notation.School:
		return SchoolQuestions
	case s.View.Notation == notation.XBar:
		return DrawTrees
	}
	return MarkGaps
}

func (s *State) handleSchoolCard(e Event) {
	it := s.Item(e.Card)
	if it == nil || !it.Ready() {
		return
	}
	card := s.Card(it.ID)
	card.Revision++
	if e.Action == SetRole {
		s.setRole(it, card, school.Role(e.Value))
		return
	}
	task, token, _ := strings.Cut(e.Value, " ")
	if card.Marking.Task != homework.Task(task) {
		card.Marking = Marking{Task: homework.Task(task)}
	}
	if word, err := strconv.Atoi(token); err == nil {
		card.Marking.Words = card.Marking.Words.Toggle(word)
	}
}

// Chosen returns the words that are selected for correction. The span is empty if there are none.
func (c *Card) Chosen(root *syntax.Node) syntax.Span {
	n := tree.New(root).At(c.Selected)
	switch {
	case n == nil || c.Selected == 0:
		return syntax.Span{}
	case n.IsLeaf() && !n.IsEmpty():
		return syntax.Span{Start: n.Span.Start, End: min(max(c.Through, n.Span.Start)+1, len(root.Words()))}
	}
	return n.Span
}

func (s *State) setRole(it *Item, card *Card, role school.Role) {
	if !slices.Contains(school.Roles, role) {
		return
	}
	span := card.Chosen(it.Analysis.Tree)
	root, err := school.SetRole(it.Analysis, span, role)
	if err != nil {
		card.Mistake = "That was not done: " + err.Error() + "."
		return
	}
	card.refresh(s.setTree(it, root))
	card.Selected, card.Through = LeafOf(root, span.Start), span.End-1
}
