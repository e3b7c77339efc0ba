package xbar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/tree"
)

// written takes a tree as its author drew it, and reads the relations from its shape.
func written(t *tree.Tree) *node {
	of := map[*tree.Node]*node{}
	root := fromSource(t.Root, of)
	root.category, root.text, root.level = "", "", phraseLevel
	root.settle()
	for n := range root.all() {
		for _, child := range n.children {
			child.relation = relationIn(n, child)
		}
	}
	for _, gap := range t.Empties {
		if next := nextInChain(of[gap]); next != nil && !next.dominates(of[gap]) {
			of[gap].binder = next
		}
	}
	return root
}

var otherNames = map[category]category{
	"I": catT, "Infl": catT, "S": catT, "Aux": catT, "Comp": catC, "SBAR": catC, "Det": catD, "A": catAdj, "ADJ": catAdj, "ADV": catAdv, "CC": catConj,
}

func fromSource(source *tree.Node, of map[*tree.Node]*node) *node {
	name := source.Source.Label
	n := &node{text: name, level: headLevel, category: category(label.Head(name)), source: source, index: source.Source.Index}
	if usual, ok := otherNames[n.category]; ok {
		n.category = usual
	}
	if source.IsLeaf() {
		leaf := &node{text: source.Word, silent: source.IsEmpty(), source: source, index: n.index}
		if !leaf.silent {
			leaf.words = []*tree.Node{source}
		}
		if of[source] = leaf; source.Is(tree.None, tree.XX) {
			return leaf
		}
		n.children = []*node{leaf}
		return n
	}
	for _, function := range source.Source.Functions {
		n.text += "-" + function
	}
	for _, child := range source.Children {
		if child.Word != "" || !child.IsLeaf() {
			n.children = append(n.children, fromSource(child, of))
		}
	}
	switch {
	case label.IsBar(name):
		n.level = barLevel
	case label.NamesPhrase(name) || !label.IsHead(name) && !label.IsPennTag(name):
		n.level = phraseLevel
	}
	return n
}

// relationIn reads the X-bar schema backwards. Where bar levels are left out, what precedes a head is its specifier.
func relationIn(mother, n *node) Relation {
	like := func(c *node) bool { return c.category == mother.category && c.level == mother.level }
	own := slices.IndexFunc(mother.children, func(c *node) bool { return c.category == mother.category && c.level < mother.level })
	place := slices.Index(mother.children, n)
	switch {
	case mother.category == "" || mother.level == headLevel || n.level == leafLevel || n.is(catConj) && n.level == headLevel:
		return ""
	case len(mother.children) == 2 && like(mother.children[0]) && like(mother.children[1]) && mother.is(catD, catN, catC):
		// Without a conjunction this is an apposition, or a clause before the main one.
		if (place == 0) == mother.is(catC) {
			return Adjunct
		}
		return ""
	case own < 0 && like(n) && slices.ContainsFunc(mother.children, func(c *node) bool { return c != n && like(c) }):
		return Conjunct
	case own < 0 && like(n), own == place:
		return ""
	case own < 0 && slices.ContainsFunc(mother.children, like):
		return Adjunct
	case own < 0 && place == 0 && len(mother.children) > 1:
		return Specifier
	case own < 0:
		return Complement
	case mother.children[own].level == headLevel && place > own:
		return Complement
	case place > own && !mother.is(catT), n.is(catAdj, catAdv) && !mother.is(catC):
		return Adjunct
	}
	return Specifier
}
