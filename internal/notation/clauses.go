package notation

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// A bracket is a clause or part that has still to be filled with the source's leaves from first to end.
type bracket struct {
	item       *Item
	first, end int
}

// Clauses returns a sentence's words and gaps in nested clauses and, in the School notation, parts.
// The view has no links: an antecedent's index stands on its clause, or on one of its words.
func Clauses(s syntax.Sentence, options Options) View {
	m := newNamer(s, options)
	var brackets []bracket
	if m.Notation == School && s.Tree != nil {
		brackets = m.schoolBrackets()
	} else {
		brackets = m.clauseBrackets(s.Clauses)
	}
	items, _ := m.fill(0, len(m.leaves), brackets)
	m.indexAntecedents()
	return View{Mark: printable(s.Mark), Items: items}
}

// clauseBrackets follows the sentence's own clauses, which need not be those of its tree.
func (m *namer) clauseBrackets(clauses []syntax.Clause) []bracket {
	outermost := map[syntax.Span]*node{}
	for _, n := range slices.Backward(m.nodes) {
		if n.IsClause() {
			outermost[n.span] = n
		}
	}
	kinds := map[syntax.Span]syntax.ClauseKind{}
	var brackets []bracket
	for _, clause := range clauses {
		if clause.Start < 0 || clause.Start >= clause.End || clause.End > len(m.words) {
			continue
		}
		kinds[clause.Span] = clause.Kind
		item := &Item{Kind: Clause, Node: -1, Span: clause.Span, Gap: -1, Unsure: clause.Unsure,
			Text: clauseName(clause.Kind), Gloss: clauseGloss(clause.Kind), Class: lookUpKind(clause.Kind).class}
		n := outermost[clause.Span]
		if n == nil {
			brackets = append(brackets, bracket{item, m.words[clause.Start].first, m.words[clause.End-1].end})
			continue
		}
		entry, _ := lookUp(categories, n.Label)
		if item.Text = entry.Label; m.Notation == Textbook {
			item.Text = entry.Textbook
		}
		// The S after "because" is the same clause over again, and is not named twice.
		body := n.parent.is("SBAR", "SBARQ") && kinds[n.parent.span] == clause.Kind
		if clause.Kind != "" && !body {
			item.Text += " " + printable(string(clause.Kind))
		}
		item.Node, m.shown[n] = n.number, item
		brackets = append(brackets, bracket{item, n.first, n.end})
	}
	return brackets
}

func (m *namer) schoolBrackets() []bracket {
	var brackets []bracket
	for _, n := range m.nodes {
		last := len(brackets) - 1
		switch {
		case n.role == grammar.Verb && last >= 0 && brackets[last].item.Class == string(grammar.Verb) &&
			brackets[last].end == n.first && m.nodes[brackets[last].item.Node].parent.dominates(n):
			brackets[last].end, brackets[last].item.Span.End = n.end, n.span.End
		case n.role != "":
			item := m.item(Part, n, roleName(n.role), roleGloss(n.role))
			item.Class, item.Gap = string(n.role), -1
			brackets = append(brackets, bracket{item, n.first, n.end})
		}
		if n.clause != nil {
			item := m.item(Clause, n, clauseName(n.clause.Kind), clauseGloss(n.clause.Kind))
			item.Class, item.Unsure, m.shown[n] = lookUpKind(n.clause.Kind).class, n.clause.Unsure, item
			brackets = append(brackets, bracket{item, n.first, n.end})
		}
	}
	return brackets
}

// fill returns the items for the leaves from first to end, and the brackets that open later.
// Brackets are in the order in which they open.
func (m *namer) fill(first, end int, brackets []bracket) (items []*Item, rest []bracket) {
	for first < end {
		if len(brackets) == 0 || brackets[0].first > first {
			if leaf := m.leaf(m.leaves[first]); leaf != nil {
				items = append(items, leaf)
			}
			first++
			continue
		}
		b := brackets[0]
		b.end = max(first, min(b.end, end))
		b.item.Children, brackets = m.fill(first, b.end, brackets[1:])
		if len(b.item.Children) > 0 {
			items = append(items, b.item)
		}
		first = b.end
	}
	return items, brackets
}

func (m *namer) indexAntecedents() {
	done := map[*node]bool{}
	for _, gap := range m.gaps {
		n := gap.antecedent
		if m.shown[gap] == nil || n == nil || n.IsLeaf() || done[n] {
			continue
		}
		done[n] = true
		if bearer := m.bearer(n); bearer != nil {
			if bearer.Index != "" {
				bearer.Index += ","
			}
			bearer.Index += m.indices[gap]
		}
	}
}

// bearer returns the item that carries an antecedent's index: its own bracket, or else its last word.
// Where that word lies in a clause within the antecedent, the head takes the index instead.
func (m *namer) bearer(antecedent *node) *Item {
	if item := m.shown[antecedent]; item != nil {
		return item
	}
	last := m.leaves[antecedent.end-1]
	plain := m.shown[last] != nil && !isPunctuation(last) && (antecedent.silent() || !last.IsEmpty())
	for n := last; n != antecedent; n = n.parent {
		plain = plain && !n.IsClause()
	}
	if plain {
		return m.shown[last]
	}
	return m.shown[m.of[grammar.HeadWord(antecedent.Node)]]
}
