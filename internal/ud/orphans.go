package ud

import (
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// promotedSubject returns "Lee" for a phrase that would have held the verb of "and Lee coffee", and else nil.
// Where only a copula is left out, as in "and Mary short", the predicate stays the head.
func (c *converter) promotedSubject(phrase *tree.Node) *tree.Node {
	clause := c.Clause(phrase)
	if clause == nil || !clause.IsGapped() || len(clause.Verbs()) > 0 || phrase != clause.Body && phrase != clause.Phrase ||
		clause.SubjectPredicate != nil && c.Lemma(clause.Model.Verb) == "be" {
		return nil
	}
	return clause.Subject
}

// orphanEdge hangs what depended on a gapped verb from the phrase that stands in for it: the subject, or else the first
// phrase, as in "gave Tom a book and Sue a pen". Its head is nil for any other phrase.
func (c *converter) orphanEdge(site *tree.Node) edge {
	phrase := site.Parent
	head := c.word(c.promotedSubject(phrase))
	if head == nil && phrase.Is(tree.VP) && c.Role(phrase) == grammar.Conjunct && phrase.Find((*tree.Node).IsVerb) == nil && phrase.Child(tree.VP, tree.TO) == nil {
		head = c.word(phrase)
	}
	switch role := c.Role(site); {
	case role == grammar.Punctuation, role == grammar.Coordinator, role == grammar.Conjunct, role == grammar.Marker, role == grammar.Negation, role == grammar.OtherCase:
		return edge{}
	case c.Clause(site) != nil && c.Clause(site).IsStripped():
		return edge{head, advmod}
	}
	return edge{head, orphan}
}
