package state_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func pick(tab *Tab, prefix string) { tab.Do(state.Pick, strconv.Itoa(tab.Node(prefix))) }

func correcting(t *testing.T, text, prefix string) *Tab {
	tab := Open(t, text)
	tab.Do(state.ShowPanel, string(state.CorrectPanel))
	pick(tab, prefix)
	return tab
}

func wantConstraints(t *testing.T, tab *Tab, wanted ...syntax.Constraint) {
	t.Helper()
	if got := tab.Asked[len(tab.Asked)-1].Constraints; !slices.Equal(got, wanted) {
		t.Errorf("parsed under %v, want %v", got, wanted)
	}
}

func TestAClickFoldsAndUnfoldsAPhrase(t *testing.T) {
	tab := Open(t, Film)
	pick(tab, "(NN film")
	want(t, "folds after a click on a word", len(tab.Items[0].Folded), 0)
	pick(tab, "(SBAR")
	want(t, "folded", slices.Equal(tab.Items[0].Folded, []int{tab.Node("(SBAR")}), true)
	pick(tab, "(SBAR")
	want(t, "folds", len(tab.Items[0].Folded), 0)
}

func TestAnotherReadingCanBeUsed(t *testing.T) {
	tab := Open(t, Hats)
	tab.Do(state.ShowPanel, string(state.ReadingsPanel))
	tab.Do(state.UseReading, "1")
	want(t, "tree", tree(tab, 0), HatsLow)
	want(t, "readings still on offer", len(tab.First().Readings.Sentences), 2)
	tab.Do(state.Undo, "")
	want(t, "tree after undo", tree(tab, 0), HatsHigh)
}

func TestReadingsOfAnEarlierSentenceAreNotShown(t *testing.T) {
	tab := Open(t, Hats)
	tab.Handle(state.Event{Action: state.ShowPanel, Card: tab.Items[0].ID, Value: string(state.ReadingsPanel)})
	tab.Type(Film)
	want(t, "reading", tab.First().Readings.Sentences[0].Tree.String(), FilmTree)
}

func TestTagsAndPhrasesConstrainTheParser(t *testing.T) {
	tab := correcting(t, Hats, "(NNS men")
	tab.Handle(state.Event{Action: state.Pick, Card: tab.Items[0].ID, Value: strconv.Itoa(tab.Node("(NNS hats")), Extend: true})
	tab.Do(state.MakePhrase, "")
	phrase := syntax.Constraint{Span: syntax.Span{Start: 2, End: 5}}
	wantConstraints(t, tab, phrase)
	want(t, "tree", tree(tab, 0), HatsLow)
	want(t, "selected", tab.First().Selected, tab.Node("(NNS men"))

	tab.Do(state.Retag, "JJ")
	tab.Do(state.Retag, "NN")
	tag := syntax.Constraint{Span: syntax.Span{Start: 2, End: 3}, Tag: "NN"}
	wantConstraints(t, tab, phrase, tag)

	pick(tab, "(VBD saw")
	tab.Do(state.Through, "2")
	tab.Do(state.MakePhrase, "")
	crossing := syntax.Constraint{Span: syntax.Span{Start: 1, End: 3}}
	wantConstraints(t, tab, tag, crossing)
	tab.Do(state.Unconstrain, "0")
	wantConstraints(t, tab, crossing)
	tab.Do(state.Reset, "")
	want(t, "tree after starting again", tree(tab, 0), HatsHigh)
}

func TestSchoolCorrectsTheClassOfAWholeHyphenatedWord(t *testing.T) {
	adverb := func(at int) syntax.Constraint {
		return syntax.Constraint{Span: syntax.Span{Start: at, End: at + 1}, Tag: "RB"}
	}
	tab := correcting(t, Work, "(NN time")
	tab.Do(state.Retag, "RB")
	wantConstraints(t, tab, adverb(4))
	tab.Do(state.SetNotation, "school")
	pick(tab, "(NN part")
	tab.Do(state.Retag, "RB")
	wantConstraints(t, tab, adverb(2), adverb(4))
}

