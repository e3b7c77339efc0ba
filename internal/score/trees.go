package score

import (
	"fmt"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Trees sums the scores of parsed sentences. The zero value is ready to use.
type Trees struct {
	POS Tally
	// Brackets follows evalb with COLLINS.prm, and Clauses counts each span of a clause once.
	Brackets, Clauses Tally
	// Resolver is Clauses for the spans given to [Trees.AddResolved].
	Resolver Tally
	// Empties needs the type and place of an empty node to be right,
	// and Linked also the category and span of its antecedent, or its having none.
	Empties, Linked Tally
	// Types is Linked for each type, such as "NP *T*".
	Types map[string]*Tally
}

// Add scores one tree against the gold tree for the same words. Places and spans ignore the gold tree's punctuation.
func (t *Trees) Add(gold, got *syntax.Node) error {
	goldWords, gotWords := gold.Words(), got.Words()
	if len(goldWords) != len(gotWords) {
		return fmt.Errorf("the gold tree has %d words, but the one given has %d", len(goldWords), len(gotWords))
	}
	for i, word := range goldWords {
		t.POS.Gold++
		t.POS.Got++
		if word.Label == gotWords[i].Label {
			t.POS.Right++
		}
	}
	places := placesOf(goldWords, isPunctuation)
	goldBrackets, goldClauses := brackets(gold, places)
	gotBrackets, gotClauses := brackets(got, places)
	count(&t.Brackets, goldBrackets, gotBrackets)
	count(&t.Clauses, goldClauses, gotClauses)
	t.addEmpties(empties(gold, places), empties(got, places))
	return nil
}

// AddResolved scores clauses that were found apart from a tree, over the gold tree's words.
func (t *Trees) AddResolved(gold *syntax.Node, got []syntax.Span) {
	places := placesOf(gold.Words(), isPunctuation)
	_, goldClauses := brackets(gold, places)
	gotClauses := bag[syntax.Span]{}
	for _, span := range got {
		if span = places.of(span); span.Start < span.End {
			gotClauses[span] = 1
		}
	}
	count(&t.Resolver, goldClauses, gotClauses)
}

func isPunctuation(word *syntax.Node) bool {
	return slices.Contains([]string{",", ":", "``", "''", "."}, word.Label)
}

func (t *Trees) addEmpties(gold, got []empty) {
	if t.Types == nil {
		t.Types = map[string]*Tally{}
	}
	seen := map[string]bool{}
	for _, e := range slices.Concat(gold, got) {
		if seen[e.name] {
			continue
		}
		seen[e.name] = true
		if t.Types[e.name] == nil {
			t.Types[e.name] = &Tally{}
		}
		goldLinked, goldPlaces := ofType(gold, e.name)
		gotLinked, gotPlaces := ofType(got, e.name)
		count(&t.Linked, goldLinked, gotLinked)
		count(t.Types[e.name], goldLinked, gotLinked)
		count(&t.Empties, goldPlaces, gotPlaces)
	}
}

func ofType(all []empty, name string) (linked bag[empty], places bag[int]) {
	linked, places = bag[empty]{}, bag[int]{}
	for _, e := range all {
		if e.name == name {
			linked[e]++
			places[e.place]++
		}
	}
	return linked, places
}

// places gives, for each position between words, how many of the words before it count.
type places []int

func placesOf(words []*syntax.Node, ignored func(*syntax.Node) bool) places {
	p := make(places, len(words)+1)
	for i, word := range words {
		if p[i+1] = p[i]; !ignored(word) {
			p[i+1]++
		}
	}
	return p
}

func (p places) of(span syntax.Span) syntax.Span {
	return syntax.Span{Start: p[span.Start], End: p[span.End]}
}

type bracket struct {
	category string
	syntax.Span
}

func brackets(tree *syntax.Node, p places) (phrases bag[bracket], clauses bag[syntax.Span]) {
	phrases, clauses = bag[bracket]{}, bag[syntax.Span]{}
	for node, span := range tree.Spans() {
		b := bracket{node.Label, p.of(span)}
		if node == tree || node.IsLeaf() || b.Start == b.End {
			continue
		}
		if b.category == "PRT" {
			b.category = "ADVP"
		}
		phrases[b]++
		if node.IsClause() {
			clauses[b.Span] = 1
		}
	}
	return phrases, clauses
}

type empty struct {
	// name is the type, such as "NP *T*", and kind its last part.
	name, kind string
	place      int
	// antecedent is zero if there is none.
	antecedent bracket
}

func empties(tree *syntax.Node, p places) []empty {
	spans, antecedents := map[*syntax.Node]syntax.Span{}, map[int]bracket{}
	for node, span := range tree.Spans() {
		spans[node] = p.of(span)
		if !node.IsLeaf() && node.Index != 0 {
			antecedents[node.Index] = bracket{node.Label, p.of(span)}
		}
	}
	var found []empty
	for parent := range tree.All() {
		for _, node := range parent.Children {
			if !node.IsEmpty() {
				continue
			}
			name := parent.Label + " " + node.Word
			if node.Word == "*U*" {
				name = node.Word
			}
			found = append(found, empty{name, node.Word, spans[node].Start, antecedents[node.Index]})
		}
	}
	return found
}
