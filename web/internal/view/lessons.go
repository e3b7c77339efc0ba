package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/shelf"
	"github.com/lacuna/lacuna/web/internal/state"
	"github.com/lacuna/lacuna/web/internal/wording"
)

func lessons(s *state.State) g.Node {
	var kept, deleted g.Group
	for _, e := range s.Lessons() {
		if e.Deleted {
			deleted = append(deleted, h.Li(h.Span(g.Text(e.Name)),
				lessonButton(state.RestoreLesson, "Restore", e), lessonButton(state.EraseLesson, "Delete for good", e)))
		} else {
			kept = append(kept, lessonLine(s, e))
		}
	}
	return g.Group{
		row(button(state.NewLesson, "New lesson", primary), button(state.ChooseFile, "Open a file"), button(state.BackUp, "Back up all lessons")),
		refusal(s),
		h.Ul(h.Class("shelf"), kept),
		g.If(len(deleted) > 0, section("Deleted", h.Ul(h.Class("shelf"), deleted))),
		hint("Lessons are kept in this browser only. Safari drops a site's data after seven days of use without a visit, " +
			"and clearing the history drops it in any browser. Keep a backup: opening that file brings them all back."),
	}
}

func lessonButton(action state.Action, label string, e shelf.Entry) g.Node {
	return button(action, label, arg(e.ID), h.Aria("label", label+": "+e.Name))
}

func lessonLine(s *state.State, e shelf.Entry) g.Node {
	about := wording.Count(e.Sentences, "sentence") + when(e.Changed > 0, " · changed "+ago(s.Now()-e.Changed)) + when(e.Link != "", " · from a link")
	name := button(state.OpenLesson, "", h.Class("name"), arg(e.ID), h.Span(g.Text(e.Name)), h.Small(g.Text(about)))
	open := e.ID == s.Entry.ID
	if open {
		name = h.Label(h.Class("name"),
			h.Input(act(state.SetTitle), live, h.Value(s.Title), h.Placeholder(e.Name), h.MaxLength("200"), h.Aria("label", "Name of the open lesson")),
			h.Small(g.Text("Open now · "+about)))
	}
	return h.Li(g.If(open, h.Aria("current", "true")), name,
		lessonButton(state.RenameLesson, "Rename", e), lessonButton(state.DuplicateLesson, "Duplicate", e), lessonButton(state.DeleteLesson, "Delete", e))
}

func ago(milliseconds int64) string {
	switch minutes := int(milliseconds / 60_000); {
	case minutes < 1:
		return "just now"
	case minutes < 60:
		return wording.Count(minutes, "minute") + " ago"
	case minutes < 24*60:
		return wording.Count(minutes/60, "hour") + " ago"
	default:
		return wording.Count(minutes/(24*60), "day") + " ago"
	}
}

// refusal stays for as long as the browser will not store the work.
func refusal(s *state.State) g.Node {
	return g.If(s.Refusal != "", h.Div(h.Class("banner refusal"), h.Role("alert"),
		h.P(g.Text("Your work is not being saved: this browser's storage is full or forbidden ("+s.Refusal+"). "+
			"It lasts while this tab is open. Back it up, or make room by deleting lessons for good.")),
		button(state.BackUp, "Back up all lessons")))
}

func linkBanner(s *state.State) g.Node {
	text := "This lesson came in a link. Your own work is kept apart, unchanged."
	if s.Copied() {
		text = "This is your copy of a lesson that came in a link. It is saved under Lessons."
	}
	return g.If(s.Shared && !s.Embedded, h.Div(h.Class("banner"), h.P(g.Text(text)),
		row(button(state.LeaveShared, "Back to my work"), button(state.KeepShared, "Add to my work"),
			g.If(s.Copied(), button(state.ShowOriginal, "Show the original")))))
}
