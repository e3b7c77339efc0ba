package xbar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/tree"
)

// sharesAuxiliary accepts "What did Ben write and Nora sing?" and "Never did Ben write or Nora sing", where the conjuncts
// follow a verb and any "n't", and no phrase stands between that and a wh-phrase.
func (d *deriver) sharesAuxiliary(o opening, conjuncts []*tree.Node) bool {
	lead := *o.beforeBody()
	verb := tree.First(lead, (*tree.Node).IsVerb)
	if verb == nil || len(o.markers) > 0 {
		return false
	}
	fronted, after := split(lead, verb)
	return (len(fronted) == 0 || o.specifier == nil) && (len(after) == 0 || len(after) == 1 && after[0].IsWord("n't")) &&
		!slices.ContainsFunc(conjuncts, func(n *tree.Node) bool {
			return !n.Is(tree.S) || n.Silent() || d.Clause(n).Body != n || len(d.Clause(n).Conjuncts) > 0
		})
}

// beforeBody returns the place of the words that follow any wh-phrase, in an opening without markers.
func (o *opening) beforeBody() *[]*tree.Node {
	if o.specifier == nil {
		return &o.outer
	}
	return &o.inner
}

// acrossTheBoard builds a CP whose auxiliary has left a trace in each conjunct. It takes that word and its specifier from the opening.
func (d *deriver) acrossTheBoard(kids, conjuncts []*tree.Node, o *opening) *node {
	specifier, lead := o.specifier, o.beforeBody()
	verb := tree.First(*lead, (*tree.Node).IsVerb)
	fronted, after := split(*lead, verb)
	if last := len(fronted) - 1; last >= 0 && verb.Parent.Is(tree.SINV) && !isConjunction(fronted[last]) {
		specifier, fronted = d.phrase(fronted[last]), fronted[:last]
	}
	moved, _ := d.inC(verb, after)
	o.specifier, *lead = nil, fronted
	return phrase(specifier, bar(moved, d.coordinate(kids, conjuncts, func(n *tree.Node) *node {
		return d.made(n, d.tensePhrase(d.Clause(n), d.kept(n.Children), &raised{verb, moved}))
	})))
}
