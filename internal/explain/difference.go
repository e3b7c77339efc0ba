package explain

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/tree"
)

// Difference says in plain words what holds in one reading of a sentence and not in another.
func Difference(reading, other syntax.Sentence) string {
	const most = 2
	theirs := claims(other)
	own := slices.DeleteFunc(claims(reading), func(c claim) bool {
		return slices.ContainsFunc(theirs, func(d claim) bool { return d.key == c.key || d.text == c.text })
	})
	if len(own) == 0 {
		return "The words are grouped differently."
	}
	var texts []string
	for _, c := range own[:min(most, len(own))] {
		texts = append(texts, c.text)
	}
	return strings.Join(texts, "; ") + "."
}

// A claim is one thing that a reading says. Its key names only head words, so that it
// is the same claim when a phrase has merely grown.
type claim struct {
	key  claimKey
	text string
}

type claimKey struct {
	relation string
	from, to int
}

type claimer struct {
	*grammar.Record
	gap
	claims []claim
}

// claims lists the most telling first: word classes, then subjects and objects, conjuncts and modifiers.
func claims(s syntax.Sentence) []claim {
	r := grammar.Describe(&s)
	c := claimer{Record: r, gap: gap{record: r, sentence: s}}
	for _, word := range r.Words {
		if class := plainClass(word); class != "" {
			c.claims = append(c.claims, claim{claimKey{class, word.Span.Start, 0}, c.quote(word) + " is " + class})
		}
	}
	for _, clause := range r.Clauses {
		for _, p := range clause.Predicates {
			c.part(p.IndirectObject, "indirect object", p.Verb)
			c.part(p.DirectObject, "object", p.Verb)
			c.part(clause.Subject, "subject", p.Verb)
		}
	}
	for _, n := range r.Nodes {
		c.modifier(n)
	}
	for _, n := range r.Nodes {
		if conjuncts := r.Conjuncts(n); len(conjuncts) == 2 {
			first, second := conjuncts[0], conjuncts[1]
			c.claims = append(c.claims, claim{claimKey{"conjunct", first.Span.Start, second.Span.End}, c.quote(first) + " is joined to " + c.quote(second)})
		}
	}
	return c.claims
}

func plainClass(word *tree.Node) string {
	switch name := glossary.Tag(word.Label).Name; {
	case word.IsNoun():
		return "a noun"
	case word.Is(tree.PRPS):
		return "a possessive"
	case word.IsVerb() && word.Parent.Is(tree.NP), word.Is(tree.JJ):
		return "an adjective"
	case word.IsVerb(), word.Is(tree.IN, tree.RP, tree.PRP):
		return "a " + name
	}
	return ""
}

func (c *claimer) part(n *tree.Node, name string, verb *tree.Node) {
	if n == nil || !verb.Overt() {
		return
	}
	nodes := []*tree.Node{n}
	if g := c.Record.Gap(n); g != nil {
		nodes = g.StandsFor
	}
	if len(nodes) > 0 {
		key := claimKey{name, nodes[len(nodes)-1].HeadWord().Span.Start, verb.Span.Start}
		c.claims = append(c.claims, claim{key, c.quote(nodes...) + " is the " + name + " of " + c.quote(verb)})
	}
}

func (c *claimer) modifier(n *tree.Node) {
	role, head := c.Record.Role(n), n.Parent.Head()
	if !c.Filler(n).Overt() || !head.Overt() || n == head || role != grammar.Modifier && role != grammar.Adverbial && role != grammar.Oblique {
		return
	}
	relation, target := " describes ", []*tree.Node{head.HeadWord()}
	if conjuncts := append(c.Conjuncts(n.Parent), c.Conjuncts(head)...); len(conjuncts) > 1 && n.Parent.Is(tree.NP, tree.NML) {
		relation, target = " describes both ", conjuncts
	} else if clause := c.Clause(n.Parent); clause != nil && !n.Parent.Is(tree.NP, tree.NML, tree.WHNP) {
		if relation = " goes with "; n.Parent.IsClause() && clause.Verb.Overt() {
			target[0] = clause.Verb
		}
	}
	if role == grammar.Oblique && head.IsVerb() {
		relation = " completes "
	}
	key := claimKey{relation, c.Filler(n).Span.Start, target[0].Span.Start}
	c.claims = append(c.claims, claim{key, c.quote(c.Filler(n)) + relation + c.quote(target...)})
}
