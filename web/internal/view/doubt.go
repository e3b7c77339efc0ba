package view

import (
	"math"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/state"
)

func (c card) doubt() g.Node {
	if !c.Doubtful() {
		return h.P(h.Hidden(""))
	}
	doubt := c.Analysis.Doubt
	share := "most analyses like this have"
	if doubt < 0.6 {
		share = "about 1 in " + itoa(int(math.Round(1/doubt))) + " analyses like this has"
	}
	return h.P(h.Class("hint doubt"), h.Title("Doubt: "+itoa(int(math.Round(100*doubt)))+"%"),
		g.Text("Worth a check: "+share+" a wrong clause or gap."))
}

// doubtSwitch is there only when it would change something.
func doubtSwitch(s *state.State) g.Node {
	const fewest = 3
	useful := len(s.Items) >= fewest && !s.View.Practise && slices.ContainsFunc(s.Items, (*state.Item).Doubtful)
	return g.If(useful || s.DoubtfulFirst, toggle(state.ToggleDoubtfulFirst, "Doubtful first", s.DoubtfulFirst))
}
