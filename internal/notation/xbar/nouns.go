package xbar

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// nounParts is a noun phrase with the treebank's layers opened up.
type nounParts struct {
	before, after []*tree.Node
	// head is one word, the words of a name or an amount, or conjoined nouns. It is empty in "Mary's".
	head []*tree.Node
	// conjoined holds the words of each conjunct, and each conjunction, where nouns share what stands around them.
	conjoined [][]*tree.Node
}

func isPossessor(n *tree.Node) bool {
	return n.IsNominal() && len(n.Children) > 1 && n.Children[len(n.Children)-1].Is(tree.POS)
}

func isDeterminer(n *tree.Node) bool {
	return n.Is(tree.DT, tree.PDT, tree.WDT, tree.WP, tree.PRPS, tree.WPS) || isPossessor(n) || isLeftBranch(n)
}

// isLeftBranch accepts the gap in "Whose did you borrow __ car?"
func isLeftBranch(n *tree.Node) bool {
	return n.Place == 0 && !n.IsLeaf() && n.IsGap(tree.Trace) && n.Binder().IsWh() && n.Next().IsLeaf() && !n.Next().IsCoordinator()
}

func isPronoun(n *tree.Node) bool { return n.Is(tree.PRP, tree.EX) || n.IsLeaf() && isDeterminer(n) }

// nouns builds the DP for the children of a noun phrase.
func (d *deriver) nouns(n *tree.Node, kids []*tree.Node) *node {
	if isPossessor(n) && len(kids) > 1 && kids[len(kids)-1] == n.Children[len(n.Children)-1] {
		if !d.NP && d.lacksItsNoun(n) {
			return d.determined([]*tree.Node{n}, elided(catN))
		}
		return d.determined([]*tree.Node{n}, nil)
	}
	var p nounParts
	for {
		conjuncts := d.conjunctsAmong(kids)
		if len(conjuncts) > 1 {
			return d.conjoinedNouns(p, kids, conjuncts)
		}
		core := nounAmong(n, kids)
		before, after := split(kids, core)
		p.before, p.after = append(p.before, before...), slices.Concat(after, p.after)
		switch {
		case core.IsLeaf(), core.Is(tree.QP) && !core.Silent():
			return d.nounPhrase(withHead(p, core))
		case !core.IsNominal() || core.Silent() || isPossessor(core) || core.Trace != nil:
			if slices.ContainsFunc(p.before, isDeterminer) && core.Overt() {
				// "The very rich" has no noun.
				p.before = append(p.before, core)
				return d.nounPhrase(p)
			}
			return leftOf(rightOf(d.phrase(core), d.phrases(p.after)...), d.phrases(p.before)...)
		}
		n, kids = core, d.kept(core.Children)
	}
}

// lacksItsNoun accepts the possessor of "Mary's was better". It rejects those of "Mary's and Jo's essays" and "Mary's leaving early".
func (d *deriver) lacksItsNoun(possessor *tree.Node) bool {
	c := d.Clause(possessor)
	return !possessor.Parent.IsNominal() && (c == nil || c.Subject != possessor || c.Finite)
}

// nounAmong returns the head of a noun phrase's children, which need not include its possessive ending.
func nounAmong(n *tree.Node, kids []*tree.Node) *tree.Node {
	if n.Head().Is(tree.POS) && !slices.Contains(kids, n.Head()) && kids[0].IsNominal() && !kids[len(kids)-1].IsLeaf() {
		return kids[0]
	}
	return headAmong(n, kids)
}

// withHead takes the other words of "New York" or "$ 5 million" into the head.
func withHead(p nounParts, core *tree.Node) nounParts {
	p.head = []*tree.Node{core}
	name := func(n *tree.Node) bool { return n.Is(tree.NNP, tree.NNPS) && core.Is(tree.NNP, tree.NNPS) }
	for last := len(p.before) - 1; last >= 0 && name(p.before[last]); last-- {
		p.before, p.head = p.before[:last], slices.Insert(p.head, 0, p.before[last])
	}
	for len(p.after) > 0 && p.after[0].Is(tree.CD) {
		p.head, p.after = append(p.head, p.after[0]), p.after[1:]
	}
	return p
}

// conjoinedNouns tells "[the cats] and [the dogs]" and "Susan and Bill" from "the [cats and dogs]".
func (d *deriver) conjoinedNouns(p nounParts, kids, conjuncts []*tree.Node) *node {
	whole := func(n *node) *node { return leftOf(rightOf(n, d.phrases(p.after)...), d.phrases(p.before)...) }
	before, among, after := around(kids, conjuncts)
	if slices.ContainsFunc(among, func(n *tree.Node) bool { return !n.IsLeaf() && !n.Is(tree.NML, tree.NX, tree.ADJP, tree.CONJP) }) {
		return whole(d.coordinate(kids, conjuncts, d.phrase))
	}
	var groups [][]*tree.Node
	fresh := true
	for _, n := range among {
		if fresh || isConjunction(n) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], n)
		fresh = isConjunction(n) || slices.Contains(conjuncts, n)
	}
	shared := slices.Concat(p.before, before)
	apart := slices.ContainsFunc(among, func(n *tree.Node) bool { return isDeterminer(n) || isPronoun(n) || n.Is(tree.NNP, tree.NNPS) })
	if !apart && (len(shared) > 0 || len(p.after) > 0) {
		return d.nounPhrase(nounParts{before: shared, conjoined: groups, after: slices.Concat(after, p.after)})
	}
	var parts []*node
	for len(before) > 0 && isConjunction(before[0]) {
		parts, before = append(parts, d.head(catConj, before[0])), before[1:]
	}
	for i, group := range groups {
		if i == 0 {
			group = slices.Concat(before, group)
		}
		if last := len(group) - 1; isConjunction(group[last]) {
			parts = append(parts, d.head(catConj, group...))
		} else {
			parts = append(parts, d.nounPhrase(withHead(nounParts{before: group[:last]}, group[last])))
		}
	}
	return whole(rightOf(coordination(parts...), d.phrases(after)...))
}

