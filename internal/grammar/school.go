package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Verb is the role of a main verb, an auxiliary or an infinitive's "to" in a [Part].
const Verb syntax.Role = "verb"

// A SchoolClause is a clause as school grammar counts them: one for each predicate.
type SchoolClause struct {
	syntax.Clause
	// Node is the outermost phrase of the clause.
	Node *syntax.Node
	// Imperative marks a command whose subject, "you", is left unsaid.
	Imperative bool
	// Parts run from left to right and do not overlap.
	Parts []Part
}

// A Part is the subject, a verb, an object or a predicate of a clause. It may be silent.
type Part struct {
	syntax.Span
	Node *syntax.Node
	Role syntax.Role
}

// SchoolClauses returns the clauses of a tree, outer before inner. A subordinating word or wh-phrase and
// what follows it are one clause, a reduced relative is one, and a compound sentence is only its conjuncts.
func SchoolClauses(tree *syntax.Node) []SchoolClause {
	var found []SchoolClause
	for _, n := range survey(tree) {
		var kind syntax.ClauseKind
		switch {
		case n.silent():
			continue
		case n.IsClause() && !n.isBody():
			kind = n.kind()
		case n.isReducedRelative():
			kind = n.relativeKind()
		default:
			continue
		}
		body, unsure := n, n.Unsure
		for body.members == 1 {
			body = body.child(func(c *node) bool { return c.member })
			unsure = unsure || body.Unsure
		}
		compound := body.members > 1 && !n.is("SBAR") && n.wh() == nil && (kind == syntax.Main || kind == syntax.Coordinate || n.isIndependent())
		if compound || len(found) > 0 && found[len(found)-1].Span == n.span {
			continue
		}
		found = append(found, SchoolClause{
			Clause:     syntax.Clause{Span: n.span, Kind: kind, Unsure: unsure},
			Node:       n.Node,
			Imperative: body.isImperative(),
			Parts:      parts(n, body),
		})
	}
	return found
}

// parts marks a wh-word in place of its gap, as schools do, and leaves out the silent object of a passive.
func parts(clause, body *node) []Part {
	var fronted, inPlace []Part
	var visit func(phrase *node)
	visit = func(phrase *node) {
		for _, n := range phrase.children {
			role := n.role()
			switch {
			case n.isVerb() || n.is("TO") && phrase.is("VP"):
				role = Verb
			case n.is("VP"):
				visit(n)
				continue
			case role == "" || role == syntax.Modifier || role == syntax.Object && n.isGap("*"):
				continue
			}
			filler := n.filler()
			if filler == nil || !clause.dominates(filler) || filler.span.End > body.span.Start {
				inPlace = append(inPlace, Part{n.span, n.Node, role})
			} else if len(fronted) == 0 {
				fronted = append(fronted, Part{filler.span, filler.Node, role})
			}
		}
	}
	visit(body)
	return slices.Concat(fronted, inPlace)
}

// filler returns the overt wh-phrase that n is the gap of, or nil.
func (n *node) filler() *node {
	if gap := n.gap(); gap.isGap("*T*") && gap.antecedent.isWh() && !gap.antecedent.silent() {
		return gap.antecedent
	}
	return nil
}
