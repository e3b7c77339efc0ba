package explain

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// referent names what the gap stands for, or returns "" if the sentence does not say.
func (g gap) referent() string {
	if g.StandsFor != nil {
		return quote(g.StandsFor)
	}
	// Indices may run in a circle, but no chain is longer than the number of gaps.
	n := g.antecedent(g.leaf)
	for range g.sentence.Empties {
		if g.addressees[n] {
			return "The unspoken “you”"
		}
		n = g.antecedent(n)
	}
	return ""
}

// understoodSubject explains *PRO*.
func (g gap) understoodSubject() (construction, text string) {
	subject, who := "The subject", g.referent()
	if g.Role == syntax.Subject && g.Of != nil {
		subject += " of " + quote(g.Of)
	}
	switch {
	case g.addressees[g.parent[g.leaf]]:
		return "Imperative", subject + " is an unspoken “you”."
	case who == "" && g.Antecedent != nil:
		return "Understood subject", subject + " is not spoken. It is the same as " + g.silentAntecedent() + "."
	case who == "":
		return "Understood subject", subject + " is not spoken. The context supplies it, or it means anyone."
	}
	antecedent, selector := g.antecedent(g.leaf), g.selector(g.clauseAbove(g.leaf))
	also := ", and is also understood " + g.place() + "."
	switch {
	case selector == nil || antecedent == nil:
	case g.parent[antecedent] == g.parent[selector] && is(antecedent, "NP") && !g.silent(antecedent):
		return "Object control", who + " is the object of " + quoted(selector.Word) + also
	case g.parent[antecedent] == g.clauseAbove(selector) && antecedent.Has("SBJ") && !g.isPassive(selector):
		return "Subject control", who + " is the subject of " + quoted(selector.Word) + also
	}
	if g.Kind == "*" {
		// Older treebanks write a star for control and raising alike.
		return "Understood subject", who + " is understood " + g.place() + "."
	}
	return "Control", who + " is understood " + g.place() + "."
}

func (g gap) silentAntecedent() string {
	if other := g.empty[grammar.HeadWord(g.antecedent(g.leaf))]; other.Of != nil && other.Role != syntax.Modifier {
		return "the unspoken " + string(other.Role) + " of " + quote(other.Of)
	}
	return "the silent phrase that it is linked to"
}
