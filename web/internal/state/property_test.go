package state_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/shelf"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

// Each piece of work leaves a mark of its own: a word in the text, or a label in a tree. A mark may go only
// if the user took it out of a lesson that showed it.
func TestTwoTabsLoseNoWorkThatWasNotDeleted(t *testing.T) {
	address := link(t)
	seeded.Check(t, func(r *rapid.T) {
		lasting := map[string]string{}
		tabs := []*Tab{Visit(t, "", lasting), Visit(t, "", lasting)}
		var marks []string
		mark := func() string {
			marks = append(marks, "M"+strconv.Itoa(len(marks))+"X"+strconv.Itoa(int(tabs[0].Host.Now())))
			return marks[len(marks)-1]
		}
		shown := func(tab *Tab) string {
			l := tab.Lesson()
			l.Removed = nil
			return string(l.Encode())
		}
		deleting := func(tab *Tab, do func()) {
			before := shown(tab)
			do()
			marks = slices.DeleteFunc(marks, func(m string) bool { return strings.Contains(before, m) && !strings.Contains(shown(tab), m) })
		}
		for range 30 {
			which := rapid.IntRange(0, 1).Draw(r, "tab")
			tab := tabs[which]
			some := func() string { return string(rapid.SampledFrom(tab.Lessons()).Draw(r, "lesson").ID) }
			events := map[string]func(){
				"type": func() { tab.Key(tab.Box + "\nWe saw " + mark() + ".") },
				"correct": func() {
					tab.Settle()
					if len(tab.Items) > 0 {
						it := rapid.SampledFrom(tab.Items).Draw(r, "sentence")
						brackets := "(" + mark() + " " + it.Analysis.Tree.Children[0].String() + ")"
						tab.Handle(state.Event{Action: state.TypeBrackets, Card: it.ID, Value: brackets})
					}
				},
				"undo":      func() { tab.Settle(); deleting(tab, func() { tab.Do(state.Undo, "") }) },
				"clear":     func() { deleting(tab, func() { tab.Do(state.Clear, "") }) },
				"view":      func() { tab.Do(state.ToggleTags, "") },
				"answers":   tab.Settle,
				"save":      tab.State.Save,
				"hear":      tab.CatchUp,
				"reload":    func() { tabs[which] = tab.Reload("") },
				"link":      func() { tabs[which] = tab.Reload(address) },
				"original":  func() { tab.Do(state.ShowOriginal, "") },
				"keep":      func() { tab.Do(state.KeepShared, "") },
				"leave":     func() { tab.Do(state.LeaveShared, "") },
				"new":       func() { tab.Do(state.NewLesson, "") },
				"open":      func() { tab.Do(state.OpenLesson, some()) },
				"duplicate": func() { tab.Do(state.DuplicateLesson, some()) },
				"delete":    func() { tab.Do(state.DeleteLesson, some()) },
				"restore":   func() { tab.Do(state.RestoreLesson, some()) },
				"file":      func() { tab.OpenFile("a.txt", []byte(mark())) },
			}
			often := []string{"type", "type", "correct", "correct", "save"}
			events[rapid.SampledFrom(append(often, slices.Sorted(maps.Keys(events))...)).Draw(r, "event")]()
		}
		for _, tab := range tabs {
			tab.State.Save()
		}
		var saved string
		all := shelf.New(tabs[0].Store(state.Lasting))
		for _, e := range all.List() {
			_, file, _ := all.Get(e.ID)
			l, err := lesson.Decode([]byte(file))
			if err != nil {
				r.Fatal(err)
			}
			l.Removed, l.Title = nil, ""
			saved += string(l.Encode())
		}
		for _, m := range marks {
			if !strings.Contains(saved, m) {
				r.Fatalf("%s is in no lesson: %s", m, saved)
			}
		}
	})
}
