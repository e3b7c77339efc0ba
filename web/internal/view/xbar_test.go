package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

const (
	whatQuestion = "(SBARQ (WHNP-1 (WP What)) (SQ (VBD did) (NP-SBJ (NNP Jo)) (VP (VB buy) (NP (-NONE- *T*-1)) (PP-TMP (IN after) (NP (NN lunch))))))"
	sheSaid      = "(S (NP-SBJ (PRP She)) (VP (VBD said) (SBAR (IN that) (S (NP-SBJ (NNP Jo)) (VP (VBD saw) (NP (PRP herself)))))))"
)

func openInXBar(t *testing.T, text string) *Tab {
	tab := Open(t, text)
	tab.Do(state.SetNotation, "xbar")
	return tab
}

// shown returns the number of the first item of the first tree with a text.
func shown(tab *Tab, text string) int {
	items := slices.Collect(notation.Tree(tab.Items[0].Analysis, tab.View.Options(nil)).All())
	return items[slices.IndexFunc(items, func(it *notation.Item) bool { return it.Text == text })].Node
}

func TestTheSwitchesAreKeptInTheLesson(t *testing.T) {
	tab := openInXBar(t, whatQuestion)
	wantText(t, markup(tab, "cards"), "DP", "T&#39;", "Head movement “did” moves from T to C.", "!NOM")
	tab.Do(state.SetPreset, "gb")
	tab.Do(state.ToggleSwitch, "case")
	wantText(t, markup(tab.Reload(""), "cards"), "!DP", "I&#39;", "from I to C", "NOM · buy", "ACC · buy")
}

func TestPointingNamesANodeAndWhatItCommands(t *testing.T) {
	tab := openInXBar(t, whatQuestion)
	commanded, line := Place(tab.State, tab.Items[0].ID, shown(tab, "PP"))
	if want := "PP “after lunch” is an adjunct in the VP of V “buy”. It c-commands V' “buy”, and all below."; line != want {
		t.Errorf("got %q", line)
	}
	if !slices.Contains(commanded, shown(tab, "buy")) || slices.Contains(commanded, shown(tab, "Jo")) {
		t.Errorf("it c-commands %v", commanded)
	}
}

func TestCoindexingByClicksNamesThePrinciple(t *testing.T) {
	tab := openInXBar(t, sheSaid)
	wantText(t, markup(tab, "cards"), "Principle A is obeyed: the anaphor “herself” is bound by “Jo”")
	tab.Do(state.ShowPanel, string(state.BindingPanel))
	for other, want := range map[string]string{"Jo": "Principle C is broken", "herself": "Principle A is broken"} {
		tab.Do(state.Pick, itoa(shown(tab, "She")))
		tab.Do(state.Pick, itoa(shown(tab, other)))
		wantText(t, markup(tab.Reload(""), "cards"), want)
	}
}

func TestTheXBarExercisesCanBeSolved(t *testing.T) {
	tab := openInXBar(t, whatQuestion)
	tab.Do(state.TogglePractice, "")
	try := func(action state.Action, value string, parts ...string) {
		t.Helper()
		tab.Do(action, value)
		wantText(t, markup(tab, "cards"), parts...)
	}
	try(state.SetExercise, string(exercise.Relations), "Is “What” a complement or an adjunct of “buy”?", "!TP")
	try(state.Guess, "adjunct", "do so", "1 of 2")
	try(state.Guess, "complement", "Is “after lunch”")
	try(state.Guess, "adjunct", "only adds to", "Try again")

	try(state.SetExercise, string(exercise.Arrows), "t?", "!Head movement")
	if _, line := Place(tab.State, tab.Items[0].ID, shown(tab, "t")); line != "" {
		t.Errorf("pointing gives away %q", line)
	}
	try(state.Pick, itoa(shown(tab, "What")), "Not there")
	try(state.Pick, itoa(shown(tab, "did")), "has moved from T to C")
	try(state.Pick, itoa(shown(tab, "What")), "to the specifier of the CP of “did”", "Try again")

	try(state.SetExercise, string(exercise.Labels), "label of node (1)")
	try(state.Guess, "D'", "category is right")
	for _, blank := range exercise.Blanks(puzzleOf(tab.Items[0], tab.View).view) {
		try(state.Guess, blank.Text, "Right")
	}
	wantText(t, markup(tab, "cards"), "Try again")
}

func TestASentenceWithNothingToAskCannotBeTriedAgain(t *testing.T) {
	tab := openInXBar(t, Hats)
	tab.Do(state.TogglePractice, "")
	tab.Do(state.SetExercise, string(exercise.Arrows))
	wantText(t, markup(tab, "cards"), "Nothing", "!Try again")
}

func TestCorrectionsAreInTheLabelsInView(t *testing.T) {
	tab := openInXBar(t, Hats)
	wantTree := func(part string) {
		t.Helper()
		if got := tab.Items[0].Analysis.Tree.String(); !strings.Contains(got, part) {
			t.Errorf("no %s in %s", part, got)
		}
	}
	tab.Do(state.ShowPanel, string(state.CorrectPanel))
	tab.Do(state.Pick, itoa(shown(tab, "P'")))
	wantText(t, markup(tab, "cards"), "Phrase PP: with hats", "DP: men", "!NP-SBJ")
	tab.Do(state.MoveInto, itoa(tab.Node("(NP (NNS men")))
	wantTree(HatsLow)
	tab.Do(state.SetRelation, "complement")
	if got := notation.Tree(tab.Items[0].Analysis, tab.View.Options(nil)).Square(); !strings.Contains(got, "[N' [N men] [PP") {
		t.Errorf("no complement in %s", got)
	}
	tab.Do(state.Unbracket, "")
	wantTree("(NP (NNS men)) (IN with)")
}

func TestOtherToolsTreesAreTakenFromTheBox(t *testing.T) {
	tab := Open(t, "\\Tree [.S [.NP \\fbox{Ann} ]\n\n  [.VP left ] ]\n\nS [NP a] [VP b]]")
	wantText(t, markup(tab, "cards"), "[S main Ann left]", `Not drawn: \fbox.`, "Line 5, column 1: a [ seems to be missing")
}

func TestEachExerciseIsPrintedWithItsKey(t *testing.T) {
	for _, c := range []struct {
		task           state.Task
		worksheet, key []string
	}{
		{state.SortPhrases, []string{"“after lunch” and “buy”:", "!only adds", "!TP"}, []string{"adjunct: “after lunch” only adds to “buy”", "complement: “buy” selects “What”"}},
		{state.LabelNodes, []string{"(1)", "______", "!(1) DP"}, []string{"(1) DP", "!______"}},
		{state.DrawArrows, []string{"What did Jo buy", "TP", "!has moved"}, []string{"“did” has moved from T to C.", "from the complement of V “buy” to the specifier of the CP of “did”"}},
	} {
		tab := openInXBar(t, whatQuestion)
		tab.Do(state.SetTask, itoa(int(c.task)))
		for part, want := range map[state.SheetPart][]string{state.Worksheet: c.worksheet, state.AnswerKey: c.key} {
			tab.Do(state.Print, string(part))
			wantText(t, strings.ReplaceAll(markup(tab, "sheet"), "\u00a0", " "), want...)
		}
		if tab.Do(state.SetNotation, "treebank"); tab.SheetTask() != state.MarkGaps {
			t.Errorf("task %d is offered in another notation", c.task)
		}
	}
}
