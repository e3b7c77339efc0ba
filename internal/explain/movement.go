package explain

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/tree"
)

func (g gap) whHeading() string {
	var kind syntax.ClauseKind
	if g.Landing != nil {
		kind = g.Landing.Whole().Kind
	}
	switch heading := glossary.KindOf(kind).Gap; {
	case kind == syntax.Question && !g.Landing.Node.Is(tree.SBARQ) && !g.Landing.Independent:
		return "Indirect question"
	case g.Landing != nil && g.Landing.Tough:
		return "Tough construction"
	case heading != "":
		return heading
	case g.Leaf.Antecedent.Silent():
		return "Gap"
	}
	return "Wh-clause"
}

func (g gap) whTrace() string {
	wh := g.Leaf.Antecedent
	var subject string
	switch {
	case wh.Silent() && g.Landing != nil && g.Landing.Kind == syntax.Comparative:
		return "The amount or degree that is compared is understood " + g.here() + "."
	case g.StandsFor == nil:
		subject = "The silent word that opens the clause"
	case g.Landing != nil && g.Landing.OnClause && g.StandsFor[0] == wh:
		subject = g.quote(wh) + " refers to what the clause before it says, and"
	case len(wh.Words()) > 1 && g.Landing != nil && g.Landing.IsRelative() && g.Landing.Whole().Modified != nil && relativeWord(wh) != nil:
		subject = g.quote(relativeWord(wh)) + " refers to " + g.quote(g.Landing.Whole().Modified...) + ", and " + g.quote(wh)
	case wh.Silent() || g.StandsFor[0] == wh:
		subject = g.referent()
	default:
		subject = g.quote(wh) + " refers to " + g.referent() + ", and"
	}
	return subject + " is understood " + g.place() + "."
}

// relativeWord returns "whose" of "whose car" and "which" of "some of which". It is nil for "at which point", which names its own noun.
func relativeWord(wh *tree.Node) *tree.Node {
	words := wh.Words()
	return tree.First(words, func(w *tree.Node) bool {
		return w.Is(tree.WPS) || w.Is(tree.WP, tree.WDT, tree.WRB) && w == words[len(words)-1]
	})
}

// movedPhrase explains a gap that stands for a phrase elsewhere in the sentence.
func (g gap) movedPhrase() (construction, text string) {
	who, understood := g.referent(), "is understood "+g.place()+"."
	switch g.Construction {
	case grammar.QuotationGap:
		if g.Leaf.Antecedent.Dominates(g.Leaf) {
			who = "The rest of the clause, on both sides of this aside,"
		}
		if !g.Leaf.Antecedent.IsClause() {
			return "Reported speech", who + " " + understood
		}
		return "Reported clause", who + " " + understood
	case grammar.FrontingGap:
		return "Fronting", who + " stands at the front, and " + understood
	case grammar.ExtrapositionGap:
		if c := g.record.Clause(g.Leaf.Antecedent); c != nil && c.Kind == syntax.Cleft && c.Modified[0].Overt() {
			return "Cleft", "“It” refers to nothing. With " + who + ", it serves to single out " + g.quote(c.Modified...) + "."
		}
		return "Extraposition", "“It” holds the place of " + who + ", which " + understood
	case grammar.DisplacementGap:
		return "Displaced phrase", g.displacement()
	case grammar.SharingGap:
		return "Shared phrase", who + " is said once but serves more than once. Here it " + understood
	}
	// A tree typed in a textbook's notation says no more of a gap than its index does.
	return "Movement", who + " " + understood
}

func (g gap) displacement() string {
	side := "earlier"
	if g.StandsFor[0].Number > g.Leaf.Number {
		side = "later"
	}
	text := g.referent() + " stands " + side + " in the sentence, but belongs "
	if host := g.Holder.Parent; host.Is(tree.NP, tree.WHNP, tree.ADJP, tree.ADVP) && !host.Silent() {
		return text + "with " + g.quote(host) + "."
	}
	return text + g.here() + "."
}

func (g gap) passive() (construction, text string) {
	who, antecedent := g.referent(), g.Leaf.Antecedent
	construction = "Passive"
	var opening string
	switch {
	case who == "":
		opening = "The subject is not spoken. It"
	case g.Construction == grammar.ReducedRelativeGap:
		construction, opening = "Reduced relative", who+" is described by a passive, and"
	case g.record.IsExpletive(g.Leaf) && g.StandsFor != nil && g.StandsFor[0].FirstWord() == "it":
		opening = who + " is the subject, and holds the place of a clause that"
	case g.record.Role(antecedent) != grammar.Subject:
		opening = who
	case antecedent.Silent():
		opening = who + " is the understood subject, and"
	default:
		opening = who + " is the subject, and"
	}
	object := map[grammar.Role]string{grammar.DirectObject: "object", grammar.PrepositionObject: "object", grammar.IndirectObject: "indirect object"}[g.Role]
	switch {
	case object != "" && g.Of != nil && g.NoActive:
		return construction, opening + " is understood " + g.here() + ", which in this sense is only ever passive."
	case object != "" && g.Of != nil:
		return construction, opening + " would be the " + object + " of " + g.quoteVerb(g.Of...) + " in the active."
	case who == "":
		return "Gap", g.unlinked()
	case g.Construction == grammar.ReducedRelativeGap:
		return construction, opening + " is understood " + g.place() + "."
	}
	return "Movement", who + " is understood " + g.place() + "."
}
