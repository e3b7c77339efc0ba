package school

import (
	"slices"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Distant part stands at the front of one clause, and has its role for the Verb of another or of an infinitive:
// "What" in "What do you want to eat?" and "Who" in "Who did you say called?".
type Distant struct {
	Part
	Verb *tree.Node
}

// DistantParts returns them from left to right. None is a part of a clause.
func (a *Analysis) DistantParts() []Distant {
	var found []Distant
	for _, n := range a.Record.Nodes {
		gap := a.Record.Gap(n.Trace)
		if !n.Overt() || a.Record.Role(n) != grammar.Filler || gap == nil || a.RoleOf(n.Span) != "" {
			continue
		}
		if role, verb := a.roleOfGap(gap.Holder); verb.IsVerb() {
			found = append(found, Distant{Part{role, a.Trim(n.Span), n}, verb})
		}
	}
	return found
}

// roleOfGap returns what a gap is in its own clause, finite or not, and that clause's main verb.
func (a *Analysis) roleOfGap(gap *tree.Node) (Role, *tree.Node) {
	c := a.Record.Clause(gap.Parent)
	if c == nil {
		return "", nil
	}
	for _, p := range a.Predicates(c) {
		if gap == c.Subject {
			return Subject, p.Head
		}
		if at := slices.IndexFunc(p.Members, func(m Member) bool { return m.Node == gap }); at >= 0 {
			return p.Members[at].Role, p.Head
		}
	}
	return "", nil
}
