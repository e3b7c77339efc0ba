package school

import (
	"slices"

	"github.com/lacuna/lacuna/internal/tree"
)

// A Summary says how varied the sentences of a passage are. Its numbers count sentences from 1.
type Summary struct {
	Sentences int
	// Types, Openings and Notes are in the order in which each was first met.
	Types, Openings, Notes []Tally
	// Passives are the sentences that have a passive clause.
	Passives []int
}

// A Tally lists the sentences that share a name.
type Tally struct {
	Name      string
	Sentences []int
}

// Add counts one more sentence, under its number in the passage.
func (s *Summary) Add(number int, a *Analysis, t Terms) {
	count := func(tallies *[]Tally, name string) {
		i := slices.IndexFunc(*tallies, func(tally Tally) bool { return tally.Name == name })
		if i < 0 {
			i, *tallies = len(*tallies), append(*tallies, Tally{Name: name})
		}
		(*tallies)[i].Sentences = slices.Compact(append((*tallies)[i].Sentences, number))
	}
	s.Sentences++
	count(&s.Types, string(a.Type))
	count(&s.Openings, a.opener(t))
	for _, note := range a.Notes {
		count(&s.Notes, string(note.Kind))
	}
	if slices.ContainsFunc(a.Clauses, func(c *Clause) bool { return c.Voice == Passive }) {
		s.Passives = append(s.Passives, number)
	}
}

// opener names what a sentence starts with.
func (a *Analysis) opener(t Terms) string {
	first := tree.First(a.Record.Words, (*tree.Node).Overt)
	mains := a.Mains()
	if first == nil || len(mains) == 0 {
		return "something else"
	}
	if a.coordinates(first) {
		return string(Conjunction)
	}
	i := slices.IndexFunc(mains[0].Parts, func(p Part) bool { return p.Contains(first.Span) })
	if i < 0 {
		if j := slices.IndexFunc(a.Phrases, func(p Phrase) bool { return p.Contains(first.Span) }); j >= 0 {
			return t.Phrase(a.Phrases[j].Kind)
		}
		if a.Classes[first.Span.Start] == Interjection {
			return string(Interjection)
		}
		return "something else"
	}
	part := mains[0].Parts[i]
	switch c := a.ClauseAt(part.Node); {
	case part.Node.IsWh() && a.Purpose == Question:
		return "question word"
	case part.Role != Adverbial:
		return t.Part(part)
	case c != nil && c.Finite:
		return t.Subordinate()
	case c != nil && a.Verbal(c) != "":
		return t.Phrase(a.Verbal(c))
	}
	return t.Part(part)
}
