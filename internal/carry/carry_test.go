package carry

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func parse(t *testing.T, brackets string) *syntax.Node {
	t.Helper()
	tree, err := syntax.ParseTree(brackets)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func tag(token int, tag string) syntax.Constraint {
	return syntax.Constraint{Span: syntax.Span{Start: token, End: token + 1}, Tag: tag}
}

func TestCorrectionsThatFitAreKeptAndTheRestAreNamed(t *testing.T) {
	const (
		high  = "(S (NP (PRP I)) (VP (VBD saw) (NP (NNS men)) (PP (IN with) (NP (NNS hats)))))"
		low   = "(S (NP (PRP I)) (VP (VBD saw) (NP (NP (NNS men)) (PP (IN with) (NP (NNS hats))))))"
		noun  = "(S (NP (PRP I)) (VP (VBD saw) (NP (PRP$ her) (NN duck))))"
		verb  = "(S (NP (PRP I)) (VP (VBD saw) (S (NP (PRP her)) (VP (VB duck)))))"
		bare  = "(S (NP (PRP It)) (VP (VBD was) (VP (VBN sold))))"
		trace = "(S (NP-1 (PRP It)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *-1)))))"
		state = "(S (NP (PRP It)) (VP (VBD was) (ADJP (JJ sold))))"
	)
	present := strings.NewReplacer("VBD", "VBP").Replace
	for name, c := range map[string]struct {
		model, own  string
		required    syntax.Constraint
		fresh, want string
		dropped     string
	}{
		"nothing by hand":       {trace, trace, tag(2, "JJ"), state, state, ""},
		"the model's own gap":   {state, state, tag(2, "VBN"), trace, trace, ""},
		"a low reading":         {high, low, tag(1, "VBP"), present(low), present(low), ""},
		"a high reading":        {low, high, tag(1, "VBP"), present(low), present(high), ""},
		"a reading's tags":      {noun, verb, tag(1, "VBP"), present(noun), present(verb), ""},
		"a label":               {bare, strings.Replace(bare, "NP", "DP", 1), tag(2, "JJ"), state, strings.Replace(state, "NP", "DP", 1), ""},
		"a label on its index":  {state, strings.Replace(state, "NP", "DP", 1), tag(2, "VBN"), trace, strings.Replace(trace, "NP", "DP", 1), ""},
		"an added gap":          {bare, trace, tag(1, "VBP"), present(bare), present(trace), ""},
		"a removed gap":         {trace, bare, tag(1, "VBP"), present(trace), present(bare), ""},
		"a gap with no home":    {bare, trace, tag(2, "JJ"), state, state, "the gap after “sold”"},
		"a head of a new class": {noun, verb, tag(3, "NN"), noun, noun, "S over “her duck”; NP over “her”; VP over “duck”; the class of “her”"},
		"a crossed phrase": {high, low, syntax.Constraint{Span: syntax.Span{Start: 1, End: 3}},
			"(S (NP (PRP I)) (VP (VP (VBD saw) (NP (NNS men))) (PP (IN with) (NP (NNS hats)))))",
			"(S (NP (PRP I)) (VP (VP (VBD saw) (NP (NNS men))) (PP (IN with) (NP (NNS hats)))))", "NP over “men with hats”"},
	} {
		result := Find(parse(t, c.model), parse(t, c.own), []syntax.Constraint{c.required}).Apply(parse(t, c.fresh))
		if got, dropped := result.Tree.String(), strings.Join(result.Dropped, "; "); got != parse(t, c.want).String() || dropped != c.dropped {
			t.Errorf("%s: got %s without %q, want %s without %q", name, got, dropped, c.want, c.dropped)
		}
	}
}
