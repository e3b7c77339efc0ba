package score

import "github.com/lacuna/lacuna/engine/syntax"

// Columns sums the scores of the three parts of the CoNLL-2001 shared task. The zero value is ready to use.
type Columns struct{ Starts, Ends, Clauses Tally }

// Add scores one sentence's clauses, and reads parts 1 and 2 from them.
func (c *Columns) Add(gold, got []syntax.Span) {
	var starts, ends []int
	for _, span := range got {
		starts, ends = append(starts, span.Start), append(ends, span.End-1)
	}
	c.AddParts(gold, got, starts, ends)
}

// AddParts scores a system that answers each part apart. Starts and ends are the first and last tokens of clauses.
func (c *Columns) AddParts(gold, got []syntax.Span, starts, ends []int) {
	goldStarts, goldEnds, goldSpans, gotSpans := bag[int]{}, bag[int]{}, bag[syntax.Span]{}, bag[syntax.Span]{}
	for _, span := range gold {
		goldStarts[span.Start], goldEnds[span.End-1] = 1, 1
		goldSpans[span]++
	}
	for _, span := range got {
		gotSpans[span]++
	}
	count(&c.Starts, goldStarts, setOf(starts))
	count(&c.Ends, goldEnds, setOf(ends))
	count(&c.Clauses, goldSpans, gotSpans)
}

func setOf(tokens []int) bag[int] {
	set := bag[int]{}
	for _, token := range tokens {
		set[token] = 1
	}
	return set
}
