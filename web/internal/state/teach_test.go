package state_test

import (
	"testing"

	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/slides"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestPractiseChecksPlaceAndAntecedent(t *testing.T) {
	tab := Open(t, Film)
	for _, c := range []struct {
		guess    string
		wrong    bool
		feedback string
	}{
		{exercise.NoMoreGaps, true, "2 gaps still to find"},
		{exercise.GapAt(1), true, "No gap belongs here"},
		{exercise.GapAt(4), false, "something is silent here"},
		{exercise.StandsFor(2), true, "object of “watched”"},
		{exercise.StandsFor(exercise.NoWord), true, "Not that"},
		{exercise.StandsFor(1), false, "object of “watched”"},
		{exercise.GapAt(4), true, "You have found all"},
		{exercise.GapAt(2), false, "something is silent here"},
		{exercise.StandsFor(1), false, "Right."},
		{exercise.NoMoreGaps, false, "you found every gap"},
	} {
		tab.Do(state.Guess, c.guess)
		tab = tab.Reload("")
		wantIn(t, "feedback", hunt(tab).Feedback, c.feedback)
		want(t, c.guess+" is wrong", hunt(tab).Wrong, c.wrong)
	}
	tab.Do(state.Retry, "")
	want(t, "gaps found after Try again", len(hunt(tab).Found), 0)
}

func hunt(tab *Tab) exercise.GapHunt {
	return exercise.HuntGaps(tab.Items[0].Analysis, tab.View.Notation, exercise.Guesses(tab.Items[0].Answers, exercise.Gaps))
}

func TestCorrectionsAreTheAnswerKey(t *testing.T) {
	tab := correcting(t, Try, "(-NONE- *PRO*")
	tab.Do(state.RemoveGap, "")
	tab.Do(state.Guess, exercise.GapAt(2))
	want(t, "the model's gap is wrong", hunt(tab).Wrong, true)
	tab.Do(state.Guess, exercise.NoMoreGaps)
	wantIn(t, "feedback", hunt(tab).Feedback, "nothing is left unsaid")
}

func TestKeysGoThroughAPresentation(t *testing.T) {
	tab := Open(t, Film+" "+Try)
	tab.Do(state.Present, "")
	want(t, "full screen", tab.Full, true)
	for _, press := range []struct {
		key   string
		index int
		stage slides.Stage
	}{
		{"ArrowLeft", 0, slides.WordsStage},
		{"ArrowRight", 0, slides.ClausesStage},
		{" ", 0, slides.TreeStage},
		{"PageDown", 0, slides.GapsStage},
		{"ArrowRight", 1, slides.WordsStage},
		{"ArrowDown", 1, slides.WordsStage},
		{"ArrowLeft", 0, slides.GapsStage},
		{"End", 1, slides.WordsStage},
		{"ArrowUp", 0, slides.WordsStage},
	} {
		tab.Do(tab.Shortcut(state.Key{Name: press.key}))
		want(t, "sentence after "+press.key, tab.Slide.Index, press.index)
		want(t, "stage after "+press.key, tab.Slide.Stage, press.stage)
	}
	tab.Do(tab.Shortcut(state.Key{Name: "Escape"}))
	want(t, "presenting", tab.Slide != nil || tab.Full, false)
}

func TestShortcutsLeaveTheBrowsersKeysAlone(t *testing.T) {
	tab := Open(t, Film)
	for key, wanted := range map[state.Key]state.Action{
		{Name: "z", Command: true}:                             state.Undo,
		{Name: "Z", Command: true, Shift: true}:                state.Redo,
		{Name: "z", Command: true, InField: true}:              "",
		{Name: "z", Command: true, InField: true, InBox: true}: state.Undo,
		{Name: "Enter", InTree: true}:                          state.Pick,
		{Name: "+", InTree: true}:                              state.Zoom,
		{Name: "+", InTree: true, Command: true}:               "",
		{Name: "ArrowRight"}:                                   "",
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
