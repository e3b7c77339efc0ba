// Package clause is the clause splitter of Carreras and Màrquez, "Boosting Trees for Clause Splitting" (2001).
// [Train] or [Load] makes a [Model], and [Model.Split] runs it.
package clause

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/chunk"
)

// A Sentence is the splitter's input. Words, Tags and Chunks are of one length.
type Sentence struct {
	// Words are as [token.Normalize] gives them.
	Words []string
	// Tags are Penn Treebank parts of speech.
	Tags []string
	// Chunks are CoNLL-2000 tags, such as [Chunks] gives.
	Chunks []string
	// Clauses are the right answer, which only training reads.
	Clauses []syntax.Span
}

// FromTree returns the words of tree with its tags, chunks and clauses.
func FromTree(tree *syntax.Node) Sentence {
	s := Sentence{Chunks: chunk.Tags(tree)}
	for _, word := range tree.Words() {
		s.Words = append(s.Words, token.Normalize(word.Word))
		s.Tags = append(s.Tags, word.Label)
	}
	for node, span := range tree.Spans() {
		if node.IsClause() && span.Start < span.End {
			s.Clauses = append(s.Clauses, span)
		}
	}
	slices.SortFunc(s.Clauses, outerFirst)
	s.Clauses = slices.Compact(s.Clauses)
	return s
}

// FromTokens returns the input for a sentence whose tokens have tags and chunks, with any clauses it has.
func FromTokens(sentence syntax.Sentence) Sentence {
	var s Sentence
	for _, t := range sentence.Tokens {
		s.Words = append(s.Words, token.Normalize(t.Text))
		s.Tags = append(s.Tags, t.Tag)
		s.Chunks = append(s.Chunks, t.Chunk)
	}
	for _, c := range sentence.Clauses {
		s.Clauses = append(s.Clauses, c.Span)
	}
	return s
}

func outerFirst(a, b syntax.Span) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End))
}

// A decision is one of the binary questions into which the paper divides the task.
type decision int

const (
	isStart decision = iota
	// isEndAlone is part 2 as a task of its own, which is not told the S-points.
	isEndAlone
	isEnd
	opensSecond
	opensThird
	isClause
	decisions
)

// A Model is a classifier for each decision. It is safe for concurrent use.
type Model struct {
	classifiers [decisions]classifier
}

// A Result is a clause split and the decisions that led to it.
type Result struct {
	// Clauses are ordered by Start, outer before inner. They never cross or repeat.
	Clauses []syntax.Span
	// Starts holds the first word of every chunk, and Ends the last.
	Starts, Ends []syntax.Point
	// Candidates are in the order in which the resolver took or struck them.
	Candidates []syntax.Candidate
}

// Split finds the clauses of s. With explain, each point and candidate is given its reasons.
func (m *Model) Split(s Sentence, explain bool) Result {
	return split(s, m.newJudge(explain))
}

// split is the paper's chain of decisions (section 2).
func split(s Sentence, judge judge) Result {
	sheet := newSheet(s)
	var r Result
	r.Starts = sheet.findPoints(isStart, judge)
	r.Ends = sheet.findPoints(isEnd, judge)
	sheet.openBrackets(r.Starts, judge)
	r.Clauses, r.Candidates = resolve(sheet.rateCandidates(judge), r.Starts)
	return r
}

// EndsAlone finds the E-points of s without its S-points, as part 2 of the shared task asks.
// A model trained with no rounds for that accepts none.
func (m *Model) EndsAlone(s Sentence) []syntax.Point {
	return newSheet(s).findPoints(isEndAlone, m.newJudge(false))
}
