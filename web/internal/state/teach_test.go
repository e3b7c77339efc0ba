package state_test

import (
	"strconv"
	"testing"

	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestPractiseChecksPlaceAndAntecedent(t *testing.T) {
	tab := Open(t, Film)
	for _, guess := range []struct {
		action   state.Action
		at       int
		wrong    bool
		feedback string
	}{
		{state.GuessDone, 0, true, "2 gaps still to find"},
		{state.GuessPlace, 1, true, "No gap belongs here"},
		{state.GuessPlace, 4, false, "something is silent here"},
		{state.GuessWord, 2, true, "object of “watched”"},
		{state.GuessWord, state.NoWord, true, "Not that"},
		{state.GuessWord, 1, false, "object of “watched”"},
		{state.GuessPlace, 4, true, "You have found all"},
		{state.GuessPlace, 2, false, "something is silent here"},
		{state.GuessWord, 1, false, "Right."},
		{state.GuessDone, 0, false, "you found every gap"},
	} {
		tab.Do(guess.action, strconv.Itoa(guess.at))
		quiz := tab.First().Quiz
		wantIn(t, "feedback", quiz.Feedback, guess.feedback)
		want(t, quiz.Feedback+" is for a wrong guess", quiz.Wrong, guess.wrong)
	}
}

func TestCorrectionsAreTheAnswerKey(t *testing.T) {
	tab := correcting(t, Try, "(-NONE- *PRO*")
	tab.Do(state.RemoveGap, "")
	tab.Do(state.GuessPlace, "2")
	want(t, "the model's gap is wrong", tab.First().Quiz.Wrong, true)
	tab.Do(state.GuessDone, "")
	wantIn(t, "feedback", tab.First().Quiz.Feedback, "nothing is left unsaid")
}

func TestKeysGoThroughAPresentation(t *testing.T) {
	tab := Open(t, Film+" "+Try)
	tab.Do(state.Present, "")
	want(t, "full screen", tab.Full, true)
	for _, press := range []struct {
		key   string
		index int
		stage state.Stage
	}{
		{"ArrowLeft", 0, state.WordsStage},
		{"ArrowRight", 0, state.ClausesStage},
		{" ", 0, state.TreeStage},
		{"PageDown", 0, state.GapsStage},
		{"ArrowRight", 1, state.WordsStage},
		{"ArrowDown", 1, state.WordsStage},
		{"ArrowLeft", 0, state.GapsStage},
		{"End", 1, state.WordsStage},
		{"ArrowUp", 0, state.WordsStage},
	} {
		tab.Do(tab.Shortcut(state.Key{Name: press.key}))
		want(t, "after "+press.key, *tab.Slide, state.Slide{Index: press.index, Stage: press.stage})
	}
	tab.Do(tab.Shortcut(state.Key{Name: "Escape"}))
	want(t, "presenting", tab.Slide != nil || tab.Full, false)
}

func TestShortcutsLeaveTheBrowsersKeysAlone(t *testing.T) {
	tab := Open(t, Film)
	for key, wanted := range map[state.Key]state.Action{
		{Name: "z", Command: true}:                state.Undo,
		{Name: "Z", Command: true, Shift: true}:   state.Redo,
		{Name: "z", Command: true, InField: true}: "",
		{Name: "Enter", InTree: true}:             state.Pick,
		{Name: "+", InTree: true}:                 state.Zoom,
		{Name: "+", InTree: true, Command: true}:  "",
		{Name: "ArrowRight"}:                      "",
	} {
		got, _ := tab.Shortcut(key)
		want(t, key.Name, got, wanted)
	}
}

func TestTheTraceAsksForTheChosenMethod(t *testing.T) {
	tab := Open(t, Film)
	tab.Do(state.ShowPanel, string(state.TracePanel))
	tab.Do(state.SetMethod, "paper")
	combined, paper := tab.Asked[len(tab.Asked)-2], tab.Asked[len(tab.Asked)-1]
	want(t, "first request", combined.Explain && !combined.Paper, true)
	want(t, "second request", paper.Explain && paper.Paper, true)
}
