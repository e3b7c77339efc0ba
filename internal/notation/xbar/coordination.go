package xbar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// conjunctsAmong also counts a gap, as in "Who did you see Mary and?"
func (d *deriver) conjunctsAmong(kids []*tree.Node) []*tree.Node {
	if len(kids) == 3 && isConjunction(kids[1]) && kids[0].Label == kids[2].Label && !kids[0].IsLeaf() && !kids[2].IsLeaf() && kids[0].Silent() != kids[2].Silent() && !kids[0].IsClause() {
		return []*tree.Node{kids[0], kids[2]}
	}
	return tree.Filter(kids, func(n *tree.Node) bool { return d.Role(n) == grammar.Conjunct })
}

// around splits the children into those before, among and after the conjuncts.
func around(kids, conjuncts []*tree.Node) (before, among, after []*tree.Node) {
	first, end := slices.Index(kids, conjuncts[0]), slices.Index(kids, conjuncts[len(conjuncts)-1])+1
	return kids[:first:first], kids[first:end], kids[end:]
}

// areWords accepts "washed and dried", which can be one head, but not "washed them and left".
func areWords(kids, conjuncts []*tree.Node) bool {
	if len(conjuncts) < 2 {
		return false
	}
	_, among, _ := around(kids, conjuncts)
	return !slices.ContainsFunc(among, func(n *tree.Node) bool { return !n.IsLeaf() || !isConjunction(n) && !slices.Contains(conjuncts, n) })
}

// coordinate joins the conjuncts among some children. What stands between two adjoins to the nearer, and the rest to the whole.
func (d *deriver) coordinate(kids, conjuncts []*tree.Node, convert func(*tree.Node) *node) *node {
	before, among, after := around(kids, conjuncts)
	var parts []*node
	if last := len(before) - 1; last >= 0 && isConjunction(before[last]) && before[last].IsLeaf() && grammar.OpensPair(before[last]) {
		before, parts = before[:last], []*node{d.head(catConj, before[last])}
	}
	var waiting []*tree.Node
	for _, n := range among {
		switch last := len(parts) - 1; {
		case slices.Contains(conjuncts, n):
			parts, waiting = append(parts, leftOf(convert(n), d.phrases(waiting)...)), nil
		case !isConjunction(n) || len(waiting) > 0 && parts[last].level == headLevel:
			waiting = append(waiting, n)
		default:
			parts[last] = rightOf(parts[last], d.phrases(waiting)...)
			parts, waiting = append(parts, d.head(catConj, n)), nil
		}
	}
	return leftOf(rightOf(coordination(parts...), d.phrases(after)...), d.phrases(before)...)
}

// coordination joins conjuncts and conjunctions, and ends with a conjunct. Like conjuncts are sisters under their own
// label. Unlike ones, as in "a doctor and proud of it", are the specifier and complement of the conjunction.
func coordination(parts ...*node) *node {
	last := parts[len(parts)-1]
	if !slices.ContainsFunc(parts, func(n *node) bool {
		return n.level != headLevel && (n.category != last.category || n.level != last.level)
	}) {
		for _, part := range parts {
			if part.level != headLevel {
				part.relation = Conjunct
			}
		}
		return &node{category: last.category, level: last.level, children: parts}
	}
	for parts = parts[:len(parts)-1]; len(parts) > 0; {
		conjunction := head(catConj, silentLeaf(null))
		if end := len(parts) - 1; parts[end].level == headLevel {
			conjunction, parts = parts[end], parts[:end]
		}
		var first *node
		if end := len(parts) - 1; end >= 0 && parts[end].level != headLevel {
			first, parts = parts[end], parts[:end]
		}
		last = phrase(first, bar(conjunction, last))
	}
	return last
}

// leadsCoordination accepts the "not only" of "is not only clever but also kind", where the tree has it before the coordination.
func leadsCoordination(sisters []*tree.Node, i int) bool {
	return i == 0 && len(sisters) > 1 && isConjunction(sisters[0]) && sisters[1].Overt() && sisters[1].Find(isConjunction) != nil
}

// paired puts the first of a pair of conjunctions into the coordination that it opens.
func paired(conjunction, n *node) *node {
	if n.child(Conjunct) == nil {
		return leftOf(n, conjunction)
	}
	n.children = slices.Insert(n.children, 0, conjunction)
	return n
}
