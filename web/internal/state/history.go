package state

import "slices"

// maxUndo bounds the memory that history holds.
const maxUndo = 200

type history struct {
	past, future []snapshot
	// burst names the run of keystrokes that the latest snapshot precedes.
	burst string
}

type snapshot struct {
	Document
	settled bool
}

// CanUndo reports whether there is a change to take back.
func (s *State) CanUndo() bool { return len(s.history.past) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (s *State) CanRedo() bool { return len(s.history.future) > 0 }

func (s *State) snapshot() snapshot {
	return snapshot{Document{s.Title, s.Text, slices.Clone(s.Items)}, s.settled}
}

// checkpoint precedes every change to the document. Changes in a row with the same burst are undone as one.
func (s *State) checkpoint(burst string) {
	h := &s.history
	if burst == "" || burst != h.burst {
		h.past = append(h.past[max(0, len(h.past)+1-maxUndo):], s.snapshot())
	}
	h.future, h.burst = nil, burst
	s.unsaved = true
}

func (s *State) travel(from, to *[]snapshot) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	then, now := (*from)[last], s.snapshot()
	*from, *to = (*from)[:last], append(*to, now)
	s.history.burst = ""
	s.unsaved = true

	s.Document = then.Document
	for _, it := range s.Items {
		if s.cards[it.ID] != nil && !slices.Contains(now.Items, it) {
			s.Card(it.ID).forget(it)
		}
	}
	if s.Text != now.Text {
		s.host.SetText(s.Text)
	}
	s.settled, s.TextProblem, s.follow = then.settled, "", stay
	if !s.settled {
		s.settle()
	}
}
