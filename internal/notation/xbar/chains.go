package xbar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/label"
)

// bind ties each trace and PRO to its antecedent. A trace that nothing can c-command is no trace.
func (d *deriver) bind(root *node) {
	var gaps []*node
	for n := range root.all() {
		if !n.silent {
			continue
		}
		if antecedent := d.of[d.antecedents[n]]; antecedent != nil && root.dominates(antecedent) && !antecedent.dominates(n) {
			n.binder = antecedent
		}
		gaps = append(gaps, n)
	}
	for _, gap := range gaps {
		if gap.text == trace && gap.binder != nil && !gap.binder.commands(gap) {
			hoist(gap.binder, gap)
		}
	}
	for _, gap := range gaps {
		switch holder := gap.parent; {
		case gap.text != trace:
		case gap.binder != nil && gap.binder.commands(gap) && len(gap.binder.parent.children) > 1:
			if holder.level == phraseLevel && holder.relation != Conjunct && holder.relation != "" {
				holder.category = gap.binder.category
			}
		default:
			gap.text, gap.binder = null, nil
		}
	}
	if d.Cyclic {
		for _, gap := range gaps {
			stopInEachCP(gap)
		}
	}
}

// hoist adjoins a phrase that was put off to the end, as in "a man came who I knew", high enough to c-command its trace.
func hoist(moved, gap *node) {
	if moved.relation != Adjunct {
		return
	}
	host := moved
	for ; !host.dominates(gap); host = host.parent {
		if host != host.parent.children[len(host.parent.children)-1] {
			return
		}
	}
	if host.parent == nil {
		return
	}
	// The host that is left takes its mother's place, and stays the node that other traces know.
	lower := moved.parent
	if lower.source != nil && lower.children[0].source == nil {
		lower.children[0].source = lower.source
	}
	lower.replace(lower.children[0])
	above := &node{category: host.category, level: host.level, children: []*node{host, moved}}
	host.replace(above)
	host.relation, host.parent, moved.parent = "", above, above
}

// isOperatorPlace accepts the specifier of CP, and the place of a phrase that is fronted by adjunction.
func isOperatorPlace(n *node) bool {
	return n.level == phraseLevel && n.parent != nil && n == n.parent.children[0] &&
		(n.relation == Specifier && n.parent.is(catC) || n.relation == Adjunct && n.parent.is(catC, catT))
}

// stopInEachCP puts a trace in the free specifier of each CP that a moved phrase leaves.
func stopInEachCP(gap *node) {
	if gap.text != trace || !isOperatorPlace(gap.binder) {
		return
	}
	for n := gap.parent.parent; !n.dominates(gap.binder); n = n.parent {
		if n.isPhrase(catC) && len(n.children) == 1 && n.children[0].level == barLevel && !asks(n) {
			stop := as(Specifier, traceOf(gap.binder))
			n.children = slices.Insert(n.children, 0, stop)
			n.settle()
		}
	}
}

// bearer returns the phrase whose index a gap takes: the head of its chain, or its controller's. A PRO bears the index
// itself for a trace that its controller does not c-command.
func bearer(gap *node) *node {
	n := gap.binder.origin()
	for seen := []*node{}; n.isPRO() && n.gap().binder != nil && !slices.Contains(seen, n); {
		controller := n.gap().binder.origin()
		if gap.text == trace && !controller.commands(gap) {
			break
		}
		n, seen = controller, append(seen, n)
	}
	return n
}

// index numbers the chains from left to right. One that the tree's author lettered keeps its letter.
func index(root *node) {
	bearers := map[*node]*node{}
	needed := map[*node]bool{}
	for n := range root.all() {
		if n.binder != nil && n.level == leafLevel {
			bearers[n] = bearer(n)
			needed[bearers[n]] = true
		}
	}
	count, taken := 0, map[int]bool{}
	for n := range root.all() {
		switch {
		case !needed[n]:
		case n.source != nil && label.IsLetter(n.source.Source.Index) && !n.source.IsLeaf() && !taken[n.source.Source.Index]:
			n.index, taken[n.source.Source.Index] = n.source.Source.Index, true
		default:
			count++
			n.index = count
		}
	}
	for gap, phrase := range bearers {
		gap.index = phrase.index
	}
}

// indexOf returns the index of a phrase, or of the gap that fills it.
func indexOf(n *node) int {
	if gap := n.gap(); n.index == 0 && gap != nil {
		return gap.index
	}
	return n.index
}

// nextInChain returns where a gap's arrow leads: to the nearest node with its index that c-commands it, or else to
// the first phrase with that index. It returns nil if there is none.
func nextInChain(gap *node) *node {
	if gap.index == 0 {
		return nil
	}
	n := gap
	for ; n.parent != nil; n = n.parent {
		for _, sister := range n.parent.children {
			if sister != n && indexOf(sister) == gap.index && mayPrecede(sister, gap) {
				return sister
			}
		}
	}
	for m := range n.all() {
		if m.index == gap.index && m.level != leafLevel && m.gap() != gap {
			return m
		}
	}
	return nil
}

// mayPrecede reports whether a node with a gap's index can be the next link of its chain. Movement stops only in
// heads and specifiers, and a controller is the subject itself and not what it left in the verb phrase.
func mayPrecede(n, gap *node) bool {
	switch {
	case !n.isTrace() || n.level != phraseLevel:
		return !isAnaphor(n)
	case gap.isPRO():
		return n.relation != Specifier || !n.parent.is(catV, catv) || n.parent.maximal().parent.is(catv)
	}
	return n.relation == Specifier
}

// writeCopies spells each trace as the words that moved.
func writeCopies(root *node) {
	for n := range root.all() {
		if n.level == leafLevel && n.silent && n.text == trace && n.binder != nil {
			if words := (step{gap: n, to: n.binder}).moved().spoken(); words != "" {
				n.text = "⟨" + words + "⟩"
			}
		}
	}
}
