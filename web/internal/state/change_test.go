package state_test

import (
	"strconv"
	"testing"

	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

// keys types between two stretches of text, a character at a time.
func keys(tab *Tab, before, typed, after string) {
	for i := range len(typed) {
		tab.Type(before + typed[:i+1] + after)
	}
}

func TestAPastedTreeIsCorrectedInTheTextBox(t *testing.T) {
	const twin = "[S [NP [D the] [A old] [N dogs]] [VP bark]]"
	tab := correcting(t, twin+"\n"+twin, "(A old")
	tab.Do(state.Through, "2")
	tab.Do(state.MakePhrase, "")
	tab.Do(state.Relabel, "N'")
	pick(tab, "(D the")
	tab.Do(state.Retag, "Det")
	want(t, "text box", tab.Box, "[S [NP [Det the] [N' [A old] [N dogs]]] [VP bark]]\n"+twin)
	tab.Do(state.TakeBack, "")
	wantIn(t, "after the panel's Undo", tab.Box, "[D the] [N' ")
	tab.Do(state.TypeBrackets, "[S  [NP cats] [VP purr]]")
	want(t, "after typing brackets", tab.Reload("").Box, "[S  [NP cats] [VP purr]]\n"+twin)
}

func TestADraftAndItsBracketsAreKept(t *testing.T) {
	const draft = "[S [NP I] [VP saw"
	tab := Open(t, Hats)
	tab.Do(state.TypeBrackets, draft)
	tab = tab.Reload("")
	tab.Do(state.ShowPanel, string(state.BracketsPanel))
	want(t, "draft", tab.First().Draft, draft)
	wantIn(t, "mistake", tab.First().Mistake, "Line 1")
	tab.Do(state.ShowPanel, string(state.ReadingsPanel))
	tab.Do(state.UseReading, "1")
	tab.Do(state.ShowPanel, string(state.BracketsPanel))
	wantIn(t, "the next tree", tab.First().Draft, "[NP-SBJ [PRP I]]")
}

func TestUndoGoesBackASentenceOrAPause(t *testing.T) {
	tab := Open(t, "")
	keys(tab, "", "One. Two? Three", "")
	Pause(3000)
	keys(tab, tab.Box, " more", "")
	for _, text := range []string{"One. Two? Three", "One. Two? ", "One. ", ""} {
		tab.Do(state.Undo, "")
		want(t, "text box", tab.Box, text)
	}
}

func TestAPanelsUndoChangesOnlyItsSentence(t *testing.T) {
	tab := Open(t, Hats+" "+Hats)
	for _, it := range []*state.Item{tab.Items[0], tab.Items[1]} {
		tab.Handle(state.Event{Action: state.TypeBrackets, Card: it.ID, Value: HatsLow})
	}
	tab.Type(tab.Box + " " + Try)
	for range 2 {
		tab.Do(state.TakeBack, "")
		want(t, "trees", tree(tab, 0)+tree(tab, 1)+tree(tab, 2), HatsHigh+HatsLow+TryTree)
	}
}

func TestACardStaysWithItsSentenceWhileAnotherIsTypedBeforeIt(t *testing.T) {
	tab := Open(t, Film)
	pick(tab, "(SBAR")
	tab.Do(state.ShowPanel, string(state.OutlinePanel))
	keys(tab, "", "Dogs bark at every passing car all night. ", Film)
	want(t, "folds", len(tab.Items[1].Folded), 1)
	want(t, "panels", tab.First().Panel+"|"+tab.Card(tab.Items[1].ID).Panel, "|outline")
}

func TestCardsAreSplitAndJoined(t *testing.T) {
	tab := Open(t, "Ask Prof. Lee now. Ask Prof. Kim.")
	tab.Do(state.Join, "")
	tab = tab.Reload("")
	tab.Type(tab.Box + " Go.")
	want(t, "joined", sources(tab), "Ask Prof. Lee now.|Ask Prof.|Kim.|Go.")
	tab.Do(state.ShowPanel, string(state.CorrectPanel))
	pick(tab, "(XX now")
	tab.Do(state.Split, "")
	want(t, "split", sources(tab), "Ask Prof. Lee|now.|Ask Prof.|Kim.|Go.")
	tab.Do(state.Join, "")
	want(t, "text box", tab.Box, "Ask Prof. Lee now. Ask Prof. Kim. Go.")
}

func TestACorrectionThatAwaitsTheEngineSurvivesAReload(t *testing.T) {
	tab := correcting(t, Hats, "(NP-SBJ")
	tab.Do(state.Relabel, "DP")
	tab.Do(state.Pick, strconv.Itoa(tab.Node("(VBD")))
	tab.Handle(state.Event{Action: state.Retag, Card: tab.Items[0].ID, Value: "VBP"})
	wantIn(t, "the tree sent to be parsed again", tab.Reload("").Asked[0].Sentence.Tree.String(), "(DP")
}

func TestChunksAreExportedAfterACorrectionAndAReload(t *testing.T) {
	tab := prepared(t).Reload("")
	tab.Do(state.SetScope, "all")
	tab.Do(state.Download, string(export.CoNLL))
	wantIn(t, "columns", tab.Downloaded.Data, "with IN B-PP")
}
