package ambiguity

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// opened returns the children of a noun phrase, with its inner noun phrases and nominals opened up.
func opened(n *tree.Node) (nodes []*tree.Node) {
	for _, child := range n.Children {
		if child.Is(tree.NP, tree.NML, tree.NX) && child.Child(tree.POS, tree.PP, tree.SBAR) == nil {
			nodes = append(nodes, opened(child)...)
		} else {
			nodes = append(nodes, child)
		}
	}
	return nodes
}

// scopeOfPremodifier reads "old men and women" with the women old, and without.
func scopeOfPremodifier(f *finder, n *tree.Node) {
	if !n.Is(tree.NP) || n.Child(tree.CC) == nil && n.Child(tree.NML, tree.NX, tree.NP).Child(tree.CC) == nil {
		return
	}
	nodes := opened(n)
	and := slices.IndexFunc(nodes, tree.Labelled(tree.CC))
	if and < 2 || !isCommonNoun(nodes[and-1]) || !nodes[and-2].Is(tree.JJ, tree.ADJP, tree.VBN, tree.VBG, tree.NN, tree.JJR, tree.JJS) || !isBare(nodes[and+1:]) {
		return
	}
	if first := n.Children[0]; first.Is(tree.NP) && first.Span.End == nodes[and].Span.Start {
		f.replace(n, n, like(n, append(sources(nodes[:and-1]...), phrase(tree.NML, sources(nodes[and-1:]...)...))...))
	} else {
		f.replace(n, n, like(n, phrase(tree.NP, sources(nodes[:and]...)...), nodes[and].Source, phrase(tree.NP, sources(nodes[and+1:]...)...)))
	}
}

// regroupConjuncts groups "soup and salad or fries" both ways.
func regroupConjuncts(f *finder, n *tree.Node) {
	if !n.Is(tree.NP) || n.Child(tree.CC) == nil {
		return
	}
	nodes := opened(n)
	joins := tree.Filter(nodes, tree.Labelled(tree.CC))
	if len(joins) != 2 || joins[0].Lower == joins[1].Lower {
		return
	}
	i, j := slices.Index(nodes, joins[0]), slices.Index(nodes, joins[1])
	if i == 0 || j == i+1 || j == len(nodes)-1 {
		return
	}
	a, b, c := phrase(tree.NP, sources(nodes[:i]...)...), phrase(tree.NP, sources(nodes[i+1:j]...)...), phrase(tree.NP, sources(nodes[j+1:]...)...)
	f.replace(n, n, like(n, phrase(tree.NP, a, joins[0].Source, b), joins[1].Source, c))
	f.replace(n, n, like(n, a, joins[0].Source, phrase(tree.NP, b, joins[1].Source, c)))
}

// regroupCompound reads "a French history teacher" as a teacher of French history, and as one who is French.
func regroupCompound(f *finder, n *tree.Node) {
	if !n.Is(tree.NP) || len(n.Children) < 2 || !isCommonNoun(n.Children[len(n.Children)-1]) {
		return
	}
	last := len(n.Children) - 1
	switch inner := n.Children[last-1]; {
	case inner.Is(tree.NML) && len(inner.Children) == 2 && inner.Children[1].Is(tree.NN):
		f.replace(inner, inner, sources(inner.Children...)...)
	case inner.Is(tree.NN) && inner.Previous().Is(tree.JJ, tree.NN, tree.NNP):
		f.replace(inner.Previous(), inner, phrase(tree.NML, sources(n.Children[inner.Previous().Place:last]...)...))
	}
}

