package school

import (
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/relabel"
	"github.com/lacuna/lacuna/internal/tree"
)

// A part is one of the things that are marked in a clause.
type part struct{ name, class, gloss string }

var (
	subject = part{"subject", "subject", "subject: who or what the clause is about"}
	verb    = part{"verb", "verb", "verb, with its auxiliaries"}
	object  = part{"object", "object", "object: who or what the verb acts on or takes"}
	// At school the predicate is the whole verb phrase.
	complement = part{"complement", "predicate", "complement: what the subject is, seems or becomes"}
)

var partOfRole = map[grammar.Role]part{
	grammar.Subject: subject, grammar.DirectObject: object, grammar.IndirectObject: object, grammar.Complement: object,
	grammar.SubjectPredicate: complement, grammar.ObjectPredicate: complement, grammar.Associate: complement,
}

// newStyle counts a compound sentence as only its conjuncts.
func newStyle(r *grammar.Record) style {
	s := style{r, map[*tree.Node]*grammar.Clause{}, map[*tree.Node]part{}}
	var last *grammar.Clause
	for _, c := range r.Clauses {
		compound := len(c.Conjuncts) > 0 && c.Independent && c.Wh == nil
		if compound || last != nil && last.Node.Span == c.Node.Span {
			continue
		}
		s.clauses[c.Node], last = c, c
		s.markParts(c, c.Body)
	}
	return s
}

// markParts marks a wh-word in place of its gap, as schools do, and leaves out the silent object of a passive.
func (s style) markParts(c *grammar.Clause, phrase *tree.Node) {
	for _, n := range phrase.Children {
		role := s.record.Role(n)
		found, marked := partOfRole[role]
		switch filler := s.record.Filler(n); {
		case n.IsVerb() || n.Is(tree.TO) && role == grammar.Head:
			s.parts[n] = verb
		case n.Is(tree.VP):
			s.markParts(c, n)
		case !marked || found == object && n.IsGap(tree.NPTrace):
		case filler != c.Wh:
			s.parts[n] = found
		case s.parts[filler] == part{}:
			s.parts[filler] = found
		}
	}
}

// brackets returns the clauses and their parts, with adjacent verbs as one.
func (s style) brackets() []relabel.Bracket {
	var brackets []relabel.Bracket
	for _, n := range s.record.Nodes {
		p, last := s.parts[n], len(brackets)-1
		switch {
		case p == verb && last >= 0 && brackets[last].Item.Class == verb.class &&
			brackets[last].Leaves.End == n.LeafSpan.Start && s.record.At(brackets[last].Item.Node).Parent.Dominates(n):
			brackets[last].Leaves.End, brackets[last].Item.Span.End = n.LeafSpan.End, n.Span.End
		case p != part{}:
			item := relabel.Item(figure.Part, n, relabel.Name{Text: p.name, Gloss: p.gloss})
			item.Class = p.class
			brackets = append(brackets, relabel.Bracket{Item: item, Leaves: n.LeafSpan})
		}
		if c := s.clauses[n]; c != nil {
			brackets = append(brackets, relabel.ClauseBracket(c))
		}
	}
	return brackets
}
