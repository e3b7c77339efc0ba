package state_test

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestTheOverviewCountsInStepsAndMakesALesson(t *testing.T) {
	const active, passive = "(S (NP-SBJ (NNP Ann)) (VP (VBD left)))", "(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *-1)))))"
	tab := Open(t, strings.Repeat(active+"\n", 99)+passive)
	tab.Do(state.ShowDialog, string(state.OverviewDialog))
	tab.Do(state.Filter, "passive")
	tab.Do(state.MakeLesson, "")
	if !tab.Counting() || !tab.Notice.Failure || len(tab.Items) != 100 {
		t.Fatalf("a lesson was made of %d sentences counted", tab.Overview.Total.Sentences)
	}
	for tab.Counting() {
		tab.Count()
	}
	if total, found := tab.Overview.Total, tab.Found(); total.Words != 201 || len(found) != 1 || found[0].Number != 100 {
		t.Errorf("got %+v and %+v", total, found)
	}
	asked := len(tab.Asked)
	tab.Do(state.MakeLesson, "")
	if tab.Title != "Passives" || tab.Text != passive || !tab.Items[0].Ready() || len(tab.Asked) != asked || tab.Dialog != "" {
		t.Errorf("the lesson is %q: %q", tab.Title, tab.Text)
	}
	tab.Do(state.ShowDialog, string(state.OverviewDialog))
	if tab.Count(); tab.Overview.Total.Sentences != 1 {
		t.Errorf("the new lesson counts %d sentences", tab.Overview.Total.Sentences)
	}
}
