package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestAStumpIsDrawnAndSaysWhenItIsAgainst(t *testing.T) {
	stump := &syntax.Node{Label: "VP", Children: []*syntax.Node{{Label: "Vt", Children: []*syntax.Node{{Label: "eat"}}}, {Label: "_"}}}
	got := evidence(syntax.Sentence{
		Empties:   []syntax.Empty{{Category: "NP", Kind: "*"}},
		Decisions: &syntax.Decisions{Insertions: []syntax.Insertion{{Margin: 1, Stumps: []syntax.Reason{{Text: "(VP (Vt eat) _)", Weight: -0.5, Subtree: stump}}}}},
	})
	const want = `  +1.00 empty NP * at the start
      -0.50 against: (VP (Vt eat) _)
            VP
            ├─ Vt
            │  └─ eat
            └─ _
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestTheCandidatesTakenAreTheClauses(t *testing.T) {
	text := strings.Join([]string{"He knew the answer was wrong.", "The horse raced past the barn fell.", "What she says, goes.", "Stop!"}, " ")
	for _, method := range []string{"combined", "paper"} {
		for _, s := range fromJSON(t, succeed(t, text, "analyze", "--method", method, "--explain", "--to", "json")) {
			taken := slices.DeleteFunc(s.Decisions.Candidates, func(c syntax.Candidate) bool { return !c.Taken })
			for _, clause := range s.Clauses {
				if len(taken) != len(s.Clauses) || !slices.ContainsFunc(taken, func(c syntax.Candidate) bool { return c.Span == clause.Span }) {
					t.Errorf("%s took %v in %q, which has %v", method, taken, s.Text, s.Clauses)
				}
			}
		}
	}
}
