package clause

import "github.com/lacuna/lacuna/engine/syntax"

// rateCandidates gives a confidence to the span from each S-point to each E-point that is not before it
// (section 2.3.2). The open brackets at one S-point would have the same candidates, so they share them.
func (sh *sheet) rateCandidates(judge judge) []syntax.Candidate {
	candidates := make([]syntax.Candidate, 0, len(sh.starts)*len(sh.ends))
	for _, start := range sh.starts {
		for _, end := range sh.ends {
			if end < start {
				continue
			}
			span := syntax.Span{Start: start, End: end + 1}
			sh.describeCandidate(span)
			confidence, reasons := judge(isClause, span, sh.features)
			candidates = append(candidates, syntax.Candidate{Span: span, Confidence: confidence, Reasons: reasons})
		}
	}
	return candidates
}

// describeCandidate sets the features to those of span.
func (sh *sheet) describeCandidate(span syntax.Span) {
	sh.features = sh.features[:0]
	sh.addWordWindow(span.Start)
	sh.addChunkWindow(span.Start)
	sh.addPattern(inside, span.Start, span.End)
	sh.addCounts(left, 0, span.Start)
	sh.addCounts(inside, span.Start, span.End)
	sh.addCounts(right, span.End, len(sh.tags))
}