// reattach moves a modifier to each other phrase that ends where it starts: "saw the man with the telescope".
func reattach(f *finder, modifier *tree.Node) {
	home := modifier.Parent
	if modifier.Previous() == nil || modifier.Previous().Place != modifier.Place-1 || !home.Is(tree.VP, tree.NP, tree.ADJP) || !mayMove(modifier) {
		return
	}
	edge := modifier.Previous().Words()
	for host := edge[len(edge)-1].Parent; host != nil; host = host.Parent {
		inner := host.Find(func(c *tree.Node) bool { return c.Dominates(modifier) })
		switch {
		case inner != nil && inner.Span.End > modifier.Span.End:
			// The modifier could not leave without passing other words.
			return
		case host.Span.End > modifier.Span.End && !host.Is(tree.VP):
		case !accepts(host, modifier):
		case host != home:
			f.offer(func(own func(*tree.Node) *syntax.Node) { move(modifier, host, own) })
			if host.Is(tree.NP) && host == modifier.Previous() {
				lowerIntoConjunct(f, host, modifier)
			}
		case host.Is(tree.NP):
			lowerIntoConjunct(f, host.Children[0], modifier)
		}
	}
}

// mayMove leaves out what a verb asks for, such as the place after "put", and phrases with "of".
func mayMove(n *tree.Node) bool {
	switch {
	case n.Has(tree.PRD, tree.LGS, tree.DTV, tree.DIR) || n.FirstWord() == "of" || n.Previous().IsVerb() && n.Has(tree.CLR):
		return false
	case n.Is(tree.SBAR):
		return n.Parent.Is(tree.NP) && n.Children[0].IsWh() || n.Has(tree.TMP, tree.Purpose)
	case n.Is(tree.PP):
		return !n.Has(tree.PUT) && n.Child(tree.NP, tree.S) != nil
	}
	return n.Has(tree.TMP) || n.Is(tree.ADVP) && !n.Has(tree.CLR) && n.Parent.Is(tree.VP)
}

func accepts(host, modifier *tree.Node) bool {
	relative := modifier.Is(tree.SBAR) && modifier.Parent.Is(tree.NP)
	switch host.Label {
	case tree.VP:
		return !relative && host.Child(tree.VP) == nil
	case tree.ADJP:
		return modifier.Is(tree.PP) && host.Has(tree.PRD)
	case tree.NP:
		// The first child of [NP [NP the man] [PP ...]] is one place with its mother.
		inner := host.Place == 0 && host.Parent.Is(tree.NP) && host.Parent.Child(tree.CC) == nil
		return (modifier.Is(tree.PP) || relative) && !inner && !host.Has(tree.TMP) && (host == modifier.Parent || isCommonNoun(host.HeadWord()))
	}
	return false
}

// lowerIntoConjunct gives "teachers and parents from Leeds", where the nouns share one phrase, to the parents alone.
func lowerIntoConjunct(f *finder, nouns, modifier *tree.Node) {
	and := nouns.Child(tree.CC)
	if and.Previous() == nil || and.Next() == nil || and.Next().Is(tree.NP) || nouns.Next() != modifier {
		return
	}
	second := phrase(tree.NP, sources(and.After()...)...)
	first := phrase(tree.NP, sources(and.Before()...)...)
	conjuncts := []*syntax.Node{first, and.Source, phrase(tree.NP, second, phrase(modifier.Label, modifier.Source.Children...))}
	if whole := modifier.Parent; whole.Is(tree.NP) && len(whole.Children) == 2 {
		f.replace(whole, whole, like(whole, conjuncts...))
	} else {
		f.replace(nouns, modifier, like(nouns, conjuncts...))
	}
}

func move(modifier, host *tree.Node, own func(*tree.Node) *syntax.Node) {
	moved, home, to := own(modifier), own(modifier.Parent), own(host)
	home.Children = slices.Delete(home.Children, modifier.Place, modifier.Place+1)
	if len(home.Children) == 1 && modifier.Parent.Is(tree.NP) && modifier.Previous().Is(tree.NP) {
		home.Children = home.Children[0].Children
	}
	switch {
	case host.Is(tree.NP):
		moved.Functions = nil
		to.Children = []*syntax.Node{phrase(tree.NP, to.Children...), moved}
	case host.Dominates(modifier):
		to.Children = slices.Insert(to.Children, host.Find(func(c *tree.Node) bool { return c.Dominates(modifier) }).Place+1, moved)
	default:
		to.Children = append(to.Children, moved)
	}
}