func TestEveryCorrectionIsUndoneAndRedone(t *testing.T) {
	tab := correcting(t, Try, "(-NONE- *PRO*")
	trees := []string{TryTree}
	step := func(action state.Action, value, part string) {
		t.Helper()
		tab.Do(action, value)
		wantIn(t, string(action), tree(tab, 0), part)
		trees = append(trees, tree(tab, 0))
	}
	step(state.SetKind, "*", "(-NONE- *-1)")
	step(state.SetAntecedent, "0", "(NP-SBJ (NNP Anna)) (VP (VBZ tries) (S (NP-SBJ-ARB (-NONE- *))")
	step(state.RemoveGap, "", "(S (VP (TO to)")
	pick(tab, "(VB sing")
	step(state.AddGapAfter, "", "(VB sing) (NP (-NONE- *T*))")
	step(state.SetAntecedent, strconv.Itoa(tab.Node("(NP-SBJ")), "*T*-1")
	pick(tab, "(NP-SBJ")
	step(state.Relabel, "DP", "(DP-1 (NNP Anna))")

	for _, earlier := range slices.Backward(trees[:len(trees)-1]) {
		tab.Do(state.Undo, "")
		want(t, "after undo", tree(tab, 0), earlier)
	}
	for _, later := range trees[1:] {
		tab.Do(state.Redo, "")
		want(t, "after redo", tree(tab, 0), later)
	}
}

func TestABadLabelChangesNothing(t *testing.T) {
	tab := correcting(t, Try, "(NP-SBJ")
	tab.Do(state.Relabel, "noun (phrase)")
	wantIn(t, "mistake", tab.First().Mistake, "one word without brackets")
	want(t, "tree", tree(tab, 0), TryTree)
}

func TestTheBracketEditorKeepsTheLastGoodTree(t *testing.T) {
	tab := Open(t, Hats)
	tab.Do(state.ShowPanel, string(state.BracketsPanel))
	wantIn(t, "draft", tab.First().Draft, "(S\n  (NP-SBJ (PRP I))")
	tab.Do(state.TypeBrackets, HatsLow)
	tab.Do(state.TypeBrackets, "(S\n  (NP ))")
	wantIn(t, "mistake", tab.First().Mistake, "Line 2, column")
	want(t, "tree", tree(tab, 0), HatsLow)
	want(t, "text as typed", tab.Items[0].Analysis.Text, Hats)
}

func TestEmptyNodesAreRecoveredInAPastedTree(t *testing.T) {
	tab := Open(t, "(S (NP-SBJ (NNP Anna)) (VP (VBZ tries) (S (VP (TO to) (VP (VB sing))))) (. .))")
	tab.Do(state.Recover, "")
	want(t, "tree", tree(tab, 0), TryTree)
	want(t, "notice", tab.Notice.Text, "The model added 1 empty node.")
	tab.Type(tab.Box + "\n" + Film)
	want(t, "tree after more typing", tree(tab, 0), TryTree)
}

func TestCorrectionsSurviveChangesToTheText(t *testing.T) {
	tab := Open(t, Hats+" "+Hats)
	tab.Do(state.TypeBrackets, HatsLow)
	tab.Type(Hats + " " + Try + " " + Hats)
	want(t, "the corrected copy", tree(tab, 0), HatsLow)
	want(t, "the other copy", tree(tab, 2), HatsHigh)
	tab.Type(Try)
	tab.Type(Try + " " + Hats)
	want(t, "after cutting and pasting", tree(tab, 1), HatsLow)
	tab.Do(state.Clear, "")
	tab.Do(state.Undo, "")
	want(t, "after undoing Clear", tree(tab, 1), HatsLow)
	want(t, "text box", strings.Contains(tab.Box, Hats), true)
}

func TestZoomStaysWithinItsBounds(t *testing.T) {
	tab := Open(t, Film)
	for _, c := range []struct {
		value    string
		from, to float64
	}{{"in", 1, 1.25}, {"out", 1, 0.8}, {"in", 4, 4}, {"out", 0.1, 0.1}, {"fit", 2, state.Fitted}} {
		tab.Handle(state.Event{Action: state.Zoom, Card: tab.Items[0].ID, Value: c.value, Scale: c.from})
		want(t, c.value, tab.First().Zoom, c.to)
	}
}
