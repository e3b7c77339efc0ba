package view

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/wording"
)

func toolbar(s *state.State) g.Node {
	opens := func(dialog state.Dialog, label string) g.Node {
		return button(state.ShowDialog, label, arg(dialog), h.Aria("haspopup", "dialog"))
	}
	teach := group("tools", "Teach",
		g.If(!s.Embedded, opens(state.GalleryDialog, "Examples")),
		button(state.TogglePractice, "Practise", pressed(s.View.Practise)),
		button(state.Present, "Present"),
	)
	if s.Embedded {
		return g.Group{teach, h.A(h.Href(s.Source()), h.Target("_blank"), h.Rel("noopener"), g.Text("Open in Lacuna"))}
	}
	return g.Group{teach, group("tools", "Keep and share",
		opens(state.LessonsDialog, "Lessons"),
		button(state.ChooseFile, "Open"),
		opens(state.ShareDialog, "Share"),
		opens(state.ExportDialog, "Export"),
		opens(state.PrintDialog, "Print"),
		opens(state.HelpDialog, "Help"),
	)}
}

func historyButtons(s *state.State) g.Node {
	return g.Group{
		button(state.Undo, "Undo", unavailable(!s.CanUndo())),
		button(state.Redo, "Redo", unavailable(!s.CanRedo())),
		button(state.Clear, "Clear", unavailable(s.Text == "")),
	}
}

func settings(s *state.State) g.Node {
	chosen := cmp.Or(s.View.Notation, notation.Treebank)
	return g.Group{
		group("segmented", "Notation", g.Map(notation.All, func(n notation.Notation) g.Node {
			return button(state.SetNotation, n.Name(), arg(n), pressed(n == chosen))
		})),
		h.P(h.Class("hint "+string(chosen)), g.Text(chosen.Note())),
		exerciseMenu(s.View),
		g.If(isSchool(s.View), schoolSwitches(s.View)),
		g.If(doesHomework(s.View) && !s.Shared, taskSwitches(s.View.School)),
		g.If(isXBar(s.View), xbarSwitches(s.View)),
		g.If(!isSchool(s.View) && !isXBar(s.View), group("switches", "Show",
			toggle(state.ToggleEmpties, "Empty nodes", !s.View.HideEmpties),
			toggle(state.ToggleTags, "Word classes", !s.View.HideTags),
			toggle(state.TogglePunctuation, "Punctuation", !s.View.HidePunctuation),
		)),
	}
}

func heading(s *state.State) g.Node {
	return g.Group{
		g.If(s.BoxLocked() && !s.Embedded, hint("The box shows the words alone during an exercise. Switch off Practise to change the trees.")),
		welcome(s),
		refusal(s),
		linkBanner(s),
		g.If(s.Title != "", h.H2(h.Class("title"), g.Text(s.Title))),
		wholeText(s),
		g.If(s.TextProblem != "", h.P(h.Class("problem"), h.Role("alert"), g.Text(s.TextProblem))),
		g.If(len(s.Items) == 0 && s.Waiting() == 0 && s.TextProblem == "" && !s.Embedded, h.Div(h.Class("blank"),
			h.P(g.Text("Type a sentence, and its clauses and tree appear here.")),
			button(state.ShowDialog, "Browse examples", arg(state.GalleryDialog)),
		)),
		passageSummary(s),
	}
}

func more(s *state.State) g.Node {
	rest, waiting := len(s.Items)-s.Listed, s.Waiting()
	// A sentence or two are done before a message could be read.
	const worthTelling = 5
	return g.Group{
		g.If(rest > 0, button(state.ListMore, "Show more ("+wording.Count(rest, "sentence")+" to go)")),
		g.If(waiting > worthTelling, h.P(h.Class("backlog"), g.Text(wording.Count(waiting, "sentence")+" still to analyse"))),
		handingIn(s),
	}
}

func notice(n state.Notice) g.Node {
	if n.Text == "" {
		return nil
	}
	return h.Div(h.Class(classes("toast", when(n.Failure, "failure"))),
		h.P(g.Text(n.Text)),
		g.If(n.Undo.Action != "", button(n.Undo.Action, "Undo", arg(n.Undo.Value), h.Data("card", itoa(n.Undo.Card)))),
		symbol(state.Dismiss, "×", "Dismiss"))
}
