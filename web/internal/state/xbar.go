package state

import (
	"slices"
	"strconv"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
	"github.com/lacuna/lacuna/internal/tree"
	"github.com/lacuna/lacuna/web/internal/exercise"
)

// Actions of the X-bar notation.
const (
	SetPreset Action = "xbar-preset"
	// ToggleSwitch has the name of an [xbar.Switch] as its value.
	ToggleSwitch Action = "xbar-switch"
	// CoindexFirst and CoindexSecond have the number of a noun phrase, or zero.
	CoindexFirst  Action = "coindex-first"
	CoindexSecond Action = "coindex-second"
	// AddXBarExample is AddExample for sentences that are to be seen in this notation.
	AddXBarExample Action = "xbar-example"
)

// The worksheets of the X-bar notation, which follow those of the School notation.
const (
	SortPhrases Task = iota + DrawDiagrams + 1
	LabelNodes
	DrawArrows
)

// Offers reports whether the notation in view has a worksheet.
func (s *State) Offers(task Task) bool {
	switch {
	case task >= SortPhrases:
		return s.View.Notation == notation.XBar && task <= DrawArrows
	case task >= SchoolQuestions:
		return s.View.Notation == notation.School
	}
	return task >= MarkGaps
}

// SwitchesDialog offers the assumptions on which courses differ.
const SwitchesDialog Dialog = "assumptions"

// BindingPanel co-indexes two phrases.
const BindingPanel Panel = "binding"

func (s *State) handleXBar(e Event) bool {
	switch e.Action {
	case SetPreset:
		s.View.XBar = s.View.XBar.WithPreset(e.Value)
	case ToggleSwitch:
		if i := slices.IndexFunc(xbar.AllSwitches, func(one xbar.Switch) bool { return one.Name == e.Value }); i >= 0 {
			field := xbar.AllSwitches[i].Field(&s.View.XBar)
			*field = !*field
		}
	case AddXBarExample:
		s.addExample(e.Value)
		s.View.Notation = notation.XBar
	case CoindexFirst, CoindexSecond:
		if it := s.Item(e.Card); it != nil && it.Ready() {
			pair := it.Coindexed
			if e.Action == CoindexFirst {
				pair[0] = e.number()
			} else {
				pair[1] = e.number()
			}
			s.coindex(it, pair)
		}
	default:
		return false
	}
	return true
}

func (s *State) coindex(it *Item, pair [2]int) {
	s.checkpoint("")
	next := *it
	next.Coindexed = pair
	s.replace(next)
	s.Card(it.ID).Revision++
}

// XBarTree returns an item's tree as it is now shown, or nil in another notation.
func (s *State) XBarTree(it *Item) *xbar.Tree {
	return notation.XBarTree(it.Analysis, it.Options(s.View, nil))
}

// pickInXBar answers a click that only this notation has a use for. It then returns zero,
// and else the node of the analysis that was meant. A finger cannot point, so its gloss becomes the node's place.
func (s *State) pickInXBar(it *Item, card *Card, e *Event) int {
	t, number := s.XBarTree(it), e.number()
	switch {
	case s.View.Practise && s.View.Exercise == exercise.Arrows && s.Slide == nil:
		s.guess(it, strconv.Itoa(number))
		return 0
	case t == nil:
		return number
	case s.Slide != nil:
	case s.View.Practise && s.View.Notation == notation.XBar:
		return 0
	case card.Panel == BindingPanel:
		if chosen := t.Nominal(number); chosen != 0 && it.Coindexed[0] != 0 && it.Coindexed[1] == 0 && chosen != it.Coindexed[0] {
			s.coindex(it, [2]int{it.Coindexed[0], chosen})
		} else if chosen != 0 {
			s.coindex(it, [2]int{chosen})
		}
		return 0
	}
	if place, ok := t.At(number); ok {
		e.Gloss = place.Name + " " + place.Commands
	}
	return t.Anchor(number)
}

// KindToAdd returns NewKind, or a trace as the tree's author would write it until another kind is chosen.
func (c *Card) KindToAdd(root *syntax.Node) string {
	if c.NewKind == string(tree.Trace) && foreign.IsXBar(root) {
		return "t"
	}
	return c.NewKind
}