// nounPhrase builds a DP. Modifiers after the determiner adjoin to N', and those before it or set off from it to DP.
func (d *deriver) nounPhrase(p nounParts) *node {
	last := slices.Index(p.before, tree.Last(p.before, isDeterminer))
	first := last + 1
	for first > 0 && isDeterminer(p.before[first-1]) {
		first--
	}
	if last < 0 {
		for first < len(p.before) && p.before[first].IsWord("only", "even", "just", "not") && p.before[first].Is(tree.RB) {
			first, last = first+1, last+1
		}
		if first < len(p.before) && (p.before[first].Is(tree.CD, tree.QP) || p.before[first].IsWord("many", "much", "several", "few", "most")) && p.before[first].Overt() {
			last++
		}
	}
	outer, determiners, modifiers := p.before[:first], p.before[first:last+1], p.before[last+1:]
	inner, asides := p.after, []*tree.Node(nil)
	if i := slices.IndexFunc(p.after, d.isAside); i >= 0 {
		inner, asides = p.after[:i], p.after[i:]
	}
	selected := func(n *tree.Node) bool { return d.Role(n.Site()).IsComplement() }
	var made *node
	if len(p.head) == 1 && isPronoun(p.head[0]) && len(modifiers) == 0 {
		made = d.determined(determiners, phrase(nil, d.complete(d.head(d.nominal(), p.head...), inner, selected)))
	} else {
		var core *node
		var adjuncts []*node
		if p.conjoined != nil {
			core, adjuncts = d.conjoinedBars(p.conjoined), d.phrases(inner)
		} else {
			h := d.head(catN, p.head...)
			var complements []*node
			complements, adjuncts = d.sort(h, inner, selected)
			core = bar(h, complements...)
		}
		made = phrase(nil, rightOf(leftOf(core, d.row(modifiers, d.premodifier)...), adjuncts...))
		if len(determiners) == 0 && !d.NP {
			made = phrase(nil, bar(d.head(catD), made))
		}
		made = d.determined(determiners, made)
	}
	return leftOf(rightOf(made, d.phrases(asides)...), d.phrases(outer)...)
}

func (d *deriver) isAside(n *tree.Node) bool {
	c := d.Clause(n)
	return d.Role(n) == grammar.Apposition || d.Role(n) == grammar.Parenthetical || c != nil && c.Node == n && c.Kind == syntax.NonRestrictiveRelative
}

func (d *deriver) conjoinedBars(groups [][]*tree.Node) *node {
	var parts []*node
	for _, group := range groups {
		if last := len(group) - 1; isConjunction(group[last]) {
			parts = append(parts, d.head(catConj, group...))
		} else {
			parts = append(parts, leftOf(bar(d.head(catN, group[last])), d.row(group[:last], d.premodifier)...))
		}
	}
	return coordination(parts...)
}

// premodifier makes an NP of "history" in "history teacher", and an AdjP of a participle or a number.
func (d *deriver) premodifier(n *tree.Node) *node {
	if n.IsVerb() || n.Is(tree.CD) {
		return phrase(nil, bar(d.head(catAdj, n)))
	}
	made := d.phrase(n)
	if !n.IsNoun() && !n.Is(tree.NML, tree.NX, tree.NAC) {
		return made
	}
	return withoutSilentD(made)
}

func withoutSilentD(n *node) *node {
	if !n.isPhrase(catD) {
		return n
	}
	if n.child(Conjunct) != nil && !slices.ContainsFunc(n.children, func(c *node) bool { return c.relation == Conjunct && withoutSilentD(c) == c }) {
		parts := make([]*node, len(n.children))
		for i, c := range n.children {
			parts[i] = as(c.relation, withoutSilentD(c))
		}
		return &node{category: catN, level: phraseLevel, children: parts, source: n.source}
	}
	if b := n.children[0]; len(n.children) == 1 && len(b.children) == 2 && b.children[0].level == headLevel && b.children[0].gap() != nil && b.children[1].isPhrase(catN) {
		b.children[1].source = n.source
		return b.children[1]
	}
	return n
}

// determined puts determiners above a phrase, which may be nil. A possessor is the specifier of its "'s".
func (d *deriver) determined(determiners []*tree.Node, rest *node) *node {
	for _, n := range slices.Backward(determiners) {
		var possessor *node
		word := n
		if kids := d.kept(n.Children); isPossessor(n) && len(kids) > 1 && kids[len(kids)-1].Is(tree.POS) {
			word, possessor = kids[len(kids)-1], d.nouns(n, kids[:len(kids)-1])
			d.made(n, possessor)
		}
		switch {
		case isLeftBranch(n) && rest != nil:
			if !d.NP {
				rest = bar(d.head(catD), rest)
			} else if len(rest.children) == 1 {
				rest = rest.children[0]
			}
			rest = phrase(d.phrase(n), rest)
		case d.NP:
			specifier := d.head(catD, word)
			if possessor != nil {
				specifier = phrase(possessor, bar(d.head(catPoss, word)))
			}
			if rest == nil {
				rest = phrase(nil, bar(d.head(catN)))
			}
			if len(rest.children) == 1 {
				rest = rest.children[0]
			}
			rest = phrase(specifier, rest)
		case rest == nil:
			rest = phrase(possessor, bar(d.head(catD, word)))
		default:
			rest = phrase(possessor, bar(d.head(catD, word), rest))
		}
	}
	return rest
}
