package state_test

import (
	"errors"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/web/internal/shelf"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

// names lists the lessons that are not deleted, once the tab has saved.
func names(tab *Tab) string {
	tab.State.Save()
	var all []string
	for _, e := range tab.Lessons() {
		if !e.Deleted {
			all = append(all, e.Name)
		}
	}
	return strings.Join(all, "|")
}

func secondTab(t *testing.T, first *Tab) *Tab {
	first.State.Save()
	return Visit(t, "", first.Stores[state.Lasting])
}

func TestLessonsAreMadeNamedCopiedAndDeleted(t *testing.T) {
	tab := prepared(t)
	hats := string(tab.Entry.ID)
	tab.Do(state.NewLesson, "")
	tab.Type(Film)
	tab.Do(state.DuplicateLesson, hats)
	tab.Type(Try)
	want(t, "lessons", names(tab), "Hats (copy)|"+Film+"|Hats")
	want(t, "persistence was asked for", tab.Persistent, true)

	tab.Do(state.OpenLesson, hats)
	wantPrepared(t, tab.Reload(""))
	tab.Do(state.DeleteLesson, hats)
	want(t, "after deleting", names(tab), "Hats (copy)|"+Film)
	tab.Handle(tab.Notice.Undo)
	wantPrepared(t, tab)

	tab.Do(state.EraseLesson, hats)
	wantIn(t, "one that is not deleted is not erased", names(tab), "|Hats")
	tab.Do(state.DeleteLesson, hats)
	tab.Do(state.EraseLesson, hats)
	want(t, "entries", len(tab.Lessons()), 2)
}

func TestATabFollowsWorkThatItHasNotSeen(t *testing.T) {
	first := Open(t, Film)
	second := secondTab(t, first)
	second.Type(Try)
	second.State.Save()
	first.Do(state.SetNotation, "school")
	want(t, "lessons", names(first), Try)
	want(t, "text box", first.Box, Try)
	second.Type(Hats)
	want(t, "a change of view is no conflict", names(second), Hats)
}

func TestTwoTabsThatBothChangeALessonKeepBoth(t *testing.T) {
	first := Open(t, Film)
	second := secondTab(t, first)
	first.Type(Hats)
	second.Type(Try)
	second.State.Save()
	want(t, "lessons", names(first), Hats+" (from another tab)|"+Try)
	wantIn(t, "notice", first.Notice.Text, "Both are kept")
}

func TestTwoTabsThatWriteAtTheSameMomentKeepBoth(t *testing.T) {
	first := Open(t, Film)
	first.State.Save()
	// A browser gives each tab a copy of the store, and brings them into line a moment later.
	stale := maps.Clone(first.Stores[state.Lasting])
	second := Visit(t, "", stale)
	first.Type(Hats)
	first.State.Save()
	second.Type(Try)
	second.State.Save()
	maps.Copy(first.Stores[state.Lasting], stale)
	want(t, "lessons", names(first), Hats+" (from another tab)|"+Try)
}

func TestWorkSavedBeforeThereWereLessonsBecomesTheFirst(t *testing.T) {
	file, err := os.ReadFile("../lesson/testdata/v1.lacuna.json")
	if err != nil {
		t.Fatal(err)
	}
	released, other := string(file), strings.Replace(string(file), "Relatives", "Other tab", 1)
	tab := Visit(t, "", map[string]string{"work": released})
	want(t, "lessons", names(tab.Reload("")), "Relatives")
	wantIn(t, "tree", tree(tab, 0), "(-NONE- *T*-1)")

	address := link(t)
	stores := map[state.Store]map[string]string{
		state.Lasting: {"work": other},
		state.ThisTab: {"work": released, shelf.LinkName(address): strings.Replace(released, "Relatives", "Changed link", 1)},
	}
	visit := func(fragment string) *state.State { return state.New(&Host{Stores: stores}, fragment, "") }
	want(t, "this tab's own work", visit("").Title, "Relatives")
	want(t, "its changes to a link", visit(address).Title, "Changed link")
	want(t, "lessons", len(visit("").Lessons()), 3)
}

func TestUnreadableSavedWorkIsNeverWrittenOver(t *testing.T) {
	const newer = `{"format":"lacuna-lesson","version":99}`
	tab := Visit(t, "", map[string]string{"work": newer})
	wantIn(t, "notice", tab.Notice.Text, "newer version")
	tab.Type(Film)
	tab.Do(state.BackUp, "")
	wantIn(t, "backup", tab.Downloaded.Data, newer)
}

func TestAFullStoreIsReportedAndLosesNothing(t *testing.T) {
	tab := Open(t, Film)
	tab.State.Save()
	tab.SaveError = errors.New("quota exceeded")
	tab.Type(Hats)
	tab.Do(state.NewLesson, "")
	tab.Type(Try)
	const all = Try + "|" + Hats + " (later changes)|" + Film
	want(t, "lessons", names(tab), all)
	want(t, "refusal", tab.Refusal, "quota exceeded")
	want(t, "at risk", tab.AtRisk(), true)
	tab.SaveError = nil
	want(t, "once there is room", names(tab.Reload("")), all)
	want(t, "refusal", tab.Refusal, "")
}

func TestABackupBringsBackEveryLessonOnce(t *testing.T) {
	old := prepared(t)
	old.Do(state.NewLesson, "")
	old.Type(Film)
	old.Do(state.BackUp, "")
	tab := Open(t, Try)
	for _, notice := range []string{"Added 2 lessons", "You had 2 already"} {
		tab.OpenFile(old.Downloaded.Name, []byte(old.Downloaded.Data))
		wantIn(t, "notice", tab.Notice.Text, notice)
	}
	wantIn(t, "lessons", names(tab), Film)
	want(t, "entries", len(tab.Lessons()), 3)
	want(t, "text box", tab.Box, Try)
}
