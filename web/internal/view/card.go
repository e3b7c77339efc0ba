package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/explain"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
)

// A card shows one sentence.
type card struct {
	*state.Item
	*state.Card
	number   int
	view     lesson.View
	embedded bool
	// joinable is true if the next sentence could be joined to this one.
	joinable bool
	// Folded is what is folded now, which need not be what the item saves.
	Folded []int
}

// CardID is the ID of a sentence's element.
func CardID(id int) string { return "card-" + itoa(id) }

func (c card) frame(class string, children ...g.Node) g.Node {
	return h.Article(h.ID(CardID(c.ID)), h.Class(classes("card", class)), h.Data("card", itoa(c.ID)),
		h.TabIndex("-1"), h.Aria("label", "Sentence "+itoa(c.number)), h.Data("selected", c.selection()),
		h.Span(h.Class("number"), h.Aria("hidden", "true"), g.Text(itoa(c.number))),
		g.Group(children))
}

// sketch stands in for a card that has nothing to draw, or is too far away to be worth drawing.
func (c card) sketch() g.Node {
	// A tree with a mistake in it can be long, and the message says where to look.
	const most = 400
	text := []rune(c.Words())
	return c.frame(classes("sketch", when(c.Problem == "", "waiting")),
		h.P(h.Class("sentence"), g.Text(string(text[:min(most, len(text))])+when(len(text) > most, "…"))),
		problem(c.Problem))
}

func (c card) full() g.Node {
	if c.Analysis.Tree == nil {
		return c.sketch()
	}
	class := when(c.Outdated, "outdated")
	if c.view.Practise {
		return c.frame(classes(class, "quiz"), c.quiz())
	}
	return c.frame(class, c.analysis(c.view), c.doubt(), c.skipped(), problem(c.Problem), c.panels())
}

func (c card) analysis(view lesson.View) g.Node {
	if isSchool(view) && !view.School.Tree {
		return c.schoolAnalysis(view.School)
	}
	options := c.Options(view, c.Folded)
	return g.Group{
		g.Iff(isSchool(view), func() g.Node { return c.schoolAnalysis(view.School) }),
		g.Iff(!isSchool(view), func() g.Node { return clauses(c.Analysis, options) }),
		c.tree(draw.Live(onScreen(c.Analysis, options), draw.Everything)),
		explanations(c.Analysis, options),
	}
}

// selection lists the numbers of the nodes being corrected.
func (c card) selection() string {
	if c.Selected == 0 || !c.Ready() || c.view.Practise {
		return ""
	}
	numbers := itoa(c.Selected)
	if first, isWord := state.TokenOf(c.Analysis.Tree, c.Selected); isWord {
		for token := first + 1; token <= c.Through; token++ {
			numbers += " " + itoa(state.LeafOf(c.Analysis.Tree, token))
		}
	}
	return numbers
}

// The automatic size of a tree lies between these scales. Below the first, labels are hard to read.
const smallestAutomatic, largestAutomatic = 0.72, 1.15

// The tree of a long sentence has to be panned in any case, so it is never drawn smaller than this.
const pannedScale = 0.9

// rem gives a length in pixels as one that grows with the reader's type.
func rem(pixels float64) string { return strconv.FormatFloat(pixels/16, 'f', 1, 64) + "rem" }

func sized(picture draw.Picture, zoom float64) g.Node {
	return sizedFrom(smallestAutomatic, picture, zoom)
}

func sizedFrom(smallest float64, picture draw.Picture, zoom float64) g.Node {
	// within is the width at which the tree fits its box, and takes no more than a percentage of the window's height.
	within := func(percent float64) string {
		return "min(100%," + rem(picture.Width*largestAutomatic) + "," + itoa(int(percent*picture.Width/max(1, picture.Height))+1) + "vh)"
	}
	width := itoa(int(picture.Width*zoom)) + "px"
	switch zoom {
	case state.Automatic:
		// The words are at the foot of the tree, and should be in sight together with the text box.
		width = "max(" + rem(picture.Width*smallest) + "," + within(58) + ")"
	case state.Fitted:
		width = within(70)
	}
	return h.Div(h.Class("canvas"), h.Style("width:"+width), g.Raw(picture.SVG))
}

func explanations(s syntax.Sentence, options notation.Options) g.Node {
	var items g.Group
	if !options.HideEmpties {
		shown := exercise.ShownGaps(s, options.Notation)
		for gap, e := range explain.Gaps(s) {
			if slices.Contains(shown, gap) && e.Text != "" {
				items = append(items, h.Li(h.Data("node", itoa(e.Node)), h.TabIndex("0"),
					h.Strong(g.Text(e.Construction)), g.Text(" "+e.Text+" "), g.If(e.Unsure, badge("unsure"))))
			}
		}
		items = append(items, xbarNotes(s, options)...)
	}
	return h.Ul(h.Class("explanations"), g.If(len(items) == 0, h.Hidden("")), items)
}

func (c card) panels() g.Node {
	tab := func(panel state.Panel, label string) g.Node {
		return button(state.ShowPanel, label, arg(panel), h.Aria("expanded", strconv.FormatBool(c.Panel == panel)))
	}
	return g.Group{
		group("tabs", "More about sentence "+itoa(c.number),
			g.If(!c.embedded, g.Group{
				tab(state.ReadingsPanel, "Other readings"),
				tab(state.CorrectPanel, "Correct"),
				tab(state.BracketsPanel, "Edit brackets"),
			}),
			g.If(isXBar(c.view), tab(state.BindingPanel, "Binding")),
			tab(state.TracePanel, "How it decided"),
			tab(state.OutlinePanel, "As text"),
			button(state.Present, "Present", h.Aria("label", "Present from sentence "+itoa(c.number))),
			button(state.ShowDialog, "Export", arg(state.ExportDialog), h.Aria("haspopup", "dialog")),
			g.If(c.Pasted() && !slices.ContainsFunc(c.Analysis.Empties, isPhrasal) && c.Panel != state.BracketsPanel, button(state.Recover, "Recover empty nodes", h.Class("offer"))),
			g.If(c.Corrected, badge("corrected")),
		),
		g.Iff(c.Panel != "", func() g.Node { return h.Div(h.Class("panel "+string(c.Panel)), c.panel()) }),
	}
}

func (c card) panel() g.Node {
	switch c.Panel {
	case state.ReadingsPanel:
		return c.readings()
	case state.CorrectPanel:
		return c.corrections()
	case state.BracketsPanel:
		return c.bracketEditor()
	case state.BindingPanel:
		return c.binding()
	case state.TracePanel:
		return c.trace()
	}
	outline := notation.Tree(c.Analysis, c.Options(c.view, c.Folded)).Outline()
	return g.Group{h.Pre(scroller("The tree as text"), g.Text(outline)), row(button(state.CopyOutline, "Copy"))}
}

// pending says why a panel has nothing to show yet.
func pending(answer state.Answer) g.Node {
	if !answer.Arrived {
		return h.P(h.Class("hint working"), g.Text("Working…"))
	}
	return problem("The engine could not answer: " + answer.Problem + ".")
}
