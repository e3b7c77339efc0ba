package construction

import (
	"slices"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// The definitions follow Lu (2010), "Automatic analysis of syntactic complexity in second language writing".
var (
	tUnit            = unit("t_unit", "T-units", "[When it rained, we left].", tUnits)
	finiteClause     = unit("clause", "finite clauses", "[We wanted to leave].", clauses(isFinite))
	dependentClause  = unit("dependent_clause", "dependent clauses", "We left [because it rained].", clauses(isDependent))
	complexTUnit     = unit("complex_t_unit", "complex T-units", "[We left because it rained], and Ann stayed.", complexTUnits)
	coordinatePhrase = unit("coordinate_phrase", "coordinate phrases", "We keep [cats and dogs].", coordinatePhrases)
	complexNominal   = unit("complex_nominal", "complex nominals", "We saw [an old house].", complexNominals)
	verbPhrase       = unit("verb_phrase", "verb phrases", "We [have left].", verbPhrases)
)

func unit(name, title, example string, find func(*grammar.Record) []Match) *Construction {
	return &Construction{name, name + "s", title, example, find}
}

func isFinite(_ *grammar.Record, c *grammar.Clause) bool { return c.Finite && len(c.Verbs()) > 0 }

func isDependent(r *grammar.Record, c *grammar.Clause) bool { return isFinite(r, c) && !c.Independent }

// startsTUnit accepts a main clause, but not the aside in "it is, I think, late" or the tag in "it is late, isn't it?".
func startsTUnit(r *grammar.Record, c *grammar.Clause) bool {
	return isFinite(r, c) && c.Independent && c.Whole().Parent == nil && !c.Tag
}

// tUnits also takes a fragment that the writer ended as a sentence, or that holds a finite clause. A heading is none.
func tUnits(r *grammar.Record) []Match {
	if matches := clauses(startsTUnit)(r); len(matches) > 0 || r.Root.Silent() {
		return matches
	}
	if slices.ContainsFunc(r.Words, tree.Labelled(tree.Stop)) && slices.ContainsFunc(r.Words, isWord) || len(finiteClause.matches(r)) > 0 {
		return []Match{phraseMatch(r.Root)}
	}
	return nil
}

func complexTUnits(r *grammar.Record) []Match {
	units := tUnits(r)
	complex := make([]bool, len(units))
	for _, dependent := range dependentClause.matches(r) {
		// A clause that conjoined T-units share, or that stands outside them all, goes with the next, or else the last.
		i := slices.IndexFunc(units, func(unit Match) bool { return dependent.Start < unit.End })
		if i < 0 {
			i = len(units) - 1
		}
		complex[i] = true
	}
	var matches []Match
	for i, unit := range units {
		if complex[i] {
			matches = append(matches, unit)
		}
	}
	return matches
}

// verbPhrases gives one for each clause with a verb, finite or not, however many verbs are conjoined in it.
func verbPhrases(r *grammar.Record) (matches []Match) {
	for _, c := range r.Clauses {
		if verbs := c.Verbs(); len(verbs) > 0 && !c.Reduced {
			m := clauseMatch(r, c)
			m.Start = verbs[0].Span.Start
			m.End = max(m.End, m.Start+1)
			matches = append(matches, m)
		}
	}
	return matches
}

// coordinatePhrases are anchored at their conjunction, since their head depends on how flat the tree is.
func coordinatePhrases(r *grammar.Record) (matches []Match) {
	for _, n := range r.Nodes {
		if conjunction := tree.Last(n.Children, tree.Labelled(tree.CC)); conjunction.Overt() && n.Is(tree.ADJP, tree.ADVP, tree.NP, tree.NML, tree.VP) {
			m := phraseMatch(n)
			if m.Anchor = conjunction.Span.Start; n.Is(tree.VP) {
				m.Verb = r.Lemma(n.HeadWord())
			}
			matches = append(matches, m)
		}
	}
	return matches
}

func complexNominals(r *grammar.Record) (matches []Match) {
	for _, n := range r.Nodes {
		switch c := r.Clause(n); {
		case n.Silent() || !isComplexNominal(r, n):
		case n.IsClause():
			matches = append(matches, clauseMatch(r, c))
		default:
			matches = append(matches, phraseMatch(n))
		}
	}
	return matches
}

// isComplexNominal accepts a whole noun phrase with an adjective, a possessive 's, a prepositional phrase, a clause,
// a participle or an appositive in it; a clause that is a subject; and one with a complementiser or wh-word after a verb.
func isComplexNominal(r *grammar.Record, n *tree.Node) bool {
	if n.Is(tree.NP) {
		return !n.Parent.Is(tree.NP) && slices.ContainsFunc(n.All(), func(m *tree.Node) bool {
			return m.Overt() && (m.Is(tree.JJ, tree.POS, tree.PP, tree.S, tree.VBG) || m != n && r.Role(m) == grammar.Apposition)
		})
	}
	role := r.Role(n)
	return n.IsClause() && (role == grammar.Subject || n.Is(tree.SBAR) && n.Parent.Is(tree.VP) && (role.IsComplement() || r.IsExtraposed(r.Clause(n))))
}
