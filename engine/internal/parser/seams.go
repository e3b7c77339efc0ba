package parser

import (
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
)

// A seam is a fencepost between two children of a phrase. A span is labelled from its two ends, and so does not see
// the preposition or conjunction on which its shape turns. That word gets a say here: it scores each span around it
// as the one in which it begins a child. Every inner fencepost is a seam of just one phrase of a tree,
// so the scores need no normalising to compare trees.
const seamScale = 0.125

// seamScores returns the score of each fencepost inside a span of a lone sentence, or nil if the network gives none.
func (p *pass) seamScores(span syntax.Span, hidden []float32) []float32 {
	if p.net.seams == nil {
		return nil
	}
	scores := make([]float32, span.End-span.Start-1)
	for i := range scores {
		scores[i] = seamScale * kernel.Dot(hidden, p.seams.Row(span.Start+i+2))
	}
	return scores
}

// learnSeams needs the spans to be labelled, and ordered from the shortest to the whole sentence.
// A fencepost belongs to the shortest phrase around it; where a teacher is unsure, each takes its chance in turn.
func (l *learner) learnSeams(sentence int, e example) (loss float64) {
	var rows []int
	var right answer
	for at := 1; at < len(e.tags) && l.net.seams != nil; at++ {
		word, left := l.batch.row(sentence, at+1), float32(1)
		rows, right, l.odds = rows[:0], right[:0], l.odds[:0]
		for row, span := range l.spans {
			if at <= span.Start || span.End <= at {
				continue
			}
			chance := min(left, l.rights[row])
			if row == len(l.spans)-1 {
				chance = left
			}
			if chance > 0 {
				right, left = append(right, share{len(rows), chance}), left-chance
			}
			rows, l.odds = append(rows, row), append(l.odds, seamScale*kernel.Dot(l.hidden.Row(row), l.seams.Row(word)))
		}
		loss += divergence(l.odds, len(rows), right)
		for i, row := range rows {
			kernel.AddScaled(l.dHidden.Row(row), l.seams.Row(word), seamScale*l.odds[i])
			kernel.AddScaled(l.dSeams.Row(word), l.hidden.Row(row), seamScale*l.odds[i])
		}
	}
	return loss
}
