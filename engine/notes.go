package engine

import (
	"slices"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// notes holds a sentence's references and footnote marks while the models read the rest, since they would take "[4]"
// for an object or an adverbial. Its zero value holds none.
type notes struct {
	spans []syntax.Span
	// all is the sentence's tokens, and places gives the place among them of each that the models read.
	all    []syntax.Token
	places []int
}

// setNotesAside leaves in a note at which a constraint starts or ends, since the user takes that for words.
func (a *analysis) setNotesAside() {
	spans := slices.DeleteFunc(token.Notes(a.Tokens), func(note syntax.Span) bool {
		return slices.ContainsFunc(a.options.Constraints, func(c syntax.Constraint) bool { return holds(note, c.Start) || holds(note, c.End-1) })
	})
	inRange := func(c syntax.Constraint) bool { return 0 <= c.Start && c.Start < c.End && c.End <= len(a.Tokens) }
	if len(spans) == 0 || slices.ContainsFunc(a.options.Constraints, func(c syntax.Constraint) bool { return !inRange(c) }) {
		return
	}
	a.notes, a.Tokens = notes{spans: spans, all: a.Tokens}, nil
	for i, t := range a.notes.all {
		if !slices.ContainsFunc(spans, func(note syntax.Span) bool { return holds(note, i) }) {
			a.Tokens, a.notes.places = append(a.Tokens, t), append(a.notes.places, i)
		}
	}
	a.options.Constraints = slices.Clone(a.options.Constraints)
	for i, c := range a.options.Constraints {
		a.options.Constraints[i].Span = syntax.Span{Start: slices.Index(a.notes.places, c.Start), End: slices.Index(a.notes.places, c.End-1) + 1}
	}
}

func holds(span syntax.Span, place int) bool { return span.Start <= place && place < span.End }

// restore puts the notes back into a sentence's tokens and tree, as punctuation. Each goes in the smallest phrase that
// holds the words on both sides, or beside the last word.
func (n notes) restore(s *syntax.Sentence) {
	if n.spans == nil {
		return
	}
	read := s.Tokens
	s.Tokens = slices.Clone(n.all)
	for i := range s.Tokens {
		s.Tokens[i].Chunk = "O"
	}
	for i, place := range n.places {
		s.Tokens[place] = read[i]
	}
	for _, note := range n.spans {
		words := tree.New(s.Tree).Words
		before := words[note.Start-1]
		for note.Start < len(words) && !before.Parent.Dominates(words[note.Start]) {
			before = before.Parent
		}
		var leaves []*syntax.Node
		for _, t := range n.all[note.Start:note.End] {
			leaves = append(leaves, &syntax.Node{Label: string(tree.NFP), Word: t.Text})
		}
		before.Parent.Source.Children = slices.Insert(before.Parent.Source.Children, before.Place+1, leaves...)
	}
}

// renumber returns the splitter's findings as places among all the tokens.
func (n notes) renumber(split clause.Result) clause.Result {
	if n.spans == nil {
		return split
	}
	end := func(place int) int {
		if place == len(n.places) {
			return len(n.all)
		}
		return n.places[place-1] + 1
	}
	split.Starts, split.Ends = slices.Clone(split.Starts), slices.Clone(split.Ends)
	split.Candidates, split.Clauses = slices.Clone(split.Candidates), slices.Clone(split.Clauses)
	for i, point := range split.Starts {
		split.Starts[i].Token = n.places[point.Token]
	}
	for i, point := range split.Ends {
		split.Ends[i].Token = end(point.Token+1) - 1
	}
	for i, c := range split.Candidates {
		split.Candidates[i].Span = syntax.Span{Start: n.places[c.Start], End: end(c.End)}
	}
	for i, c := range split.Clauses {
		split.Clauses[i] = syntax.Span{Start: n.places[c.Start], End: end(c.End)}
	}
	return split
}
