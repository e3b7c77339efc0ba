package state

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/wire"
	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/export"
	"github.com/lacuna/lacuna/web/internal/textbox"
)

// A Card is what is open and chosen around one sentence. None of it is saved or undone.
type Card struct {
	// Revision rises with every change, so that an unchanged card need not be drawn again.
	Revision int
	Panel    Panel
	// Zoom is the tree's scale, or Automatic, or Fitted.
	Zoom float64
	// Selected is the node being corrected, or zero. If it is a word, Through is the last token chosen with it.
	Selected, Through int
	// NewKind is the kind of empty node to add next, and NewLabel that of the next phrase, or "" for the model's choice.
	NewKind, NewLabel string
	// Draft is the text of the bracket editor, and Mistake what is wrong with it or with the last correction.
	Draft, Mistake string
	Readings       Answer
	Trace          Trace
	Marking        Marking
	Tapped         Tap
	// opened is true once a long sentence no longer starts folded.
	opened   bool
	schooled schooled
	// usedOn is the source of the sentence as it was when the card was last used.
	usedOn string
}

// An Answer is what the engine said for a panel. The zero value has not been asked for.
type Answer struct {
	Sentences []syntax.Sentence
	Problem   string
	Arrived   bool
	// asked is the request in flight, which forgetting the answer disowns.
	asked *job
}

// A Panel names what is open under a tree. The zero value is nothing.
type Panel string

// The panels.
const (
	ReadingsPanel Panel = "readings"
	CorrectPanel  Panel = "correct"
	BracketsPanel Panel = "brackets"
	TracePanel    Panel = "trace"
	OutlinePanel  Panel = "outline"
)

// Values of Card.Zoom that are not scales.
const (
	// Automatic fits the tree to the card for as long as its labels stay legible.
	Automatic = 0
	// Fitted shows the whole tree, however small.
	Fitted = -1
)

const zoomStep, minZoom, maxZoom = 1.25, 0.1, 4

// Card returns the card of the sentence with the given ID.
func (s *State) Card(id int) *Card {
	if s.cards[id] == nil {
		s.cards[id] = &Card{NewKind: "*T*"}
	}
	return s.cards[id]
}

func (s *State) handleCard(e Event) {
	it := s.Item(e.Card)
	if it == nil || !it.Ready() {
		return
	}
	card := s.Card(it.ID)
	card.Revision++
	card.usedOn = it.Source
	switch e.Action {
	case ShowPanel:
		card.toggle(Panel(e.Value), it)
	case Zoom:
		if s.Slide != nil {
			s.Slide.Zoom = zoomed(e)
		} else {
			card.Zoom = zoomed(e)
		}
	case Pick:
		s.pick(it, card, e)
	case Fold:
		card.Tapped = Tap{}
		if e.Value != "" {
			s.toggleFold(it, e.number())
		}
	case Unfold:
		s.fold(it, nil)
	case CopyOutline:
		s.copy(export.Text(notation.Tree(it.Analysis, it.Options(s.View, s.Folded(it))).Outline()), "The outline")
	case SetMethod:
		card.Trace = Trace{Paper: e.Value == "paper", Step: card.Trace.Step}
	case Step:
		card.Trace.Step = min(max(0, e.number()), card.Trace.Steps()-1)
	case Guess:
		s.guess(it, e.Value)
		card.Marking = Marking{}
	case Retry:
		s.setAnswers(it, exercise.Without(it.Answers, s.View.Exercise))
	default:
		s.correct(it, card, e)
	}
}

func (c *Card) toggle(panel Panel, it *Item) {
	if c.Panel == panel {
		panel = ""
	}
	c.Panel, c.Selected, c.opened = panel, 0, c.opened || panel == CorrectPanel
	c.refresh(it)
}

func zoomed(e Event) float64 {
	switch e.Value {
	case "in":
		return max(e.Scale, min(e.Scale*zoomStep, maxZoom))
	case "out":
		return min(e.Scale, max(e.Scale/zoomStep, minZoom))
	case "reset":
		return Automatic
	}
	return Fitted
}

// refresh drops what the card held about the tree before it.
func (c *Card) refresh(it *Item) {
	c.Revision++
	c.Draft, c.Mistake, c.Tapped = "", "", Tap{}
	switch {
	case c.Panel != BracketsPanel || it.Analysis.Tree == nil:
	case it.Draft != "":
		_, c.Mistake = readDraft(it.Draft)
		c.Draft = it.Draft
	case it.Pasted() && !it.Corrected:
		c.Draft = it.Source
	default:
		c.Draft = textbox.Style{Square: it.Square, Indented: true}.Write(it.Analysis.Tree)
	}
}

// forget drops all that the card held about the sentence before it.
func (c *Card) forget(it *Item) {
	c.Selected = 0
	c.dropAnswers()
	c.refresh(it)
}

func (c *Card) dropAnswers() { c.Readings, c.Trace = Answer{}, Trace{Paper: c.Trace.Paper} }

// follow keeps a selected word selected when its sentence is parsed again.
func (c *Card) follow(before, after *Item) {
	token, isWord := 0, false
	if before.Ready() && after.Ready() {
		token, isWord = TokenOf(before.Analysis.Tree, c.Selected)
	}
	c.Selected = 0
	if isWord {
		c.Selected = LeafOf(after.Analysis.Tree, token)
	}
	c.refresh(after)
}

// job returns the request that the open panel is waiting on, if any.
func (c *Card) job(it *Item) *job {
	var answer *Answer
	var request wire.Request
	switch {
	case c.Panel == ReadingsPanel && !c.Readings.Arrived:
		answer, request = &c.Readings, it.request(wire.Readings)
	case c.Panel == TracePanel && !c.Trace.Arrived:
		answer, request = &c.Trace.Answer, c.Trace.request(it)
	default:
		return nil
	}
	j := &job{request: request}
	j.done = func(r wire.Response) {
		if answer.asked == j {
			*answer = Answer{Sentences: r.Sentences, Problem: r.Error, Arrived: true}
			c.Revision++
		}
	}
	answer.asked = j
	return j
}

// TokenOf returns the place among the tokens of the numbered node, if that is a word.
func TokenOf(tree *syntax.Node, number int) (token int, isWord bool) {
	token = slices.Index(tree.Words(), notation.NodeAt(tree, number))
	return token, token >= 0
}

// LeafOf returns the number of a token's leaf, or zero if there is no such token.
func LeafOf(tree *syntax.Node, token int) int {
	words := tree.Words()
	if token < 0 || token >= len(words) {
		return 0
	}
	return slices.Index(slices.Collect(tree.All()), words[token])
}
