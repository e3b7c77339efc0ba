package clause

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
)

func TestResolver(t *testing.T) {
	outcomes := map[string]string{takenAsBest: "taken", takenInDoubt: "doubted", struckAsCrossed: "crossed", struckAsMatched: "matched"}
	for _, test := range []struct {
		// brackets has a digit for each word, and candidates a start, an end and a confidence for each.
		brackets   string
		candidates [][3]int
		want       string
	}{
		{"1000", [][3]int{{0, 2, 1}, {0, 4, 5}}, "0-4 taken, 0-2 matched"},
		{"2000", [][3]int{{0, 2, 1}, {0, 3, -1}, {0, 4, 5}}, "0-4 taken, 0-2 taken, 0-3 matched"},
		{"3000", [][3]int{{0, 4, 5}}, "0-4 taken"},
		{"1010", [][3]int{{0, 4, 1}, {2, 4, 2}}, "2-4 taken, 0-4 taken"},
		{"1010", [][3]int{{0, 3, 4}, {0, 4, -2}, {2, 3, 1}, {2, 4, 5}}, "2-4 taken, 0-3 crossed, 2-3 matched, 0-4 doubted"},
		{"1", nil, ""},
	} {
		var starts []syntax.Point
		for i, digit := range test.brackets {
			starts = append(starts, syntax.Point{Token: i, Brackets: int(digit - '0')})
		}
		var candidates []syntax.Candidate
		for _, c := range test.candidates {
			candidates = append(candidates, syntax.Candidate{Span: syntax.Span{Start: c[0], End: c[1]}, Confidence: float64(c[2])})
		}
		_, record := resolve(candidates, starts)
		var steps []string
		for _, c := range record {
			steps = append(steps, fmt.Sprintf("%d-%d %s", c.Start, c.End, outcomes[c.Outcome]))
		}
		if got := strings.Join(steps, ", "); got != test.want {
			t.Errorf("%s %v: %s, want %s", test.brackets, test.candidates, got, test.want)
		}
	}
}

func TestClausesNeverCrossOrRepeat(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		r := split(drawSentence(t), func(decision, syntax.Span, []feature) (float64, []syntax.Reason) {
			return float64(rapid.IntRange(-2, 4).Draw(t, "confidence")), nil
		})
		for i, c := range r.Clauses {
			for _, earlier := range r.Clauses[:i] {
				if c.Crosses(earlier) || outerFirst(earlier, c) >= 0 {
					t.Fatalf("%v cannot follow %v", c, earlier)
				}
			}
		}
		checkRecord(t, r)
	})
}

// checkRecord checks that each pair of accepted points has one ruling, and that the clauses are those taken.
func checkRecord(t *rapid.T, r Result) {
	var want, ruled, taken []syntax.Span
	for _, start := range r.Starts {
		for _, end := range slices.Backward(r.Ends) {
			if start.Confidence > 0 && end.Confidence > 0 && start.Token <= end.Token {
				want = append(want, syntax.Span{Start: start.Token, End: end.Token + 1})
			}
		}
	}
	for _, c := range r.Candidates {
		if ruled = append(ruled, c.Span); c.Taken {
			taken = append(taken, c.Span)
		}
	}
	slices.SortFunc(ruled, outerFirst)
	slices.SortFunc(taken, outerFirst)
	if !slices.Equal(ruled, want) || !slices.Equal(taken, r.Clauses) {
		t.Fatalf("ruled on %v and took %v, want %v and %v", ruled, taken, want, r.Clauses)
	}
}
