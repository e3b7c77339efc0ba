package view

import (
	"strconv"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

const (
	namedRex = "(S (NP-SBJ (PRP We)) (VP (VBD named) (NP (DT the) (NN dog) (NNP Rex))) (. .))"
	spliced  = "(S (S (NP-SBJ (PRP I)) (VP (VBD was) (VP (VBG going)))) (, ,) (S (NP-SBJ (PRP it)) (VP (VBD was) (ADJP-PRD (JJ late)))) (. .))"
)

func atSchool(t *testing.T, text string) *Tab {
	tab := Open(t, text)
	tab.Do(state.SetNotation, "school")
	return tab
}

func TestSchoolSwitches(t *testing.T) {
	for _, c := range []struct {
		action state.Action
		value  string
		parts  []string
	}{
		{state.SetTerms, "", []string{"main clause", "past continuous", "subject complement", "!Comma splice", "!pronoun", "!verb phrase"}},
		{state.SetTerms, "american", []string{"independent clause", "past progressive", "predicate adjective", "(declarative)"}},
		{state.ToggleClasses, "", []string{"I pronoun", "was auxiliary verb"}},
		{state.ToggleTree, "", []string{"verb phrase"}},
		{state.ToggleNotes, "", []string{"Comma splice? Does a new sentence start at “it was late", "1 compound (no. 1)", "1 comma splice (no. 1)"}},
		{state.ToggleDiagram, "", []string{"was going", "This cannot be diagrammed"}},
	} {
		tab := atSchool(t, spliced+"\n\n(NP (DT The) (NN end))")
		tab.Do(c.action, c.value)
		wantText(t, markup(tab.Reload(""), "cards")+markup(tab, "heading"), c.parts...)
	}
}

func TestARoleThatIsCorrectedChangesTheTree(t *testing.T) {
	tab := atSchool(t, namedRex)
	tab.Do(state.ShowPanel, "correct")
	tab.Do(state.Pick, strconv.Itoa(state.LeafOf(tab.Items[0].Analysis.Tree, 4)))
	tab.Do(state.SetRole, "subject complement")
	wantText(t, markup(tab, "cards"), "That was not done: a subject complement follows the verb", "!NNP")
	tab.Do(state.SetRole, "object complement")
	wantText(t, markup(tab, "cards"), "the dog direct object Rex. object complement", "!That was not done")
	tab.Do(state.SetNotation, "treebank")
	wantText(t, markup(tab, "cards"), "NP-PRD")
}

// handIn answers the two usual questions on namedRex, in a link from the teacher.
func handIn(t *testing.T, link, name string, subject int) *Tab {
	_, fragment, _ := strings.Cut(link, "#")
	pupil := Visit(t, fragment, map[string]string{})
	pupil.Do(state.MarkWord, "subject "+strconv.Itoa(subject))
	if !strings.Contains(markup(pupil, "cards"), `data-arg="subject `+strconv.Itoa(subject)+`" class="primary"`) {
		t.Fatalf("Check does not give the word marked: %s", markup(pupil, "cards"))
	}
	pupil.Do(state.Guess, "subject "+strconv.Itoa(subject))
	pupil.Do(state.Guess, "verb 1")
	pupil.Do(state.SaveHandIn, "")
	wantText(t, markup(pupil, "notice"), "Write your name first")
	pupil.Do(state.SetPupil, name)
	pupil.Do(state.SaveHandIn, "")
	pupil.Do(state.CopyHandIn, "")
	return pupil
}

func TestAClassHandsInAndIsMarked(t *testing.T) {
	teacher := atSchool(t, namedRex)
	teacher.Do(state.ToggleAsExercise, "")
	ann, bob, cy := handIn(t, teacher.Link(), "=Ann", 0), handIn(t, teacher.Link(), "Bob", 3), handIn(t, teacher.Link(), "Cy", 0)
	wantText(t, markup(bob, ""), "Not quite.", "1 right at the first try", "not for examinations")
	file := func(tab *Tab) state.Upload {
		return state.Upload{Name: tab.Downloaded.Name, Data: []byte(tab.Downloaded.Data)}
	}

	teacher.OpenFiles(file(bob), file(ann), file(bob), state.Upload{Name: "essay.txt", Data: []byte("Owls hoot.")})
	teacher.Do(state.AddHandIns, "Here is mine: "+cy.Clipboard.Data+" and "+teacher.Link())
	wantText(t, markup(teacher, "dialog"), "=Ann2✓✓Bob1✗✓Cy2✓✓Right, of 323", "Link 2 was left out: it holds no answers", "the lesson that you have open")
	teacher.Do(state.SaveMarks, "")
	if got := teacher.Downloaded.Data; !strings.HasSuffix(got, "\r\n'=Ann,2,2,1,1\r\nBob,1,2,0,1\r\nCy,2,2,1,1\r\n") || teacher.Text != namedRex {
		t.Errorf("got %q, and the box holds %q", got, teacher.Text)
	}
}

func TestSchoolWorksheetsAndExports(t *testing.T) {
	tab := atSchool(t, namedRex)
	tab.Do(state.Print, "worksheet")
	wantText(t, markup(tab, "sheet"), "Write out the subject.", "!The subject is")
	tab.Do(state.Print, "key")
	wantText(t, markup(tab, "sheet"), "The subject is “We”")
	tab.Do(state.ShowDialog, "export")
	for format, want := range map[export.Format]string{export.ClausesSVG: ">direct object<", export.DiagramSVG: ">named<", export.JSON: `"school":{"type":"simple"`} {
		if tab.Do(state.Download, string(format)); !strings.Contains(tab.Downloaded.Data, want) {
			t.Errorf("%s lacks %s: %s", format, want, tab.Downloaded.Data)
		}
	}
}

func TestHelpFollowsTheNotation(t *testing.T) {
	for n, parts := range map[notation.Notation][]string{
		notation.Treebank: {"SBARQ", "!bar level"},
		notation.Textbook: {"AdvP", "PRO", "!SBAR"},
		notation.XBar:     {"bar level", "DP", "!SBAR"},
		notation.School:   {"indirect object", "Stilts", "!SBAR"},
	} {
		tab := Open(t, Film)
		tab.Do(state.SetNotation, string(n))
		tab.Do(state.ShowDialog, "help")
		wantText(t, markup(tab, "dialog"), parts...)
	}
}

func TestAFirstVisitAsksForTheNotationOnce(t *testing.T) {
	tab := Visit(t, "", map[string]string{})
	wantText(t, markup(tab, "heading"), "What are you working on?")
	tab.Do(state.ChooseFirst, "school")
	tab = tab.Reload("")
	wantText(t, markup(tab, "heading"), "!What are you working on?")
	if tab.View.Notation != notation.School {
		t.Errorf("the notation is %q", tab.View.Notation)
	}
}
