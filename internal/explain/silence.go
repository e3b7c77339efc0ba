package explain

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

func (g gap) complementiser() (construction, text string) {
	switch holder := g.Leaf.Parent; {
	case holder == nil || holder.Silent():
		return "Silent complementiser", "This marks where the reported clause would begin if it stood " + g.here() + "."
	case g.clause != nil && g.clause.AllowsThat:
		return "Silent “that”", "The word “that” is left out before " + g.quote(holder) + "."
	}
	return "Silent complementiser", "No word introduces " + g.quote(g.Leaf.Parent) + ", and “that” would not normally be spoken here."
}

func (g gap) operator() (construction, text string) {
	meaning := ""
	if g.StandsFor != nil {
		meaning = " It stands for " + g.referent() + "."
	}
	c := g.Landing
	switch {
	case c == nil || c.Wh.Gap() != g.Leaf:
		return "Silent operator", "A silent word stands " + g.here() + "." + meaning
	case c.Kind == syntax.Comparative:
		return "Comparison", "A silent word in " + g.quote(c.Node) + " stands for the amount or degree that is compared."
	case !c.IsRelative() && c.Kind != syntax.Cleft || !c.AllowsThat:
		return "Silent operator", "A silent word opens " + g.quote(c.Node) + ", and is linked to the gap in it." + meaning
	case c.Wh.Is(tree.WHADVP) || c.Wh.Trace != nil && g.record.Role(c.Wh.Site()) == grammar.Adverbial:
		return "Silent relative word", "A word such as " + relativeAdverbs[g.record.Meaning(c.Wh.Site())] + "“that” is left out before " + g.quote(c.Node) + "." + meaning
	}
	return "Silent relative pronoun", "A word such as “that” is left out before " + g.quote(c.Node) + "." + meaning
}

var relativeAdverbs = map[grammar.Meaning]string{grammar.Time: "“when” or ", grammar.Place: "“where” or ", grammar.Reason: "“why” or "}

var elidedPhrases = map[tree.Label]string{
	tree.VP: "A verb phrase", tree.NP: "A noun phrase", tree.ADJP: "An adjective phrase", tree.ADVP: "An adverb phrase",
	tree.PP: "A prepositional phrase", tree.S: "A clause", tree.SBAR: "A clause",
}

// ellipsis calls no silence a verb phrase that may hold no verb: "Yes, I am" answers for "coming" or for "a nurse".
func (g gap) ellipsis() string {
	if g.Holder.Is(tree.VP) && g.mayLackVerb() {
		return g.omission("The rest of the predicate")
	}
	return g.omission(cmp.Or(elidedPhrases[g.Holder.Label], "A phrase"))
}

func (g gap) mayLackVerb() bool {
	if g.StandsFor != nil {
		return !slices.ContainsFunc(g.StandsFor, func(n *tree.Node) bool { return n.IsVerb() || n.Is(tree.VP) })
	}
	return g.clause != nil && g.record.Lemma(tree.Last(g.clause.PredicateAt(g.Leaf).Verbs(), (*tree.Node).IsVerb)) == "be"
}

func (g gap) omission(what string) string {
	if g.StandsFor != nil {
		return what + " is left out " + g.here() + ": " + g.referent() + " is understood again."
	}
	return what + " is left out " + g.here() + ". The context supplies it."
}

func (g gap) sluicing() string {
	if g.StandsFor == nil {
		return g.omission("The rest of the question")
	}
	return "The rest of the question is left out after " + g.quote(g.clause.Node) + ". It is understood from " + g.referent() + "."
}

func (g gap) unit() string {
	if sign := tree.First(g.Leaf.Parent.Words(), tree.Labelled(tree.Dollar, tree.Pound)); sign != nil {
		return g.quote(sign) + " is written before the number, but spoken " + g.here() + "."
	}
	return "The unit of the amount is understood " + g.here() + "."
}
