package view

import (
	"html"
	"regexp"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
	. "github.com/lacuna/lacuna/web/internal/state/statetest"
)

var (
	control = regexp.MustCompile(`data-act="([^"]*)"(?:[^>]* data-arg="([^"]*)")?`)
	typed   = rapid.SampledFrom([]string{
		Film, Hats, Try + " " + Film, TryTree, "[NP t]", "(N a)", "(S (NP", "(S (NP (-NONE- *)))", "", "NP", "*", "0", "1", "3",
	})
)

// controls lists the events that the controls in some HTML raise. A field's is left without a value.
func controls(markup string, card int) (events []state.Event) {
	for _, match := range control.FindAllStringSubmatch(markup, -1) {
		events = append(events, state.Event{Action: state.Action(match[1]), Card: card, Value: html.UnescapeString(match[2]), Scale: 1})
	}
	return events
}

func TestAnyUseLeavesAPageThatDrawsAndSaves(t *testing.T) {
	seeded.Check(t, func(r *rapid.T) {
		tab := Open(t, Film)
		tab.Do(state.ShowPanel, string(state.CorrectPanel))
		var renderer Renderer
		for range 25 {
			frame := renderer.Render(tab.State)
			groups := [][]state.Event{{{Action: state.Type}, {Action: state.Undo}, {Action: state.Redo}}}
			var general []state.Event
			for _, region := range frame.Regions {
				general = append(general, controls(region.HTML, 0)...)
			}
			for i, card := range frame.Cards {
				node := strconv.Itoa(rapid.IntRange(1, 20).Draw(r, "node"))
				pick := state.Event{Action: state.Pick, Card: tab.Items[i].ID, Value: node, Extend: rapid.Bool().Draw(r, "shift")}
				groups = append(groups, []state.Event{pick}, append(controls(card.HTML, pick.Card), pick))
			}
			e := rapid.SampledFrom(rapid.SampledFrom(append(groups, general)).Draw(r, "group")).Draw(r, "event")
			if e.Value == "" {
				e.Value = typed.Draw(r, "value")
			}
			tab.Handle(e)
			if rapid.Bool().Draw(r, "engine answers") {
				tab.Settle()
			}
		}
		tab.Settle()
		if _, err := lesson.Decode(tab.Lesson().Encode()); err != nil || tab.Waiting() > 0 {
			r.Fatalf("%d sentences wait for ever, and reading the saved lesson gives %v", tab.Waiting(), err)
		}
	})
}
