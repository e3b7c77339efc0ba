package state

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type snapshot struct {
	Document
	settled bool
}

// CanUndo reports whether there is a change to take back.
func (s *State) CanUndo() bool { return s.history.CanUndo() }

// CanRedo reports whether there is an undone change to make again.
func (s *State) CanRedo() bool { return s.history.CanRedo() }

func (s *State) snapshot() snapshot {
	now := snapshot{s.Document, s.settled}
	now.Items = slices.Clone(s.Items)
	return now
}

// checkpoint precedes every change that the user makes to the document. Changes in a row with the same burst
// are undone as one. It reports whether the change starts a step.
func (s *State) checkpoint(burst string) bool {
	s.unsaved, s.edited = true, true
	return s.history.Record(s.snapshot(), burst)
}

func (s *State) restore(then snapshot, found bool) {
	if !found {
		return
	}
	before := s.Items
	s.Document, s.unsaved, s.edited = then.Document, true, true
	for _, it := range s.Items {
		if s.cards[it.ID] != nil && !slices.Contains(before, it) {
			s.Card(it.ID).forget(it)
		}
	}
	s.settled, s.TextProblem, s.follow = then.settled, "", stay
	if !s.settled {
		s.settle()
	}
}

const (
	// typingPause, in milliseconds, is longer than the gap between two keys of a slow typist.
	typingPause = 2000
	// largeStroke is the number of bytes whose loss or gain at one stroke is an undo step of its own.
	largeStroke = 20
)

// checkpointTyping precedes a keystroke, so that Undo goes back a sentence or a pause at a time.
func (s *State) checkpointTyping(text string) {
	now, growth := s.host.Now(), len(text)-len(s.Text)
	large := max(growth, -growth) > largeStroke
	if large || now-s.lastKey > typingPause || startsSentence(s.Text, text) {
		s.history.EndBurst()
	}
	s.checkpoint("text")
	if s.lastKey = now; large {
		s.history.EndBurst()
	}
}

// startsSentence reports whether what was typed is the first of a line, or the first after a full stop and a space.
func startsSentence(before, after string) bool {
	at := 0
	for at < min(len(before), len(after)) && before[at] == after[at] {
		at++
	}
	if typed, _ := utf8.DecodeRuneInString(after[at:]); len(after) <= len(before) || unicode.IsSpace(typed) {
		return false
	}
	ending := strings.TrimRight(after[:at], ` "'”’)`)
	return ending != "" && (strings.HasSuffix(after[:at], "\n") || strings.HasSuffix(after[:at], " ") && strings.ContainsAny(ending[len(ending)-1:], ".!?"))
}
