package clause

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// What the decoder can do with a span.
const (
	takenByBoth    = "Taken: the splitter is for it, and it is in the parser's best tree."
	takenByParser  = "Taken, though the splitter is against it: the parser's scores outweigh that."
	takenUnasked   = "Taken on the parser's scores alone: the splitter did not propose it."
	struckByBoth   = "Struck: the splitter is against it, and it is not in the parser's best tree."
	struckByParser = "Struck, though the splitter is for it: the best tree has other clauses."
)

// AsDecoded returns the record of a combined decode, which reads the candidates' confidences and ignores the resolver.
// The candidates come by confidence, and then the clauses that were none, so those taken are exactly the clauses.
func AsDecoded(candidates []syntax.Candidate, clauses []syntax.Clause) []syntax.Candidate {
	record := slices.Clone(candidates)
	slices.SortStableFunc(record, func(a, b syntax.Candidate) int { return cmp.Compare(b.Confidence, a.Confidence) })
	for i := range record {
		c := &record[i]
		switch c.Taken = slices.ContainsFunc(clauses, func(k syntax.Clause) bool { return k.Span == c.Span }); {
		case c.Taken && c.Confidence > 0:
			c.Outcome = takenByBoth
		case c.Taken:
			c.Outcome = takenByParser
		case c.Confidence > 0:
			c.Outcome = struckByParser
		default:
			c.Outcome = struckByBoth
		}
	}
	for _, k := range clauses {
		if !slices.ContainsFunc(candidates, func(c syntax.Candidate) bool { return c.Span == k.Span }) {
			record = append(record, syntax.Candidate{Span: k.Span, Taken: true, Outcome: takenUnasked, Unproposed: true})
		}
	}
	return record
}
