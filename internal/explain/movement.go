package explain

import "github.com/lacuna/lacuna/engine/syntax"

// trace explains *T*.
func (g gap) trace() (construction, text string) {
	antecedent := g.antecedent(g.leaf)
	switch {
	case isWh(antecedent) && g.isComparison(antecedent):
		return "Comparison", "The amount or degree that is compared is understood " + g.here() + "."
	case isWh(antecedent):
		return g.whConstruction(antecedent), g.whTrace(antecedent)
	case g.StandsFor == nil:
		return "Gap", g.unlinked()
	case g.isReport(antecedent) && g.span[antecedent].Start < g.Position && g.Position < g.span[antecedent].End:
		return "Reported clause", "The rest of the clause, on both sides of this aside, is understood " + g.place() + "."
	case g.isReport(antecedent):
		return "Reported clause", quote(g.StandsFor) + " is understood " + g.place() + "."
	}
	return "Fronting", quote(g.StandsFor) + " stands at the front, and is understood " + g.place() + "."
}

func (g gap) isReport(antecedent *syntax.Node) bool {
	return is(antecedent, "S", "SQ", "SINV", "SBARQ", "FRAG", "INTJ") && g.Role == syntax.Object
}

// isComparison recognises the silent wh-phrase beside "than" or "as".
func (c *context) isComparison(wh *syntax.Node) bool {
	word := child(c.parent[wh], "IN")
	return c.silent(wh) && word != nil && isOneOf(word, "than", "as")
}

func (g gap) whConstruction(wh *syntax.Node) string {
	clause := g.parent[wh]
	switch {
	case has(g.clauseAbove(clause), "CLF") && is(g.parent[clause], "VP"):
		return "Cleft"
	case g.isRelative(clause):
		return "Relative clause"
	case is(clause, "SBARQ"):
		return "Question"
	case g.kind(clause) == syntax.Question:
		return "Indirect question"
	case g.kind(clause) == syntax.Adverbial:
		return "Adverbial clause"
	case g.kind(clause) == syntax.Infinitive:
		return "Infinitive"
	case g.silent(wh):
		return "Gap"
	}
	return "Wh-clause"
}

func (g gap) whTrace(wh *syntax.Node) string {
	var subject string
	switch {
	case g.StandsFor == nil:
		subject = "The silent word that opens the clause"
	case g.silent(wh) || g.StandsFor.Span == g.span[wh]:
		subject = quote(g.StandsFor)
	default:
		subject = g.words(g.span[wh]) + " refers to " + quote(g.StandsFor) + ", and"
	}
	return subject + " is understood " + g.place() + "."
}

// nounTrace explains *, which a passive or a raising verb leaves.
func (g gap) nounTrace() (construction, text string) {
	if g.Role != syntax.Subject {
		return g.passive()
	}
	selector := g.selector(g.clauseAbove(g.leaf))
	who := g.referent()
	if selector == nil || who == "" {
		return g.understoodSubject()
	}
	if g.isPassive(selector) {
		return "Passive", who + " goes with the passive " + quoted(selector.Word) + ", and is understood " + g.place() + "."
	}
	return "Raising", who + " stands as the subject of " + quoted(selector.Word) + ", but gets its role " + g.place() + "."
}

var verbTags = []string{"VB", "VBD", "VBG", "VBN", "VBP", "VBZ"}

// isPassive reports whether a verb is a past participle that follows no form of "have".
func (c *context) isPassive(verb *syntax.Node) bool {
	phrase := c.parent[c.parent[verb]]
	for is(phrase, "VP") && child(phrase, verbTags...) == nil {
		phrase = c.parent[phrase]
	}
	auxiliary := child(phrase, verbTags...)
	perfect := auxiliary != nil && isOneOf(auxiliary, "have", "has", "had", "having", "'ve", "'d")
	// After "'s", which may be "is" or "has", only the verb itself can tell.
	return is(verb, "VBN") && !perfect &&
		!isOneOf(verb, "got", "had", "been", "come", "seemed", "appeared", "happened", "tended", "begun", "started", "continued")
}

func (g gap) passive() (construction, text string) {
	antecedent, who := g.antecedent(g.leaf), g.referent()
	if g.Of == nil || g.Role != syntax.Object {
		if who == "" {
			return "Gap", g.unlinked()
		}
		return "Movement", who + " is understood " + g.place() + "."
	}
	inTheActive := " would be the object of " + quote(g.Of) + " in the active."
	switch {
	case who == "":
		return "Passive", "The subject is not spoken. It" + inTheActive
	case antecedent == nil:
		return "Reduced relative", who + " is described by a passive, and" + inTheActive
	case g.silent(antecedent):
		return "Passive", who + " is the understood subject, and" + inTheActive
	case antecedent.Has("SBJ") || is(g.parent[antecedent], "S", "SQ", "SINV"):
		return "Passive", who + " is the subject, and" + inTheActive
	}
	return "Passive", who + inTheActive
}

func (g gap) extraposition() string {
	if g.StandsFor == nil {
		return g.unlinked()
	}
	return "“It” holds the place of " + quote(g.StandsFor) + ", which is understood " + g.place() + "."
}

func (g gap) displacement() string {
	if g.StandsFor == nil {
		return g.unlinked()
	}
	side := "earlier"
	if g.StandsFor.Start >= g.Position {
		side = "later"
	}
	text := quote(g.StandsFor) + " stands " + side + " in the sentence, but belongs "
	if host := g.parent[g.parent[g.leaf]]; is(host, "NP", "WHNP", "ADJP", "ADVP") && !g.silent(host) {
		return text + "with " + g.words(g.span[host]) + "."
	}
	return text + g.here() + "."
}

func (g gap) sharing() string {
	if g.StandsFor == nil {
		return g.unlinked()
	}
	return quote(g.StandsFor) + " is said once but serves more than once. Here it is understood " + g.place() + "."
}
