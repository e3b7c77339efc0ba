package view

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/gallery"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/wording"
)

func dialog(s *state.State) g.Node {
	var title string
	var body g.Node
	switch s.Dialog {
	case state.LessonsDialog:
		title, body = "Lessons", lessons(s)
	case state.GalleryDialog:
		title, body = "Examples", examples(s.View)
	case state.SwitchesDialog:
		title, body = "X-bar assumptions", assumptions(s.View.XBar)
	case state.ShareDialog:
		title, body = "Share this lesson", sharing(s)
	case state.ExportDialog:
		title, body = "Export", exporting(s)
	case state.PrintDialog:
		title, body = "Print a worksheet", printing(s)
	case state.OverviewDialog:
		title, body = "The whole text", overview(s)
	case state.HelpDialog:
		title, body = "Help", help(s.View)
	case state.MarksDialog:
		title, body = "Marks", marks(s)
	default:
		return nil
	}
	return h.Div(h.Class(string(s.Dialog)),
		h.Div(h.Class("dialog-head"), h.H2(h.ID("dialog-title"), g.Text(title)), symbol(state.ShowDialog, "×", "Close", arg(""))),
		h.Div(h.Class("dialog-body"), g.If(s.Dialog == state.HelpDialog, scroller("Help")), body),
		h.Div(h.Class("dialog-notice"), h.Role("status"), notice(s.Notice)),
	)
}

func section(title string, children ...g.Node) g.Node {
	return h.Section(h.H3(g.Text(title)), g.Group(children))
}

func examples(view lesson.View) g.Node {
	topics := slices.Concat(gallery.Topics, gallery.SchoolTopics)
	if isSchool(view) {
		topics = gallery.SchoolTopics
	}
	syntaxTopics := g.Map(gallery.XBarTopics, func(t gallery.Topic) g.Node { return topic(t, state.AddXBarExample) })
	return g.Group{
		hint("Choose one to add it to your text. It is analysed like anything you type, mistakes and all."),
		g.If(isXBar(view), syntaxTopics),
		g.Map(topics, func(t gallery.Topic) g.Node { return topic(t, state.AddExample) }),
		g.If(!isXBar(view) && !isSchool(view), syntaxTopics),
	}
}

func topic(t gallery.Topic, add state.Action) g.Node {
	var all []string
	var choices g.Group
	for _, e := range t.Examples {
		all = append(all, e.Sentences...)
		choices = append(choices, button(add, "", arg(strings.Join(e.Sentences, "\n")), h.Small(g.Text(e.Point)),
			g.Map(e.Sentences, func(sentence string) g.Node { return h.Span(g.Text(sentence)) })))
	}
	return h.Section(
		h.Div(h.Class("row topic"), h.H3(g.Text(t.Name)),
			button(add, "Add all", arg(strings.Join(all, "\n")), h.Aria("label", "Add all: "+t.Name))),
		h.Div(h.Class("examples"), choices),
	)
}

func titleField(s *state.State) g.Node {
	return field("Title", h.Input(act(state.SetTitle), live, h.Value(s.Title), h.Placeholder("Untitled"), h.MaxLength("200")))
}

func unfinished(s *state.State) g.Node {
	return problem(when(s.Waiting() > 0, "Some sentences are still being analysed. Wait a moment to include their trees."))
}

func sharing(s *state.State) g.Node {
	return g.Group{
		hint("A lesson holds your sentences with their trees, your corrections and the view. Nothing is uploaded: it is all inside the link or file."),
		titleField(s),
		toggle(state.ToggleAsExercise, "Open as an exercise, with the answers hidden", s.Export.AsExercise),
		unfinished(s),
		section("Link", row(button(state.CopyLink, "Copy link", primary), hint("A long lesson makes a long link. If a message cuts it short, send the file."))),
		section("File", row(button(state.SaveLesson, "Save lesson file"), hint("Open it later with Open, or drop it on the page."))),
		section("Course site", row(button(state.CopyEmbed, "Copy embed code"), hint("An iframe that shows the sentences alone."))),
		g.If(s.Offered != "", field("To copy by hand", h.Input(h.ReadOnly(), h.Value(s.Offered)))),
	}
}

func exporting(s *state.State) g.Node {
	line := func(name string, format export.Format) g.Node {
		return h.Li(h.Span(g.Text(name)),
			button(state.Copy, "Copy", arg(format), h.Aria("label", "Copy "+name)),
			button(state.Download, "Download", arg(format), h.Aria("label", "Download "+name)))
	}
	formats := func(lines ...g.Node) g.Node { return h.Ul(h.Class("formats"), g.Group(lines)) }
	return g.Group{
		row(
			g.If(s.Export.Card != 0, group("segmented", "What to export",
				button(state.SetScope, "This sentence", arg("one"), pressed(!s.Export.All)),
				button(state.SetScope, "All sentences", arg("all"), pressed(s.Export.All)),
			)),
			g.If(s.Export.Card == 0, hint("All "+wording.Count(len(s.Items), "sentence")+". For one alone, use Export under its tree.")),
			toggle(state.ToggleInk, "Black and white", s.Export.BlackAndWhite),
		),
		section("Pictures", formats(
			line("Tree as PNG", export.TreePNG), line("Tree as SVG", export.TreeSVG),
			line("Clauses as PNG", export.ClausesPNG), line("Clauses as SVG", export.ClausesSVG),
			g.If(isSchool(s.View), g.Group{line("Diagram as PNG", export.DiagramPNG), line("Diagram as SVG", export.DiagramSVG)}))),
		section("For documents", formats(
			line("Tree as labelled brackets", export.TreeBrackets), line("Clauses as labelled brackets", export.ClauseBrackets),
			line("Square brackets for drawing tools", export.Square), line("LaTeX forest", export.LaTeX))),
		section("Data", formats(line("Penn brackets", export.Penn), line("JSON", export.JSON), line("CoNLL columns", export.CoNLL))),
	}
}

func printing(s *state.State) g.Node {
	var choices g.Group
	for task, t := range tasks {
		choices = append(choices, g.If(s.Offers(state.Task(task)),
			button(state.SetTask, t.name, arg(itoa(task)), pressed(state.Task(task) == s.SheetTask()))))
	}
	return g.Group{
		titleField(s),
		group("segmented", "Task", choices),
		g.If(s.SheetTask() == state.SchoolQuestions, taskSwitches(s.View.School)),
		hint("“" + tasks[s.SheetTask()].instruction + "” The key uses your notation and your corrections."),
		unfinished(s),
		row(button(state.Print, "Print worksheet", arg(state.Worksheet), primary), button(state.Print, "Print key", arg(state.AnswerKey))),
	}
}
