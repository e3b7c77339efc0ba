package state

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/web/internal/textbox"
)

// CanSplit reports whether a new sentence could start at one of an item's tokens: there is a space before it.
func (it *Item) CanSplit(token int) bool {
	tokens := it.Analysis.Tokens
	return it.Ready() && it.Analysis.Text == it.Source && token > 0 && token < len(tokens) && tokens[token-1].End < tokens[token].Start
}

// CanJoin reports whether an item and the next are both prose.
func (s *State) CanJoin(id int) bool {
	i := s.index(id)
	return i >= 0 && i+1 < len(s.Items) && !s.Items[i].Pasted() && !s.Items[i+1].Pasted()
}

// starts returns where each item lies in the text. It returns nothing while the items are behind the text.
func (s *State) starts() []int {
	sources := make([]string, len(s.Items))
	for i, it := range s.Items {
		sources[i] = it.Source
	}
	if starts := textbox.Starts(s.Text, sources); s.settled && len(starts) == len(s.Items) {
		return starts
	}
	s.fail("The text is still being read. Try again in a moment.")
	return nil
}

// split puts a blank line, which always ends a sentence, before a token.
func (s *State) split(it *Item, token int) {
	starts := s.starts()
	if starts == nil || !it.CanSplit(token) {
		return
	}
	at := starts[s.index(it.ID)] + it.Analysis.Tokens[token].Start
	s.checkpoint("")
	s.writeText(strings.TrimRightFunc(s.Text[:at], unicode.IsSpace) + "\n\n" + s.Text[at:])
}

// join leaves one space between an item and the next, and records that the sentence goes on there.
func (s *State) join(it *Item) {
	starts, i := s.starts(), s.index(it.ID)
	if starts == nil || !s.CanJoin(it.ID) {
		return
	}
	s.checkpoint("")
	before, after := s.Text[:starts[i]+len(it.Source)], s.Text[starts[i+1]:]
	// The seam is named as the stretch of prose will show it, which ends at any tree.
	first, second := textbox.Segments(before), textbox.Segments(after)
	s.Joins = append(slices.Clip(s.Joins), textbox.Seam(first[len(first)-1].Text, second[0].Text))
	s.writeText(before + " " + after)
}
