package grammar

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/tree"
)

// Describe sets the Clauses and Empties of a sentence, and the tags of its Tokens, from its Tree.
// If the tokens are not the tree's words, they are looked for in Text after Mark; if they are
// not there either, Text becomes the words with spaces between. Without a tree, tokens and text stay.
// It returns the record that they were read from.
func Describe(s *syntax.Sentence) *Record {
	if s.Tree != nil {
		tokenise(s, s.Tree.Words())
	}
	r := Read(s.Tree)
	s.Clauses = r.spans()
	s.Empties = make([]syntax.Empty, len(r.Gaps))
	for i, g := range r.Gaps {
		s.Empties[i] = describeGap(s, g)
	}
	if s.Tree != nil && foreign.Is(s.Tree) {
		describeForeign(s)
	}
	return r
}

// spans returns a clause for each distinct span of words under an S, SBAR, SBARQ, SINV or SQ, as the shared task
// counts them. Where several nodes share a span, the outermost gives the kind.
func (r *Record) spans() []syntax.Clause {
	found := []syntax.Clause{}
	for _, n := range r.Nodes {
		if !n.IsClause() || n.Silent() {
			continue
		}
		if len(found) == 0 || found[len(found)-1].Span != n.Span {
			found = append(found, syntax.Clause{Span: n.Span, Kind: r.Clause(n).Kind})
		}
		if n.Source.Unsure {
			found[len(found)-1].Unsure = true
		}
	}
	return found
}

func describeGap(s *syntax.Sentence, g *Gap) syntax.Empty {
	leaf := g.Leaf
	empty := syntax.Empty{Kind: leaf.Word, Position: leaf.Span.Start, Unsure: leaf.Source.Unsure, StandsFor: phraseOf(s, g.StandsFor...)}
	if leaf.Parent != nil {
		empty.Category = string(leaf.Parent.Label)
	}
	if leaf.Antecedent != nil {
		empty.Antecedent = phraseOf(s, leaf.Antecedent)
	}
	if nodes := g.StandsFor; len(nodes) > 1 || len(nodes) == 1 && nodes[0].IsLeaf() {
		// Part of a phrase has the category of the whole.
		empty.StandsFor.Category = string(cmp.Or(nodes[0].Parent, nodes[0]).Label)
	}
	if empty.Role = coarseRole(g); empty.Role != "" {
		empty.Of = phraseOf(s, g.Of...)
	}
	return empty
}

// coarseRole returns the one of the four public roles that covers a gap's.
func coarseRole(g *Gap) syntax.Role {
	switch g.Role {
	case Subject:
		return syntax.Subject
	case DirectObject, IndirectObject, PrepositionObject:
		return syntax.Object
	case SubjectPredicate, ObjectPredicate, Associate:
		return syntax.Predicate
	case Complement:
		if g.Holder.IsClause() && g.Of != nil {
			return syntax.Object
		}
	case Adverbial, Oblique, Agent:
		if g.Of != nil || !g.Leaf.IsGap(tree.Displaced) {
			return syntax.Modifier
		}
	}
	return ""
}

// phraseOf covers the words from the first node to the last, and has the last one's category. Without nodes it is nil.
func phraseOf(s *syntax.Sentence, nodes ...*tree.Node) *syntax.Phrase {
	if len(nodes) == 0 {
		return nil
	}
	last := nodes[len(nodes)-1]
	p := &syntax.Phrase{Span: syntax.Span{Start: nodes[0].Span.Start, End: last.Span.End}, Category: string(last.Label)}
	if p.Start < p.End {
		p.Text = strings.Join(strings.Fields(s.Text[s.Tokens[p.Start].Start:s.Tokens[p.End-1].End]), " ")
	}
	return p
}

func tokenise(s *syntax.Sentence, leaves []*syntax.Node) {
	tokens := make([]syntax.Token, len(leaves))
	if fits(s, leaves) {
		copy(tokens, s.Tokens)
	} else if !locate(tokens, s, leaves) {
		spelling := make([]string, len(leaves))
		start := 0
		for i, leaf := range leaves {
			spelling[i] = leaf.Word
			tokens[i] = syntax.Token{Text: leaf.Word, Start: start, End: start + len(leaf.Word)}
			start = tokens[i].End + 1
		}
		s.Text, s.Mark = strings.Join(spelling, " "), ""
	}
	for i, leaf := range leaves {
		tokens[i].Tag = leaf.Label
	}
	s.Tokens = tokens
}

// fits reports whether the tokens are the leaves, and lie in order within the text.
func fits(s *syntax.Sentence, leaves []*syntax.Node) bool {
	if len(s.Tokens) != len(leaves) {
		return false
	}
	end := 0
	for i, token := range s.Tokens {
		if token.Text != leaves[i].Word || token.Start < end || token.End < token.Start || token.End > len(s.Text) {
			return false
		}
		end = token.End
	}
	return true
}

// locate fills tokens with the places of the leaves in the text. It fails if the text has more to read.
func locate(tokens []syntax.Token, s *syntax.Sentence, leaves []*syntax.Node) bool {
	visible := func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
	_, rest, _ := strings.Cut(s.Text, s.Mark)
	for i, leaf := range leaves {
		skipped, after, found := strings.Cut(rest, leaf.Word)
		if !found || strings.ContainsFunc(skipped, visible) {
			word := strings.TrimLeftFunc(rest, func(r rune) bool { return !visible(r) })
			if after, found = cutBrokenWord(word, leaf.Word); !found {
				return false
			}
			skipped = rest[:len(rest)-len(word)]
		}
		start := len(s.Text) - len(rest) + len(skipped)
		rest = after
		tokens[i] = syntax.Token{Text: leaf.Word, Start: start, End: len(s.Text) - len(rest)}
	}
	return !strings.ContainsFunc(rest, visible)
}

// cutBrokenWord takes "experiment" off the start of "experi-\nment", and "non-linear" off "non-\nlinear".
func cutBrokenWord(text, word string) (rest string, found bool) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return "", false
	}
	half := strings.TrimRight(text[:end], "-‐\u00ad")
	tail, starts := strings.CutPrefix(word, half)
	rest, found = strings.CutPrefix(strings.TrimLeftFunc(text[end:], unicode.IsSpace), strings.TrimLeft(tail, "-‐"))
	return rest, found && starts && len(half) < end
}
