package view

import (
	"testing"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

func TestADoubtIsToldAndListedFirstUntilTheTreeIsChecked(t *testing.T) {
	tab := Open(t, Film+" "+Try+" "+Hats)
	tab.Items[0].Analysis.Doubt, tab.Items[2].Analysis.Doubt = 0.1, 0.33
	tab = tab.Reload("")
	wantText(t, markup(tab, "cards"), "about 1 in 3 analyses", "!1 in 10")
	for _, n := range notation.All {
		tab.Do(state.SetNotation, string(n))
		wantText(t, markup(tab, "heading"), "Doubtful first")
	}

	tab.Do(state.ToggleDoubtfulFirst, "")
	tab.Handle(state.Event{Action: state.Confirm, Card: tab.Items[2].ID})
	wantText(t, markup(tab, "cards"), "!Worth a check")
	if first := new(Renderer).Render(tab.State).Cards[0].ID; first != CardID(tab.Items[2].ID) {
		t.Errorf("the first card is %s", first)
	}
}
