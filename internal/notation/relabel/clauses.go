package relabel

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Bracket is a clause or a part that has still to be filled with its words and gaps.
type Bracket struct {
	Item *figure.Item
	// Leaves counts words and empty leaves, as a node's LeafSpan does.
	Leaves syntax.Span
}

// ClauseBracket returns the bracket of a clause of the record, with its kind's name.
func ClauseBracket(c *grammar.Clause) Bracket {
	kind := glossary.KindOfClause(c)
	item := Item(figure.Clause, c.Node, Name{Text: kind.Name, Gloss: kind.Gloss()})
	item.Class, item.Unsure = kind.Class, c.Unsure
	return Bracket{item, c.Node.LeafSpan}
}

// SpanBrackets returns a bracket for each of a sentence's own clauses, which need not be those of its tree,
// and for each reduced relative. label picks what the category of a clause's node is called.
func SpanBrackets(r *grammar.Record, clauses []syntax.Clause, label func(glossary.Entry) string) []Bracket {
	outermost := map[syntax.Span]*tree.Node{}
	for _, n := range slices.Backward(r.Nodes) {
		if n.IsClause() {
			outermost[n.Span] = n
		}
	}
	kinds := map[syntax.Span]syntax.ClauseKind{}
	var brackets []Bracket
	for _, clause := range clauses {
		if clause.Start < 0 || clause.Start >= clause.End || clause.End > len(r.Words) {
			continue
		}
		kinds[clause.Span] = clause.Kind
		kind, n := glossary.KindOf(clause.Kind), outermost[clause.Span]
		item := &figure.Item{Kind: figure.Clause, Node: -1, Span: clause.Span, Gap: -1, Unsure: clause.Unsure,
			Text: kind.Name, Gloss: kind.Gloss(), Class: kind.Class}
		if n == nil {
			brackets = append(brackets, Bracket{item, syntax.Span{Start: r.Words[clause.Start].LeafSpan.Start, End: r.Words[clause.End-1].LeafSpan.End}})
			continue
		}
		item.Node, item.Text = n.Number, label(glossary.Category(n.Label))
		if c := r.Clause(n); c.Kind == clause.Kind {
			item.Gloss = glossary.KindOfClause(c).Gloss()
		}
		// The S after "because" is the same clause over again, and is not named twice.
		if again := n.Parent.Is(tree.SBAR, tree.SBARQ) && kinds[n.Parent.Span] == clause.Kind; clause.Kind != "" && !again {
			item.Text += " " + figure.Printable(string(clause.Kind))
		}
		brackets = append(brackets, Bracket{item, n.LeafSpan})
	}
	for _, c := range r.Clauses {
		if c.Reduced && !slices.ContainsFunc(clauses, func(other syntax.Clause) bool { return other.Crosses(c.Node.Span) }) {
			b := ClauseBracket(c)
			b.Item.Text = label(glossary.Category(c.Node.Label)) + " " + glossary.ReducedRelative
			brackets = append(brackets, b)
		}
	}
	slices.SortStableFunc(brackets, func(a, b Bracket) int { return cmp.Or(a.Leaves.Start-b.Leaves.Start, b.Leaves.End-a.Leaves.End) })
	return brackets
}

// Clauses returns the words and gaps in nested brackets, which are given in the order in which they open.
// The view has no links: an antecedent's index stands on its clause, or on one of its words.
func (s *Sheet) Clauses(brackets []Bracket) figure.View {
	for _, b := range brackets {
		if n := s.record.At(b.Item.Node); n != nil && b.Item.Kind == figure.Clause {
			s.shown[n] = b.Item
		}
	}
	items, _ := s.fill(0, len(s.record.Leaves), brackets)
	s.indexAntecedents()
	return figure.View{Items: s.pairMarks(items)}
}

// fill returns the items for the leaves from first to end, and the brackets that open later.
func (s *Sheet) fill(first, end int, brackets []Bracket) (items []*figure.Item, rest []Bracket) {
	for first < end {
		if len(brackets) == 0 || brackets[0].Leaves.Start > first {
			if leaf := s.leaf(s.record.Leaves[first]); leaf != nil {
				items = append(items, leaf)
			}
			first++
			continue
		}
		item, stop := brackets[0].Item, max(first, min(brackets[0].Leaves.End, end))
		item.Children, brackets = s.fill(first, stop, brackets[1:])
		if len(item.Children) > 0 {
			items = append(items, item)
		}
		first = stop
	}
	return items, brackets
}

func (s *Sheet) indexAntecedents() {
	done := map[*tree.Node]bool{}
	for _, g := range s.record.Gaps {
		n := s.style.Antecedent(g)
		if s.shown[g.Leaf] == nil || n == nil || n.IsLeaf() || done[n] {
			continue
		}
		done[n] = true
		if bearer := s.bearer(n); bearer != nil {
			if bearer.Index != "" {
				bearer.Index += ","
			}
			bearer.Index += s.indices[g.Leaf]
		}
	}
}

// bearer returns the item that carries an antecedent's index: its own bracket, or else its last word.
// Where that word lies in a clause within the antecedent, the head takes the index instead.
func (s *Sheet) bearer(antecedent *tree.Node) *figure.Item {
	if item := s.shown[antecedent]; item != nil {
		return item
	}
	last := s.record.Leaves[antecedent.LeafSpan.End-1]
	plain := s.shown[last] != nil && !isMark(last) && (antecedent.Silent() || !last.IsEmpty())
	for n := last; n != antecedent; n = n.Parent {
		plain = plain && !n.IsClause() && s.record.Clause(n) == s.record.Clause(antecedent)
	}
	if plain {
		return s.shown[last]
	}
	return s.shown[antecedent.HeadWord()]
}
