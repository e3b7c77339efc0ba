package view

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/state"
)

var itoa = strconv.Itoa

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func classes(names ...string) string {
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), " ")
}

func act(action state.Action) g.Node { return h.Data("act", string(action)) }

func arg[T ~string](value T) g.Node { return h.Data("arg", string(value)) }

func button(action state.Action, label string, more ...g.Node) g.Node {
	return h.Button(h.Type("button"), act(action), g.Group(more), g.Text(label))
}

// symbol is a button that shows a sign in the place of its name.
func symbol(action state.Action, sign, name string, more ...g.Node) g.Node {
	return button(action, sign, h.Class("symbol"), h.Aria("label", name), h.Title(name), g.Group(more))
}

// live makes a field report every keystroke.
var live = h.Data("live", "")

var primary = h.Class("primary")

func pressed(on bool) g.Node { return h.Aria("pressed", strconv.FormatBool(on)) }

// unavailable greys a button out. Unlike the disabled attribute, it lets the button keep the focus.
func unavailable(off bool) g.Node { return g.If(off, h.Aria("disabled", "true")) }

func toggle(action state.Action, label string, on bool) g.Node {
	return button(action, label, h.Class("switch"), h.Role("switch"), h.Aria("checked", strconv.FormatBool(on)))
}

func group(class, name string, children ...g.Node) g.Node {
	return h.Div(h.Class(class), h.Role("group"), h.Aria("label", name), g.Group(children))
}

func row(children ...g.Node) g.Node { return h.Div(h.Class("row"), g.Group(children)) }

func field(label string, control g.Node) g.Node {
	return h.Label(h.Class("field"), h.Span(g.Text(label)), control)
}

func option(value, label string, selected bool) g.Node {
	return h.Option(h.Value(value), g.If(selected, h.Selected()), g.Text(label))
}

func hint(text string) g.Node { return h.P(h.Class("hint"), g.Text(text)) }

// problem is always there, so that a screen reader announces text that comes into it.
func problem(text string) g.Node { return h.P(h.Class("problem"), h.Role("status"), g.Text(text)) }

func badge(text string) g.Node { return h.Span(h.Class("badge"), g.Text(text)) }

// scroller lets the keyboard reach a box that scrolls.
func scroller(name string) g.Node {
	return g.Group{h.TabIndex("0"), h.Role("group"), h.Aria("label", name)}
}
