package engine

import (
	"slices"

	"github.com/lacuna/lacuna/engine/internal/clause"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// notes holds what is no part of a sentence's grammar while the models read the rest, since they would take "[4]"
// for an object or an adverbial. Its zero value holds none.
type notes struct {
	found []token.Note
	// all is the sentence's tokens, and places gives the place among them of each that the models read.
	all    []syntax.Token
	places []int
}

// setNotesAside leaves in a note at which a constraint starts or ends, since the user takes that for words.
func (a *analysis) setNotesAside() {
	found := slices.DeleteFunc(token.Notes(a.Tokens), func(note token.Note) bool {
		return slices.ContainsFunc(a.options.Constraints, func(c syntax.Constraint) bool { return holds(note, c.Start) || holds(note, c.End-1) })
	})
	inRange := func(c syntax.Constraint) bool { return 0 <= c.Start && c.Start < c.End && c.End <= len(a.Tokens) }
	if len(found) == 0 || slices.ContainsFunc(a.options.Constraints, func(c syntax.Constraint) bool { return !inRange(c) }) {
		return
	}
	a.notes, a.Tokens = notes{found: found, all: a.Tokens}, nil
	for i, t := range a.notes.all {
		if !slices.ContainsFunc(found, func(note token.Note) bool { return holds(note, i) }) {
			a.Tokens, a.notes.places = append(a.Tokens, t), append(a.notes.places, i)
		}
	}
	a.options.Constraints = slices.Clone(a.options.Constraints)
	for i, c := range a.options.Constraints {
		a.options.Constraints[i].Span = syntax.Span{Start: slices.Index(a.notes.places, c.Start), End: slices.Index(a.notes.places, c.End-1) + 1}
	}
}

func holds(note token.Note, place int) bool { return note.Start <= place && place < note.End }

// restore puts the notes back into a sentence's tokens and tree.
func (n notes) restore(s *syntax.Sentence) {
	if n.found == nil {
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
	for _, note := range n.found {
		phrase, at := placeBefore(tree.New(s.Tree), note.Start)
		var nodes []*syntax.Node
		for _, node := range note.Nodes {
			nodes = append(nodes, node.Clone())
		}
		phrase.Children = slices.Insert(phrase.Children, at, nodes...)
	}
}

// placeBefore returns the smallest phrase that holds a word and the one before it, and the place between them among
// its children. At either end of the sentence it is the largest phrase.
func placeBefore(t *tree.Tree, word int) (phrase *syntax.Node, at int) {
	top := t.Root
	if len(top.Children) == 1 && !top.Children[0].IsLeaf() {
		top = top.Children[0]
	}
	switch word {
	case 0:
		return top.Source, 0
	case len(t.Words):
		return top.Source, len(top.Children)
	}
	before := t.Words[word-1]
	for !before.Parent.Dominates(t.Words[word]) {
		before = before.Parent
	}
	return before.Parent.Source, before.Place + 1
}

// renumber returns the splitter's findings as places among all the tokens.
func (n notes) renumber(split clause.Result) clause.Result {
	if n.found == nil {
		return split
	}
	widened := func(span syntax.Span) syntax.Span {
		if span == (syntax.Span{End: len(n.places)}) {
			return syntax.Span{End: len(n.all)}
		}
		return syntax.Span{Start: n.places[span.Start], End: n.places[span.End-1] + 1}
	}
	split.Starts, split.Ends = slices.Clone(split.Starts), slices.Clone(split.Ends)
	split.Candidates, split.Clauses = slices.Clone(split.Candidates), slices.Clone(split.Clauses)
	for i, point := range split.Starts {
		split.Starts[i].Token = n.places[point.Token]
	}
	for i, point := range split.Ends {
		split.Ends[i].Token = n.places[point.Token]
	}
	for i, c := range split.Candidates {
		split.Candidates[i].Span = widened(c.Span)
	}
	for i, c := range split.Clauses {
		split.Clauses[i] = widened(c)
	}
	return split
}
