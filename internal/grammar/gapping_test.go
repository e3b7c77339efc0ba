package grammar

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestARemnantCompletesTheVerbThatHasItsLike(t *testing.T) {
	gapped := func(phrase string) string {
		return "(S (S " + we + "(VP " + phrase + ")) (CC and) (S (NP-SBJ (NNP Al)) (VP (-NONE- *?*) (NP (NN one)))))"
	}
	infinitive := func(label, phrase string) string {
		return " (" + label + " (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP " + phrase + ")))"
	}
	check(t, []row{
		{gapped("(VBP want)" + infinitive("S", "(VB buy) (NP (NNS hats))")), "want to buy: object"},
		{gapped("(VBP hope)" + infinitive("S", "(VB become) (NP-PRD (NNS vets))")), "hope to become: predicate"},
		{gapped("(VBP hope)" + infinitive("S", "(VB try)"+infinitive("S", "(VB buy) (NP (NNS hats))"))), "hope to try to buy: object"},
		{gapped("(VBP want)" + infinitive("S", "(VB leave)")), "want: object"},
		{gapped("(VBP want) (NP (NNS tools))" + infinitive("S", "(VB mend) (NP (NNS hats))")), "want: object"},
		{gapped("(VBP run)" + infinitive("S-PRP", "(VB earn) (NP (NN money))")), "run: object"},
	}, func(root *syntax.Node) string {
		r := Read(root)
		c := r.Clauses[len(r.Clauses)-1]
		var verbs []string
		for _, verb := range r.gappedVerbs(c) {
			verbs = append(verbs, verb.Word)
		}
		said := strings.Join(verbs, " ")
		if c.DirectObject != nil {
			said += ": object"
		}
		if c.SubjectPredicate != nil {
			said += ": predicate"
		}
		return said
	})
}
