package state_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

// prepared is a lesson whose tree the engine would not give.
func prepared(t *testing.T) *Tab {
	tab := Open(t, Hats)
	tab.Do(state.TypeBrackets, HatsLow)
	tab.Do(state.SetTitle, "Hats")
	tab.Do(state.SetNotation, string(notation.School))
	return tab
}

func wantPrepared(t *testing.T, tab *Tab) {
	t.Helper()
	want(t, "text box", tab.Box, Hats)
	want(t, "tree", tree(tab, 0), HatsLow)
	want(t, "title", tab.Title, "Hats")
	want(t, "notation", tab.View.Notation, notation.School)
}

func link(t *testing.T) string { return strings.TrimPrefix(prepared(t).Link(), Address+"#") }

func TestAReloadLosesNothingAndNeedsNoEngine(t *testing.T) {
	tab := prepared(t).Reload("")
	wantPrepared(t, tab)
	want(t, "requests", len(tab.Asked), 0)
}

func TestAReloadInTheMiddleOfTypingFinishesTheWork(t *testing.T) {
	tab := prepared(t)
	tab.Key(Hats + " " + Try)
	tab = tab.Reload("")
	tab.Settle()
	want(t, "trees", tree(tab, 0)+tree(tab, 1), HatsLow+TryTree)
}

func TestALinkNeverOverwritesSavedWork(t *testing.T) {
	address := link(t)
	tab := Open(t, Film).Reload(address)
	wantPrepared(t, tab)
	tab.Type(Hats + " " + Try)
	tab.State.Save()
	tab = Visit(t, address, tab.Stores[state.Lasting])
	want(t, "the changed link in a new tab", sources(tab), Hats+"|"+Try)
	tab.Do(state.ShowOriginal, "")
	wantPrepared(t, tab)
	tab.Do(state.LeaveShared, "")
	want(t, "own text", tab.Box, Film)

	tab.Do(state.Navigate, address)
	tab.Do(state.KeepShared, "")
	want(t, "lessons", names(tab), "Hats|"+Film)
	want(t, "the link's tree", tree(tab, 0), HatsLow)
	want(t, "the user's view", tab.View, lesson.View{})
	wantPrepared(t, tab.Reload(address))
}

func TestAnEmbeddedLessonLastsOnlyAsLongAsItsTab(t *testing.T) {
	address := lesson.EmbedPrefix + link(t)
	wantIn(t, "embed code", prepared(t).EmbedCode(), `src="`+Address+"#"+address+`"`)
	tab := Visit(t, address, map[string]string{})
	wantPrepared(t, tab)
	tab.Do(state.Guess, "done")
	want(t, "answers after a reload", len(tab.Reload(address).Items[0].Answers), 1)
	want(t, "saved for good", len(tab.Stores[state.Lasting]), 0)
}

func TestABrokenLinkShowsOwnWorkAndSaysWhy(t *testing.T) {
	tab := prepared(t).Reload("100%")
	wantPrepared(t, tab)
	wantIn(t, "notice", tab.Notice.Text, "The link could not be opened")
}

func TestFilesOpenHoweverTheyWereSaved(t *testing.T) {
	saved := prepared(t)
	saved.Do(state.SaveLesson, "")
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, file := range []struct{ name, content, tree string }{
		{"a.txt", Hats + "\n" + Try + "\n", HatsHigh},
		{"A.MRG", "# two trees\n" + strings.ReplaceAll(HatsLow, " (VP", "\n\n (VP") + "\n" + TryTree, HatsLow},
		{"trees.txt", HatsLow + "\n" + TryTree, HatsLow},
		{saved.Downloaded.Name, saved.Downloaded.Data, HatsLow},
		{"lesson.json.txt", saved.Downloaded.Data, HatsLow},
	} {
		wide, err := utf16.String(file.content)
		if err != nil {
			t.Fatal(err)
		}
		for _, content := range []string{
			file.content, "\ufeff" + file.content, wide,
			strings.ReplaceAll(file.content, "\n", "\r\n"), strings.ReplaceAll(file.content, "\n", "\r"),
		} {
			tab := Open(t, Film)
			tab.OpenFile(file.name, []byte(content))
			tab.Settle()
			want(t, file.name+": "+tab.Notice.Text, tree(tab, 0), file.tree)
			wantIn(t, "lessons", names(tab), "|"+Film)
		}
	}
}

func TestAFileThatCannotBeReadChangesNothing(t *testing.T) {
	for _, file := range []struct{ name, content, cause string }{
		{"latin1.txt", "caf\xe9", "UTF-8"},
		{"marked.txt", "\ufeffcaf\xe9", "UTF-8"},
		{"essay.pdf", "%PDF-1.7\n", "PDF"},
		{"blank.txt", " \n", "empty"},
		{"long.txt", strings.Repeat("a", state.MaxCharacters+1), "200,000 characters"},
		{"huge.json", strings.Repeat(" ", state.MaxUploadBytes+1), "32 MB"},
		{"bad.mrg", TryTree + "\n(S (NP", "line 2, column 4"},
		{"other.json", `{"name": "x"}`, "does not hold a Lacuna lesson"},
	} {
		tab := prepared(t)
		tab.OpenFile(file.name, []byte(file.content))
		wantIn(t, file.name, tab.Notice.Text, file.cause)
		wantPrepared(t, tab)
	}
}

func TestExportTakesOneSentenceOrAll(t *testing.T) {
	tab := Open(t, Film+" "+Try+"\n(S (NP")
	tab.Do(state.ShowDialog, string(state.ExportDialog))
	tab.Do(state.Copy, string(export.Penn))
	want(t, "one", tab.Clipboard.Data, FilmTree+"\n")
	tab.Do(state.SetScope, "all")
	tab.Do(state.Download, string(export.Penn))
	want(t, "all", tab.Downloaded.Data, FilmTree+"\n"+TryTree+"\n")
	wantIn(t, "notice", tab.Notice.Text, "leaves out 1 sentence")
}
