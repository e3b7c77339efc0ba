package state

import (
	"cmp"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/construction"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// OverviewDialog shows the counts of the whole text, and the sentences that have a construction.
const OverviewDialog Dialog = "overview"

// Actions of the overview.
const (
	Filter          Action = "filter"
	ListMoreMatches Action = "more-matches"
	GoToSentence    Action = "go-to"
	MakeLesson      Action = "make-lesson"
	DownloadCounts  Action = "download-counts"
	ToggleMeasures  Action = "measures"
)

const (
	// countedAtOnce is as many sentences as can be counted between two frames.
	countedAtOnce = 40
	matchesAtOnce = 50
)

// An Overview is the state of the view of the whole text.
type Overview struct {
	// Chosen is the construction whose sentences are listed, or nil, and Listed how many of them are.
	Chosen *construction.Construction
	Listed int
	// Measures is whether Lu's units and ratios are on show.
	Measures bool
	// Total counts the sentences that are done, and Uncounted is how many have a tree but are not.
	Total     construction.Tally
	Uncounted int

	// counted is kept by tree, which is never changed, only replaced.
	counted map[*syntax.Node]*counted
}

type counted struct {
	tally   construction.Tally
	matches map[*construction.Construction][]construction.Match
}

// A Found is a sentence that has the chosen construction.
type Found struct {
	*Item
	// Number counts the text's sentences from 1.
	Number int
}

// Counting reports whether the overview is open and has more to count.
func (s *State) Counting() bool { return s.Dialog == OverviewDialog && s.Overview.Uncounted > 0 }

// Count brings the overview a step nearer to the text, so that a long one never holds up the page.
// It is to be called before each drawing.
func (s *State) Count() {
	if s.Dialog != OverviewDialog {
		return
	}
	o := &s.Overview
	known := o.counted
	o.Total, o.Uncounted, o.counted = construction.Tally{}, 0, make(map[*syntax.Node]*counted, len(known))
	allowance := countedAtOnce
	for _, it := range s.Items {
		if !it.Ready() {
			continue
		}
		c := known[it.Analysis.Tree]
		if c == nil && allowance == 0 {
			o.Uncounted++
			continue
		} else if c == nil {
			c = &counted{construction.Count(grammar.ReadAny(it.Analysis.Tree)), map[*construction.Construction][]construction.Match{}}
			allowance--
		}
		o.counted[it.Analysis.Tree] = c
		o.Total.Add(c.tally)
	}
}

// Found returns the counted sentences that have the chosen construction.
func (s *State) Found() (found []Found) {
	for i, it := range s.Items {
		if c := s.Overview.counted[it.Analysis.Tree]; c != nil && it.Ready() && c.tally.Of(s.Overview.Chosen) > 0 {
			found = append(found, Found{it, i + 1})
		}
	}
	return found
}

// Matches returns those of the chosen construction in a sentence that was found.
func (o Overview) Matches(f Found) []construction.Match {
	known := o.counted[f.Analysis.Tree].matches
	if known[o.Chosen] == nil {
		known[o.Chosen] = o.Chosen.Find(grammar.ReadAny(f.Analysis.Tree))
	}
	return known[o.Chosen]
}

// Partial reports whether some sentences have still to be analysed or counted.
func (s *State) Partial() bool { return s.Waiting() > 0 || s.Overview.Uncounted > 0 }

func (s *State) handleOverview(e Event) bool {
	switch e.Action {
	case ToggleMeasures:
		s.Overview.Measures = !s.Overview.Measures
	case Filter:
		chosen := construction.Named(e.Value)
		if chosen == s.Overview.Chosen {
			chosen = nil
		} else {
			// On a narrow screen the sentences are below the chart.
			s.host.FocusOn(".found h3")
		}
		s.Overview.Chosen, s.Overview.Listed = chosen, matchesAtOnce
	case ListMoreMatches:
		s.Overview.Listed += matchesAtOnce
	case GoToSentence:
		if i := s.index(e.number()); i >= 0 {
			s.Dialog, s.Listed = "", max(s.Listed, i+1)
			s.host.Reveal(e.number(), false)
		}
	case MakeLesson, DownloadCounts:
		if s.Count(); s.Partial() {
			s.fail("Some sentences are still being analysed. Try again when they are done.")
		} else if e.Action == MakeLesson {
			s.makeLesson()
		} else {
			rows := construction.CSV(construction.Header()) + construction.CSV(s.Overview.Total.Row(cmp.Or(s.Title, "Untitled")))
			s.host.Download(export.File{Name: "counts.csv", Type: "text/csv", Data: construction.ByteOrderMark + rows})
		}
	default:
		return false
	}
	return true
}

// makeLesson opens the found sentences as a new lesson, with their trees and corrections. The text stays in its own.
func (s *State) makeLesson() {
	found := s.Found()
	if len(found) == 0 {
		return
	}
	title := s.Overview.Chosen.Title
	l := lesson.Lesson{Title: strings.ToUpper(title[:1]) + title[1:], View: s.ownView(), Joins: s.Joins}
	if s.Title != "" {
		l.Title += " in " + s.Title
	}
	var sources []string
	for _, f := range found {
		l.Sentences, sources = append(l.Sentences, f.Sentence), append(sources, f.Source)
	}
	l.Text = strings.Join(sources, "\n\n")
	s.startLesson(l.Handout())
	s.Dialog = ""
	s.tell("Made a lesson of " + wording.Count(len(found), "sentence") + ". The whole text is kept under Lessons.")
}
