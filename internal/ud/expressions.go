package ud

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

// expressions are the runs of words that UD keeps as one function word, longest first, each with the relations
// of which one of its words must already have one. That tells "because of" from "kind of dog".
var expressions = []struct {
	words     string
	relations []relation
}{
	{"as well as", []relation{cc}}, {"as opposed to", []relation{caseMarker}}, {"whether or not", []relation{mark}},
	{"rather than", []relation{cc, caseMarker, mark}}, {"as well", []relation{advmod}}, {"of course", []relation{obl, advmod}},
	{"such as", []relation{caseMarker, mark}}, {"because of", []relation{caseMarker}}, {"due to", []relation{caseMarker}},
	{"according to", []relation{caseMarker}}, {"instead of", []relation{caseMarker, mark}}, {"prior to", []relation{caseMarker, mark}},
	{"as of", []relation{caseMarker}}, {"as to", []relation{caseMarker, mark}}, {"so that", []relation{mark}}, {"as if", []relation{mark}},
	{"in order", []relation{mark}}, {"in case", []relation{mark}}, {"more than", []relation{advmod}}, {"less than", []relation{advmod}}, {"up to", []relation{advmod}},
	{"kind of", []relation{advmod}}, {"sort of", []relation{advmod}},
}

// attachQuantities makes "hundreds" the head in "hundreds of people", where the tree takes "hundreds of" for a number.
func (c *converter) attachQuantities() {
	for _, of := range c.words[1:] {
		quantity, counted := c.words[of.Span.Start-1], c.word(of.Parent.Up())
		if !of.IsWord("of") || !of.Parent.Is(tree.QP) || of.Next() != nil || quantity.Parent != of.Parent || counted == nil || of.Parent.Dominates(counted.Node) {
			continue
		}
		for _, w := range c.words {
			switch inside := of.Parent.Dominates(w.Node); {
			case inside && w.Is(tree.DT):
				w.edge = edge{quantity, det}
			case inside && w.Is(tree.JJ):
				w.edge = edge{quantity, amod}
			case inside && w.Is(tree.CD):
				w.edge = edge{quantity, nummod}
			case inside, w.head == counted && (w.id() < quantity.id() || !of.Parent.Parent.Dominates(w.Node) && !(*tree.Node).IsNominal(w.Above(func(n *tree.Node) bool { return n.Dominates(of.Node) }))):
				w.head = quantity
			}
		}
		quantity.edge, counted.edge, of.edge = counted.edge, edge{quantity, nmod}, edge{counted, caseMarker}
		for n := quantity.Node; n.Parent == of.Parent || c.word(n.Parent) == counted; n = n.Parent {
			c.headWords[n.Parent.Number], c.headChildren[n.Parent.Number] = quantity, n
		}
	}
}

// attachExpressions hangs the words of each fixed expression from its first.
func (c *converter) attachExpressions() {
	for i := 0; i < len(c.words); i++ {
		for _, e := range expressions {
			run := c.words[i:min(len(c.words), i+1+strings.Count(e.words, " "))]
			if run[0].relation != dep && spells(run, e.words) && c.fix(run, e.relations) {
				i += len(run) - 1
				break
			}
		}
	}
}

func spells(run []*word, words string) bool {
	for _, w := range run {
		var first string
		if first, words, _ = strings.Cut(words, " "); first != w.Lower {
			return false
		}
	}
	return words == ""
}

// fix goes ahead only if the words all lean on one word outside the run, and none outside leans on them.
func (c *converter) fix(run []*word, relations []relation) bool {
	var out edge
	for _, w := range c.words {
		switch inside, headInside := slices.Contains(run, w), slices.Contains(run, w.head); {
		case !inside && headInside && !w.IsPunctuation(), inside && !headInside && (w.head == nil || out.head != nil && out.head != w.head):
			return false
		case inside && !headInside && !slices.Contains(relations, out.relation):
			out = w.edge
		}
	}
	if !slices.Contains(relations, out.relation) || out.relation == advmod && run[1].IsWord("than", "to") && !out.head.Is(tree.CD, tree.Dollar) && !out.head.IsWord("half") {
		return false
	}
	if out.relation == obl {
		out.relation = advmod
	}
	run[0].edge, run[0].startsFixed = out, true
	for _, w := range run[1:] {
		w.edge = edge{run[0], fixed}
	}
	return true
}

// attachAtLeast makes a prepositional phrase of "at least" and "at most", where the tree has two adverbs.
func (c *converter) attachAtLeast() {
	for i, bound := range c.words[1:] {
		at := c.words[i]
		if !at.IsWord("at") || !bound.IsWord("least", "most") || bound.relation != advmod || at.head != bound && at.head != bound.head {
			continue
		}
		if at.edge, bound.relation = (edge{bound, caseMarker}), obl; bound.head.IsNoun() || bound.head.Is(tree.CD, tree.DT, tree.Dollar) {
			bound.relation = nmod
		}
	}
}
