package school

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// describe gives a clause its tense, voice and parts.
func (a *Analysis) describe(c *Clause) {
	predicates := a.Predicates(c.Source)
	first := predicates[0]
	if model := c.Source.Model; model != nil {
		first = a.Predicates(model)[0]
		if lent := c.Source.LentAuxiliaries(); len(lent) > 0 {
			first.Words = slices.Concat(lent, predicates[0].Words)
		}
	}
	c.Tense, c.Voice = first.tense, first.voice
	// The end of "did she give Jo a book and Al a pen" is a predicate, but brings no second verb.
	isNew := func(word *tree.Node) bool { return word.IsVerb() && !slices.Contains(predicates[0].Words, word) }
	c.Compound = slices.ContainsFunc(predicates[1:], func(p Predicate) bool { return slices.ContainsFunc(p.Words, isNew) })
	for _, word := range first.Words {
		c.FirstVerb = append(c.FirstVerb, word.Span.Start)
	}
	c.Parts = []Part{}
	for _, p := range predicates {
		for _, word := range p.Words {
			a.addPart(c, Verb, word)
		}
	}
	a.addPart(c, Subject, a.Subject(c.Source))
	for _, p := range predicates {
		a.addPart(c, Subject, p.associate)
		for _, member := range p.Members {
			a.addPart(c, member.Role, member.Node)
		}
	}
	for _, n := range a.SharedAdverbials(c.Source) {
		a.addPart(c, Adverbial, n)
	}
	for _, n := range c.Source.Node.All() {
		if a.Record.Role(n) == grammar.Postposed && a.holderOf(n) == c.Source {
			a.addPart(c, a.roleOfPostposed(c, n), n)
		}
	}
	slices.SortFunc(c.Parts, func(p, q Part) int { return p.Start - q.Start })
	c.Parts = a.joined(c.Parts)
}

// holderOf returns the clause that a phrase stands in, passing over a small clause, which is none at school.
func (a *Analysis) holderOf(n *tree.Node) *grammar.Clause {
	c := a.Record.Clause(n.Parent)
	if c != nil && c.Parent != nil && len(c.Verbs()) == 0 && c.Parent.PredicateAt(n).Completion == c.Node {
		return c.Parent
	}
	return c
}

// SilentParts returns the gaps that stand for a clause's subject, objects or complement, where no words of the clause do.
func (a *Analysis) SilentParts(c *Clause) []Part {
	members := []Member{{Subject, c.Source.Subject}}
	for _, p := range a.Predicates(c.Source) {
		members = append(members, p.Members...)
	}
	var parts []Part
	for _, m := range members {
		filler := a.Record.Filler(m.Node)
		taken := func(p Part) bool { return p.Node == filler || p.Node == m.Node }
		if m.Node.Silent() && m.Role != Adverbial && !slices.ContainsFunc(c.Parts, taken) && !slices.ContainsFunc(parts, taken) {
			parts = append(parts, Part{m.Role, m.Node.Span, m.Node})
		}
	}
	return parts
}

// SharedAdverbials returns the adverbials that stand outside a clause's subject and predicate:
// before its wh-phrase, or before or after all the clauses that it is joined to.
func (a *Analysis) SharedAdverbials(c *grammar.Clause) []*tree.Node {
	var found []*tree.Node
	for layer, whole := c.Body, c.Whole(); layer != whole.Node; {
		// The adverb of "only when" goes with its conjunction.
		if layer = layer.Parent; whole.Independent || !layer.Is(tree.SBAR) {
			found = append(found, a.Record.WithRole(layer, grammar.Adverbial)...)
		}
	}
	return found
}

// addPart marks a wh-phrase in place of its gap, as schools do. It leaves out what is silent, or lies elsewhere, or is taken.
func (a *Analysis) addPart(c *Clause, role Role, n *tree.Node) {
	if n = a.Record.Filler(n); role != Verb && !n.Overt() {
		return
	}
	if words := n.Words(); len(words) == 1 && words[0].Is(tree.WRB) && a.subordinates(words[0]) {
		// The "when" of "we left when it rained" is a conjunction at school.
		return
	}
	span := n.Span
	if role != Verb {
		span = a.Trim(span)
	}
	for _, lead := range slices.Backward(a.Lead(Member{role, n})) {
		if !c.isFree(lead.Span) {
			break
		}
		span.Start = lead.Span.Start
	}
	if c.isFree(span) {
		c.Parts = append(c.Parts, Part{role, span, n})
	}
}

// isFree accepts words of the clause that are in none of its parts so far.
func (c *Clause) isFree(span syntax.Span) bool {
	return span.Start < span.End && c.Contains(span) && !slices.ContainsFunc(c.Parts, func(p Part) bool { return p.Start < span.End && span.Start < p.End })
}

// roleOfPostposed gives a phrase that is put off the role of the part that it belongs to:
// "that the lake froze" goes with "so cold", and "to swim" in "It is fun to swim" with "It".
func (a *Analysis) roleOfPostposed(c *Clause, n *tree.Node) Role {
	for _, p := range c.Parts {
		if p.Role != Verb && p.End == n.Span.Start && opensWithDegree(p) && !n.Trace.IsGap(tree.Extraposed) {
			return p.Role
		}
	}
	if n.Trace.IsGap(tree.Extraposed) && n.IsClause() && a.Record.Clause(n).Kind == syntax.Adverbial {
		// "It would be nice if you came."
		return Adverbial
	}
	for _, p := range c.Parts {
		if p.Node.Dominates(n.Trace) {
			return p.Role
		}
	}
	if n.IsClause() && a.Record.Clause(n).IsRelative() || n.Trace == nil {
		return Subject
	}
	return Adverbial
}

// joined makes one part of a verb's adjacent words, and of a phrase and what follows on from it.
func (a *Analysis) joined(parts []Part) []Part {
	kept := parts[:0]
	for _, p := range parts {
		last := len(kept) - 1
		if last >= 0 && kept[last].Role == p.Role && kept[last].End == p.Start && (p.Role == Verb || a.followsOn(kept[last], p)) {
			kept[last].End = p.End
		} else {
			kept = append(kept, p)
		}
	}
	return kept
}

// followsOn accepts "so cold" and "that it froze", but not the "at home" and "than go out" of "would rather stay at home than go out".
func (a *Analysis) followsOn(first, second Part) bool {
	trace := second.Node.Trace
	return a.Record.Role(second.Node) == grammar.Postposed && !trace.IsGap(tree.Extraposed) && (trace == nil || first.Node.Dominates(trace) || opensWithDegree(first))
}

func opensWithDegree(p Part) bool { return p.Node.FirstWord() == "so" || p.Node.FirstWord() == "such" }

// Subject returns what schools call a clause's subject. In "There is a leak" it is "a leak". It may be silent or nil.
func (a *Analysis) Subject(c *grammar.Clause) *tree.Node {
	for _, p := range a.Predicates(c) {
		if p.associate != nil {
			return p.associate
		}
	}
	return c.Subject
}

// Heads returns the words at the heart of a phrase, one for each conjunct: the simple subject of a complete one.
func (a *Analysis) Heads(n *tree.Node) []*tree.Node {
	for !n.IsLeaf() {
		if conjuncts := a.Record.Conjuncts(n); len(conjuncts) > 0 {
			var heads []*tree.Node
			for _, conjunct := range conjuncts {
				heads = append(heads, a.Heads(conjunct)...)
			}
			return heads
		}
		n = n.Head()
	}
	return []*tree.Node{n}
}
