package explain

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// A context answers questions about the surroundings of a sentence's nodes.
type context struct {
	sentence syntax.Sentence
	parent   map[*syntax.Node]*syntax.Node
	span     map[*syntax.Node]syntax.Span
	empty    map[*syntax.Node]syntax.Empty
	// indexed holds the first phrase with each index.
	indexed map[int]*syntax.Node
	// addressees holds the silent subjects of imperatives.
	addressees map[*syntax.Node]bool
}

func survey(s syntax.Sentence) *context {
	c := &context{
		sentence:   s,
		parent:     map[*syntax.Node]*syntax.Node{},
		span:       map[*syntax.Node]syntax.Span{},
		empty:      map[*syntax.Node]syntax.Empty{},
		indexed:    map[int]*syntax.Node{},
		addressees: map[*syntax.Node]bool{},
	}
	for n, span := range s.Tree.Spans() {
		c.span[n] = span
	}
	for n := range s.Tree.All() {
		for _, child := range n.Children {
			c.parent[child] = n
		}
		if n.IsEmpty() {
			c.empty[n] = s.Empties[len(c.empty)]
		} else if n.Index != 0 && c.indexed[n.Index] == nil {
			c.indexed[n.Index] = n
		}
	}
	for _, clause := range grammar.SchoolClauses(s.Tree) {
		for _, part := range clause.Parts {
			if clause.Imperative && part.Role == syntax.Subject {
				c.addressees[part.Node] = true
			}
		}
	}
	return c
}

func is(n *syntax.Node, labels ...string) bool { return n != nil && slices.Contains(labels, n.Label) }

func isOneOf(leaf *syntax.Node, words ...string) bool {
	return slices.Contains(words, strings.ToLower(strings.ReplaceAll(leaf.Word, "’", "'")))
}

func has(n *syntax.Node, function string) bool { return n != nil && n.Has(function) }

func isWh(n *syntax.Node) bool { return is(n, "WHNP", "WHADVP", "WHADJP", "WHPP") }

// child returns the first child with one of the labels, or nil.
func child(n *syntax.Node, labels ...string) *syntax.Node {
	if n != nil {
		for _, c := range n.Children {
			if is(c, labels...) {
				return c
			}
		}
	}
	return nil
}

func (c *context) silent(n *syntax.Node) bool { return c.span[n].Start == c.span[n].End }

// antecedent returns the phrase that a silent phrase or an empty leaf is linked to, or nil.
func (c *context) antecedent(n *syntax.Node) *syntax.Node {
	if n == nil || !c.silent(n) {
		return nil
	}
	return c.indexed[grammar.HeadWord(n).Index]
}

// clauseAbove returns the nearest clause that holds n, or nil.
func (c *context) clauseAbove(n *syntax.Node) *syntax.Node {
	n = c.parent[n]
	for n != nil && !n.IsClause() {
		n = c.parent[n]
	}
	return n
}

func (c *context) kind(clause *syntax.Node) syntax.ClauseKind {
	for _, found := range c.sentence.Clauses {
		if found.Span == c.span[clause] {
			return found.Kind
		}
	}
	return ""
}

func (c *context) isRelative(clause *syntax.Node) bool {
	for c.kind(clause) == syntax.Coordinate && is(c.parent[clause], "SBAR") {
		clause = c.parent[clause]
	}
	return c.kind(clause) == syntax.RestrictiveRelative || c.kind(clause) == syntax.NonRestrictiveRelative
}

// selector returns the verb or adjective that takes a clause as its complement, or nil.
func (c *context) selector(clause *syntax.Node) *syntax.Node {
	for is(c.parent[clause], "S") && child(c.parent[clause], "VP") == nil {
		clause = c.parent[clause]
	}
	phrase := c.parent[clause]
	if !is(phrase, "VP", "ADJP") || slices.ContainsFunc(clause.Functions, func(f string) bool { return f != "CLR" && f != "NOM" }) {
		return nil
	}
	if head := grammar.Head(phrase); head.IsLeaf() && !head.IsEmpty() && c.span[head].End <= c.span[clause].Start {
		return head
	}
	return nil
}

// words quotes a span as it was typed.
func (c *context) words(span syntax.Span) string {
	tokens := c.sentence.Tokens
	return quoted(c.sentence.Text[tokens[span.Start].Start:tokens[span.End-1].End])
}

func quote(p *syntax.Phrase) string { return quoted(p.Text) }

// quoted keeps the two ends of a long phrase, and drops punctuation that would double that around the quotation.
func quoted(text string) string {
	const opening, closing = 5, 2
	if trimmed := strings.TrimLeft(strings.TrimRight(text, " ,;:\"“”"), " ,;:\"“”"); trimmed != "" {
		text = trimmed
	}
	words := strings.Fields(text)
	if len(words) > opening+closing+2 {
		words = slices.Concat(words[:opening], []string{"…"}, words[len(words)-closing:])
	}
	return "“" + strings.Join(words, " ") + "”"
}
