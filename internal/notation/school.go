package notation

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// blank stands for a gap in the School notation.
const blank = "__"

func (s *source) markSchoolParts() {
	for _, clause := range grammar.SchoolClauses(s.nodes[0].Node) {
		s.of[clause.Node].clause = &clause
		for _, part := range clause.Parts {
			n := s.of[part.Node]
			n.role = part.Role
			if clause.Imperative && part.Role == syntax.Subject && n.silent() {
				s.leaves[n.first].addressee = true
			}
		}
	}
}

// bypassOperators links the gap in "a book to read __" to "a book", since the School notation
// shows no silent word that could not be spoken.
func (m *namer) bypassOperators() {
	for i, empty := range grammar.Empties(m.nodes[0].Node) {
		gap := m.gaps[i]
		if gap.antecedent == nil || !gap.antecedent.silent() || !m.hides(m.leaves[gap.antecedent.first]) {
			continue
		}
		gap.antecedent = nil
		if meaning := empty.StandsFor; meaning != nil && m.covering(meaning.Span).span == meaning.Span {
			gap.antecedent = m.covering(meaning.Span)
		}
	}
}

// mayBeThat reports whether "that" could be spoken in place of a silent word.
func (n *node) mayBeThat() bool {
	clause := n.parent
	if n.isOperator() {
		clause = clause.parent
	}
	return clause != nil && !clause.silent() && AllowsThat(clause.Node)
}

func schoolGap(n *node, treebankGloss string) (text, gloss string) {
	switch {
	case n.addressee:
		return "(you)", "the understood subject of a command"
	case n.Word == "0":
		return "(that)", "a word that may be left out"
	case n.Word == "*T*", n.Word == "*" && !n.isControlled():
		return blank, "place where words that stand elsewhere are understood"
	}
	return blank, treebankGloss
}

// merges reports whether the School notation sets a phrase's children in its place: it has one
// bracket for "because it was raining", and one verb phrase for "has been raining".
func (m *namer) merges(n *node) bool {
	if m.Notation != School || n.parent == nil || n.clause != nil || n.role != "" || n.silent() != n.parent.silent() || m.indices[n] != "" {
		return false
	}
	if n.is("VP") && n.parent.is("VP") {
		return !slices.ContainsFunc(n.parent.children, func(sister *node) bool { return sister != n && sister.is("VP", "CC", "CONJP") })
	}
	return n.IsClause() && n.parent.IsClause()
}

func roleName(role syntax.Role) string {
	if role == syntax.Predicate {
		// At school the predicate is the whole verb phrase.
		return "complement"
	}
	return string(role)
}

func roleGloss(role syntax.Role) string {
	switch role {
	case syntax.Subject:
		return "subject: who or what the clause is about"
	case syntax.Object:
		return "object: who or what the verb acts on or takes"
	case syntax.Predicate:
		return "complement: what the subject is, seems or becomes"
	}
	return "verb, with its auxiliaries"
}
