package school

import (
	"errors"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// roleTags are the function tags by which a tree says outright what a phrase's role is.
var roleTags = map[Role]tree.Function{
	Subject: tree.SBJ, DirectObject: tree.OBJ, IndirectObject: tree.DTV,
	SubjectComplement: tree.PRD, ObjectComplement: tree.PRD, Adverbial: tree.ADV,
}

// SetRole returns a copy of the sentence's tree in which some words are one phrase with a role in their clause.
// Phrases that reach across either end of the words are cut there. The error says why the role cannot be had.
func SetRole(s syntax.Sentence, span syntax.Span, role Role) (*syntax.Node, error) {
	if span.Start < 0 || span.End > len(s.Tokens) || span.Start >= span.End || roleTags[role] == "" {
		return nil, errors.New("choose some words and a role for them")
	}
	// The plainer tree is tried first, so that a tag is added only where the grammar needs telling.
	for _, tagged := range []bool{false, true} {
		changed := s
		changed.Tree = s.Tree.Clone()
		a := Analyse(changed)
		span := a.Trim(span)
		host := a.hostOf(span, role)
		if host == nil {
			return nil, errors.New("a part belongs to a clause and does not hold its verb; if the verb is wrong, correct that word first")
		}
		phrase := gather(host.Source, span.Start-host.Span.Start, span.End-host.Span.Start)
		phrase.Functions, phrase.Unsure = nil, false
		if tagged || role != DirectObject && role != IndirectObject {
			phrase.Functions = []string{string(roleTags[role])}
		}
		if role == Subject {
			unseat(host.Source, phrase)
		} else if verb := a.verbBefore(span); verb != nil && verb.Parent != host && verb.Parent.Span.End == span.Start {
			host.Source.Children = slices.DeleteFunc(host.Source.Children, func(n *syntax.Node) bool { return n == phrase })
			verb.Parent.Source.Children = append(verb.Parent.Source.Children, phrase)
		}
		if slices.ContainsFunc(Analyse(changed).Clauses, func(c *Clause) bool {
			return slices.ContainsFunc(c.With(role), func(p Part) bool { return p.Span == span })
		}) {
			return changed.Tree, nil
		}
	}
	return nil, errors.New(map[Role]string{
		IndirectObject:    "an indirect object stands after the verb and before a direct object",
		ObjectComplement:  "an object complement follows a direct object, so set that first",
		SubjectComplement: "a subject complement follows the verb, and no object comes between",
		DirectObject:      "a direct object follows its verb, which has only one",
		Subject:           "a subject stands before its verb, or ends the clause",
		Adverbial:         "these words are not in the clause's own phrases",
	}[role])
}

// clauseAround returns the innermost clause that holds some words, none of which is its verb.
func (a *Analysis) clauseAround(span syntax.Span) *Clause {
	for _, c := range slices.Backward(a.Clauses) {
		if c.Contains(span) && !slices.ContainsFunc(c.With(Verb), func(p Part) bool { return p.Start < span.End && span.Start < p.End }) {
			return c
		}
	}
	return nil
}

// verbBefore returns the last verb of the clause round some words that stands before them, or nil.
func (a *Analysis) verbBefore(span syntax.Span) *tree.Node {
	var verb *tree.Node
	if c := a.clauseAround(span); c != nil {
		for _, p := range c.With(Verb) {
			if last := tree.Last(a.Record.Words[p.Start:p.End], (*tree.Node).IsVerb); last != nil && p.End <= span.Start {
				verb = last
			}
		}
	}
	return verb
}

// hostOf returns the phrase among whose children a part with the role belongs, or the nearest above it that holds the words.
func (a *Analysis) hostOf(span syntax.Span, role Role) *tree.Node {
	c := a.clauseAround(span)
	if c == nil || span.Start >= span.End {
		return nil
	}
	host := c.Source.Body
	if verb := a.verbBefore(span); verb != nil && role != Subject {
		host = verb.Parent
	}
	for inner := host.Child(tree.VP); role != Subject && inner != nil && inner.Span.Contains(span); inner = host.Child(tree.VP) {
		host = inner
	}
	for !host.Span.Contains(span) {
		host = host.Parent
	}
	return host
}

// unseat takes the role of subject from any child but one.
func unseat(clause, subject *syntax.Node) {
	clause.Children = slices.DeleteFunc(clause.Children, func(n *syntax.Node) bool { return n.Has(string(tree.SBJ)) && len(n.Words()) == 0 })
	for _, n := range clause.Children {
		if n != subject && n.Has(string(tree.SBJ)) {
			n.Functions = []string{string(tree.ADV)}
		}
	}
}

// gather makes one child of a phrase's words from start to end, and returns it.
func gather(host *syntax.Node, start, end int) *syntax.Node {
	before, rest := cut(host.Children, start)
	within, after := cut(rest, end-start)
	within = loosened(within)
	phrase := within[0]
	if len(within) > 1 || phrase.IsLeaf() {
		phrase = &syntax.Node{Label: string(categoryOf(within)), Children: within}
	}
	host.Children = slices.Concat(before, []*syntax.Node{phrase}, after)
	return phrase
}

// cut parts sisters after so many words. A phrase that lies across the cut becomes two.
func cut(sisters []*syntax.Node, words int) (left, right []*syntax.Node) {
	for i, n := range sisters {
		width := len(n.Words())
		switch {
		case width <= words:
			words -= width
			continue
		case words == 0:
			return sisters[:i:i], sisters[i:]
		}
		l, r := cut(n.Children, words)
		first, second := *n, syntax.Node{Label: n.Label, Children: r}
		if first.Children = l; n.Label != string(tree.VP) {
			second.Label = string(categoryOf(r))
		}
		return slices.Concat(sisters[:i], loosened([]*syntax.Node{&first})), slices.Concat(loosened([]*syntax.Node{&second}), sisters[i+1:])
	}
	return sisters, nil
}

// loosened takes off a bracket that holds no more than one phrase and punctuation, such as what is left of a small clause.
func loosened(nodes []*syntax.Node) []*syntax.Node {
	if len(nodes) != 1 || nodes[0].IsLeaf() {
		return nodes
	}
	outer := tree.New(nodes[0]).Root
	overt := tree.Filter(outer.Children, (*tree.Node).Overt)
	if len(overt) != 1 || overt[0].IsLeaf() || outer.IsClause() && overt[0].Is(tree.VP, tree.S) {
		return nodes
	}
	inner := overt[0].Source
	inner.Functions = slices.Clone(nodes[0].Functions)
	inner.Index = max(inner.Index, nodes[0].Index)
	return slices.DeleteFunc(slices.Clone(nodes[0].Children), func(n *syntax.Node) bool { return len(n.Words()) == 0 })
}

// categoryOf names a new phrase by its first phrase or preposition, or else by its last word.
func categoryOf(children []*syntax.Node) tree.Label {
	overt := tree.Filter(tree.New(&syntax.Node{Label: string(tree.X), Children: children}).Root.Children, (*tree.Node).Overt)
	if len(overt) == 0 {
		return tree.X
	}
	switch first, last := overt[0], overt[len(overt)-1]; {
	case first.Is(tree.IN, tree.TO):
		return tree.PP
	case !first.IsLeaf() && !last.IsNoun():
		return first.Label
	case last.Is(tree.JJ, tree.JJR, tree.JJS, tree.VBN):
		return tree.ADJP
	case last.Is(tree.RB, tree.RBR, tree.RBS, tree.RP):
		return tree.ADVP
	}
	return tree.NP
}
