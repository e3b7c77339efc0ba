package state_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/gallery"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}

func wantIn(t *testing.T, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%s = %q, want it to hold %q", what, got, part)
	}
}

func tree(tab *Tab, i int) string { return tab.Items[i].Analysis.Tree.String() }

func sources(tab *Tab) string {
	var all []string
	for _, it := range tab.Items {
		all = append(all, it.Source)
	}
	return strings.Join(all, "|")
}

// parsed lists the sentences sent to be parsed since the last call.
func parsed(tab *Tab) func() string {
	from := len(tab.Asked)
	return func() string {
		var texts []string
		for _, r := range tab.Asked[from:] {
			if r.Task == wire.Parse {
				texts = append(texts, r.Sentence.Text)
			}
		}
		from = len(tab.Asked)
		return strings.Join(texts, "|")
	}
}

func TestAFirstVisitAnalysesAnExample(t *testing.T) {
	tab := Visit(t, "", map[string]string{})
	tab.Settle()
	want(t, "text box", tab.Box, gallery.Opening)
	want(t, "analysed", tab.Items[0].Ready(), true)
}

func TestWhatWasTypedDuringLoadingIsKept(t *testing.T) {
	old := Open(t, Film)
	old.State.Save()
	host := &Host{Stores: old.Stores}
	state.New(host, "", Try)
	want(t, "text box", host.Box, Film+"\n\n"+Try)
}

func TestOnlyChangedSentencesAreParsedAgain(t *testing.T) {
	tab := Open(t, "One. Two. Three.")
	since, second := parsed(tab), tab.Items[1].ID
	tab.Type("One. Two more. Three.")
	want(t, "after an edit", since(), "Two more.")
	want(t, "the edited sentence's card", tab.Items[1].ID, second)
	tab.Type("Three. New. One. Two more.")
	want(t, "after moving sentences", since(), "New.")
	want(t, "sentences", sources(tab), "Three.|New.|One.|Two more.")
}

func TestSentencesInViewComeFirst(t *testing.T) {
	tab := Open(t, "")
	since := parsed(tab)
	tab.Key("One. Two. Three. Four.")
	tab.Answer()
	tab.SetInView(tab.Items[3].ID, true)
	tab.Settle()
	want(t, "order", since(), "One.|Four.|Two.|Three.")
}

func TestStaleWorkIsDropped(t *testing.T) {
	tab := Open(t, "")
	since := parsed(tab)
	tab.Key("Old one. Old two. Old three.")
	tab.Answer()
	for i := range len(Try) {
		tab.Key(Try[:i+1])
	}
	tab.Settle()
	want(t, "parsed", since(), "Old one.|"+Try)
	want(t, "sentences", sources(tab), Try)
	want(t, "tree", tree(tab, 0), TryTree)
}

func TestTheLastPictureStaysWhileTheEngineWorks(t *testing.T) {
	tab := Open(t, Film)
	tab.Key(Try)
	tab.Answer()
	want(t, "tree", tree(tab, 0), FilmTree)
	want(t, "outdated", tab.Items[0].Outdated, true)
}

func TestASentenceThatFailsStopsNoOther(t *testing.T) {
	tab := Open(t, "")
	tab.Key("Endless. " + Try)
	tab.Answer()
	tab.Respond(wire.Response{Error: "it is longer than 250 tokens"})
	tab.Settle()
	wantIn(t, "problem", tab.Items[0].Problem, "250 tokens")
	want(t, "the next tree", tree(tab, 1), TryTree)
	want(t, "waiting", tab.Waiting(), 0)
}

func TestTheLimitCountsCharactersAndLosesNothing(t *testing.T) {
	tab := Open(t, Film)
	atLimit := strings.Repeat("é", state.MaxCharacters)
	asked := len(tab.Asked)
	tab.Type(atLimit + "é")
	wantIn(t, "problem", tab.TextProblem, "200,000 characters")
	want(t, "requests", len(tab.Asked), asked)
	again := tab.Reload("")
	want(t, "the text after a reload is whole", again.Box == atLimit+"é", true)
	wantIn(t, "problem after a reload", again.TextProblem, "200,000 characters")
	tab.Type(atLimit)
	want(t, "problem at the limit", tab.TextProblem, "")
	want(t, "analysed at the limit", tab.Items[0].Source == atLimit && tab.Items[0].Ready(), true)
}

func TestTreesAreToldFromProse(t *testing.T) {
	for text, trees := range map[string][]bool{
		"(S (NP Tom) (VP left))":                  {true},
		"( (S (NP Tom)\n   (VP left)) )":          {true},
		"[S [NP Tom] [VP left]]\nShe left.":       {true, false},
		"She left.\n[NP the dog] [NP a cat]":      {false, true, true},
		"(1) Tom left.":                           {false},
		"[Laughter] Tom left.":                    {false},
		"(VP of Sales) Ann Lee spoke.":            {false},
		"(I think) Tom left.":                     {false},
		"(S (NP Tom)\n\n(S (NP Ann) (VP stayed))": {true, true},
	} {
		var got []bool
		for _, it := range Open(t, text).Items {
			got = append(got, it.Pasted())
		}
		if !slices.Equal(got, trees) {
			t.Errorf("%q: trees are %v, want %v", text, got, trees)
		}
	}
}

func TestAPastedTreeIsDrawnAsWrittenAndKeptThroughAMistake(t *testing.T) {
	tab := Open(t, "")
	since := parsed(tab)
	tab.Type(HatsLow)
	want(t, "parsed", since(), "")
	tab.Type("\n\n  " + HatsLow + ")")
	wantIn(t, "problem", tab.Items[0].Problem, "Line 3, column "+strconv.Itoa(len(HatsLow)+3))
	want(t, "tree", tree(tab, 0), HatsLow)
	tab.Type("[S" + strings.Repeat(" [N x]", 2000) + "]")
	wantIn(t, "problem", tab.Items[0].Problem, "2,000 nodes")
}

func TestExamplesReplaceOnlyTheOpeningText(t *testing.T) {
	tab := Visit(t, "", map[string]string{})
	tab.Do(state.AddExample, Film)
	tab.Do(state.AddExample, Try)
	want(t, "text box", tab.Box, Film+"\n\n"+Try)
	want(t, "tree", tree(tab, 1), TryTree)
}
