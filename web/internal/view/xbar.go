package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
)

func isXBar(view lesson.View) bool { return view.Notation == notation.XBar }

func xbarSwitches(view lesson.View) g.Node {
	return group("switches", "Show",
		button(state.ShowDialog, "Assumptions", arg(state.SwitchesDialog), h.Aria("haspopup", "dialog")),
		toggle(state.ToggleEmpties, "Empty nodes", !view.HideEmpties),
		xbarToggle("case", "Case", view.XBar.Case),
	)
}

func xbarToggle(name, label string, on bool) g.Node {
	return button(state.ToggleSwitch, label, arg(name), h.Class("switch"), h.Role("switch"), h.Aria("checked", map[bool]string{false: "false", true: "true"}[on]))
}

func assumptions(s xbar.Switches) g.Node {
	return g.Group{
		hint("Courses differ. Start from the nearest, and change what yours does otherwise. The choice is kept with the lesson."),
		group("segmented", "Preset", g.Map(xbar.Presets, func(p xbar.Preset) g.Node {
			return button(state.SetPreset, p.Label, arg(p.Name), pressed(p.Name == s.Preset()))
		})),
		group("assumed", "Assumptions", g.Map(xbar.AllSwitches, func(one xbar.Switch) g.Node {
			return xbarToggle(one.Name, one.Label, *one.Field(&s))
		})),
	}
}

// xbarNotes are the explanations that only an X-bar tree needs.
func xbarNotes(s syntax.Sentence, options notation.Options) (items g.Group) {
	t := notation.XBarTree(s, options)
	if t == nil {
		return nil
	}
	for _, note := range t.Notes() {
		items = append(items, h.Li(h.Data("node", itoa(note.Node)), h.TabIndex("0"), h.Strong(g.Text(note.Heading)), g.Text(" "+note.Text)))
	}
	if t.Verdict != "" {
		items = append(items, h.Li(h.Data("node", itoa(options.Coindexed[1])), h.TabIndex("0"), h.Strong(g.Text("Binding")), g.Text(" "+t.Verdict)))
	}
	return items
}

func (c card) binding() g.Node {
	t := notation.XBarTree(c.Analysis, c.Options(c.view, nil))
	if t == nil {
		return hint("Binding is shown in the X-bar notation.")
	}
	menu := func(action state.Action, chosen int) g.Node {
		return h.Select(act(action), option("0", "none", chosen == 0), g.Map(t.Nominals(), func(number int) g.Node {
			return option(itoa(number), t.Name(number), number == chosen)
		}))
	}
	return g.Group{
		hint("Choose two noun phrases, here or by clicking them in the tree, to give them one index."),
		row(field("Co-index", menu(state.CoindexFirst, c.Coindexed[0])), field("with", menu(state.CoindexSecond, c.Coindexed[1]))),
		h.P(h.Role("status"), g.Text(t.Verdict)),
	}
}

// Place returns the nodes that a node of an X-bar tree c-commands, and a line on its place. Other notations have neither.
func Place(s *state.State, card, node int) (commanded []int, line string) {
	place, _ := placeOf(s, card, node)
	if place.Name == "" {
		return nil, ""
	}
	return place.Commanded, place.Name + " " + place.Commands
}

// placeOf reports whether the card has an X-bar tree. While an exercise is open, nothing is said of its nodes.
func placeOf(s *state.State, id, node int) (place xbar.Place, isXBar bool) {
	it := s.Item(id)
	if it == nil || it.Analysis.Tree == nil {
		return place, false
	}
	t := s.XBarTree(it)
	if t != nil && (!s.View.Practise || s.Slide != nil || isSolved(it, s.View)) {
		place, _ = t.At(node)
	}
	return place, t != nil
}
