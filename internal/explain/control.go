package explain

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

func (g gap) raising() (construction, text string) {
	who, selector := g.referent(), g.clause.Selector
	if who == "" {
		return g.control()
	}
	switch {
	case g.record.IsExpletive(g.Leaf):
		return "Raising", who + " refers to nothing, and so has no role. It is raised from its place " +
			g.place() + " to stand as the subject of " + g.withCopula(selector) + "."
	case g.record.IsPassive(selector):
		return "Passive", who + " goes with the passive " + g.quoteVerb(selector) + ", and is understood " + g.place() + "."
	case g.Doubtful:
		return g.understood(who)
	}
	role := ", but gets its role "
	if g.clause.Passive || g.clause.Completion != nil && g.record.Clause(g.clause.Completion).Link == grammar.Raising {
		// Its role comes from further down still.
		role = ", which gives it no role. It is raised from its place "
	}
	return "Raising", who + " stands as the subject of " + g.withCopula(selector) + role + g.place() + "."
}

func (g gap) control() (construction, text string) {
	who := g.referent()
	switch {
	case who == "" && g.Leaf.Antecedent != nil:
		return "Understood subject", g.theSubject() + " is not spoken. It is the same as " + g.silentAntecedent() + "."
	case who == "" && g.clause != nil && g.clause.Independent && g.clause.Wh == nil:
		return "Understood subject", g.theSubject() + " is left out, as in a diary or in speech. The context supplies it."
	case who == "" && g.clause != nil && (g.clause.Finite || g.clause.Kind == syntax.Comparative):
		return "Understood subject", g.theSubject() + " is not spoken. The context supplies it."
	case who == "":
		return "Understood subject", g.theSubject() + " is not spoken. The context supplies it, or it means anyone."
	case g.clause == nil || g.record.IsExpletive(g.Leaf):
		return g.understood(who)
	}
	also := ", and is also understood " + g.place() + "."
	switch selector, controller := g.clause.Selector, g.clause.Controller; {
	case g.clause.Kind == syntax.SmallClause:
		return "Small clause", who + " is understood " + g.place() + "."
	case g.record.IsPossessor(controller):
		return "Control", who + " says who is understood " + g.place() + "."
	case g.clause.Link == grammar.SubjectControl:
		return "Subject control", who + " is the subject of " + g.withCopula(selector) + also
	case g.clause.Link == grammar.ObjectControl && controller.IsGap(tree.NPTrace) && g.record.Gap(controller).NoActive:
		return g.understood(who)
	case g.clause.Link == grammar.ObjectControl && (controller.IsGap(tree.NPTrace) || g.record.Role(controller) == grammar.Subject):
		return "Object control", who + " would be the object of " + g.quoteVerb(selector) + " in the active" + also
	case g.clause.Link == grammar.ObjectControl && controller.Parent == selector.Parent:
		return "Object control", who + " is the object of " + g.quoteVerb(selector) + also
	case g.clause.Whole().Kind == syntax.Purpose:
		return "Purpose clause", who + " is understood " + g.place() + ", in an infinitive that says what for."
	case g.Leaf.IsGap(tree.NPTrace):
		// Older treebanks write a star for control and raising alike.
		return g.understood(who)
	}
	return "Control", who + " is understood " + g.place() + "."
}

// withCopula quotes a verb, with the "to" of "used to", or an adjective with the verb that links it: "is eager".
func (g gap) withCopula(word *tree.Node) string {
	if c, to := g.record.Clause(word), g.clause.To; c != nil && word.IsVerb() && c.PredicateAt(word).Periphrasis != "" &&
		to != nil && to.Span.Start == word.Span.End {
		return g.quote(word, to)
	}
	if c := g.record.Clause(word); c != nil && !word.IsVerb() {
		if verb := c.PredicateAt(word).Verb; verb != nil && verb.Number < word.Number && !c.Inverted && !g.isLaterConjunct(word) {
			return g.quote(verb, word)
		}
	}
	return g.quoteVerb(word)
}

// isLaterConjunct accepts "old" in "is too young to drive but old enough to vote".
func (g gap) isLaterConjunct(adjective *tree.Node) bool {
	return adjective.Above(func(n *tree.Node) bool { return n.Is(tree.ADJP) && g.record.Role(n) == grammar.Conjunct && n.Place > 0 }) != nil
}

// understood says no more than the gap's index does.
func (g gap) understood(who string) (construction, text string) {
	return "Understood subject", who + " is understood " + g.place() + "."
}

func (g gap) silentAntecedent() string {
	switch other := g.record.Gap(g.Leaf.Antecedent); {
	case other == nil || other.Of == nil || !other.Of[0].IsVerb():
	case other.Role == grammar.Subject:
		return "the unspoken subject of " + g.quoteVerb(other.Of...)
	case other.Role == grammar.DirectObject:
		return "the unspoken object of " + g.quoteVerb(other.Of...)
	}
	return "the silent phrase that it is linked to"
}
