package xbar

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/tree"
)

// A deriver builds the X-bar tree of one record. Whatever the record's tree, it keeps the words in their order.
type deriver struct {
	*grammar.Record
	Switches
	// of holds the node made for each phrase of the record.
	of map[*tree.Node]*node
	// antecedents holds what each trace or PRO is to be bound by, once all is built.
	antecedents map[*node]*tree.Node
}

// derive returns a root without a category above the X-bar tree.
func derive(r *grammar.Record, switches Switches) *node {
	d := &deriver{r, switches, map[*tree.Node]*node{}, map[*node]*tree.Node{}}
	root := &node{level: phraseLevel}
	if top := d.anyPhrase(r.Root, d.kept(r.Root.Children)); top != nil {
		if !top.is(catC) && r.EndMark() != "" {
			// "In the garden." is a clause of which all else goes without saying. Without its stop it is only a phrase.
			top = phrase(top, bar(d.head(catC), elided(catT)))
		}
		root.children = []*node{top}
	}
	root.settle()
	d.bind(root)
	return root
}

// kept leaves out punctuation, the gaps that only a treebank marks, and all of a compound but its head.
func (d *deriver) kept(nodes []*tree.Node) []*tree.Node {
	return tree.Filter(nodes, func(n *tree.Node) bool {
		if n.Silent() {
			return !n.IsGap(tree.Unit, tree.Extraposed) && (!n.IsLeaf() || n.IsGap(tree.Elided) && n.Place == 0 && n.Parent.Is(tree.VP))
		}
		return slices.ContainsFunc(n.Words(), func(w *tree.Node) bool {
			return (w.Compound() == nil || w.Compound().Head == w) && w.Word != "" && (!w.IsPunctuation() || isWordlike(w))
		})
	})
}

// isWordlike accepts a word that has a mark's tag, and a smiley with a letter. It rejects the "4" of a reference.
func isWordlike(mark *tree.Node) bool {
	at := strings.IndexFunc(mark.Word, isAlphanumeric)
	return at > 0 || at == 0 && !mark.Is(tree.NFP)
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func (d *deriver) leaf(word *tree.Node) *node {
	if word.IsEmpty() {
		return &node{text: null, silent: true, source: word}
	}
	n := &node{source: word, words: []*tree.Node{word}}
	if c := word.Compound(); c != nil {
		n.words = c.Words
	}
	for _, w := range n.words {
		n.text += w.Word
	}
	return n
}

// head makes one head of all the words under the nodes.
func (d *deriver) head(c category, nodes ...*tree.Node) *node {
	var parts []*node
	for _, n := range nodes {
		for _, word := range d.kept(n.Leaves()) {
			own := c
			if word.Is(tree.CC) && c != catConj && len(nodes) > 1 {
				own = catConj
			}
			parts = append(parts, head(own, d.leaf(word)))
		}
	}
	switch {
	case len(parts) == 0:
		return head(c, silentLeaf(null))
	case len(parts) == 1:
		parts[0].category = c
		return parts[0]
	}
	return &node{category: c, level: headLevel, children: parts}
}

// nominal is the category of a whole noun phrase.
func (d *deriver) nominal() category {
	if d.NP {
		return catN
	}
	return catD
}

func (d *deriver) categoryOf(n *tree.Node) category {
	label := d.Category(n)
	if n.IsCompoundWord() {
		label = n.Compound().Tag
	}
	switch label {
	case tree.S, tree.SBAR, tree.SBARQ, tree.SQ, tree.SINV:
		return catC
	case tree.VP:
		return catV
	case tree.PP, tree.WHPP, tree.PRT, tree.IN, tree.TO, tree.RP:
		return catP
	case tree.ADJP, tree.WHADJP, tree.JJ, tree.JJR, tree.JJS, tree.QP, tree.AFX:
		return catAdj
	case tree.ADVP, tree.WHADVP, tree.RB, tree.RBR, tree.RBS, tree.WRB, tree.UH, tree.INTJ, tree.LS:
		return catAdv
	}
	if label.IsVerb() {
		return catV
	}
	return d.nominal()
}

// phrase returns the whole phrase for a node that is kept.
func (d *deriver) phrase(n *tree.Node) *node {
	var made *node
	kids := d.kept(n.Children)
	switch c := d.categoryOf(n); {
	case n.Silent():
		made = d.gap(n)
	case n.IsNegation():
		return phrase(nil, bar(d.head(catNeg, n)))
	case n.IsLeaf() && c == d.nominal():
		return d.nounPhrase(nounParts{head: []*tree.Node{n}})
	case n.IsLeaf():
		return phrase(nil, bar(d.head(c, n)))
	case n.IsCompoundWord():
		made = d.phrase(n.Compound().Head)
	case d.Clause(n) != nil && d.Clause(n).Node == n:
		made = d.clause(d.Clause(n), takesTP(d.Clause(n)))
	case n.Is(tree.VP):
		made = d.verbPhrase(d.open(kids), nil)
	case n.Is(tree.NAC) && len(kids) > 1 && isConjunction(kids[0]):
		// "but not Bob" is a last conjunct that stands apart.
		made = phrase(nil, bar(d.head(catConj, kids[0]), d.anyPhrase(n, kids[1:])))
	case n.IsNominal():
		made = d.nouns(n, kids)
	case n.Is(tree.QP, tree.PRT, tree.CONJP):
		made = phrase(nil, bar(d.head(c, n)))
	case n.Is(tree.PP, tree.WHPP, tree.ADJP, tree.WHADJP, tree.ADVP, tree.WHADVP):
		made = d.lexicalPhrase(c, n, kids)
	default:
		made = d.anyPhrase(n, kids)
	}
	return d.made(n, made)
}

// made records that a node stands for a phrase of the record. The outermost such phrase gives it its number.
func (d *deriver) made(source *tree.Node, n *node) *node {
	d.of[source], n.source = n, source
	return n
}

// phrases converts modifiers. It joins those with a conjunction between them, as in "red and blue cars".
func (d *deriver) phrases(nodes []*tree.Node) []*node { return d.row(nodes, d.phrase) }

func (d *deriver) row(nodes []*tree.Node, convert func(*tree.Node) *node) (row []*node) {
	for i := 0; i < len(nodes); i++ {
		n, last := nodes[i], len(row)-1
		switch {
		case !isConjunction(n):
			row = append(row, convert(n))
		case last >= 0 && i+1 < len(nodes) && !isConjunction(nodes[i+1]) && row[last].level == phraseLevel:
			i++
			row[last] = coordination(row[last], d.head(catConj, n), convert(nodes[i]))
		default:
			row = append(row, d.head(catConj, n))
		}
	}
	return row
}

func isConjunction(n *tree.Node) bool { return n.IsCoordinator() && !n.Silent() }

// split returns the nodes before and after one of them.
func split(nodes []*tree.Node, at *tree.Node) (before, after []*tree.Node) {
	i := slices.Index(nodes, at)
	return nodes[:i:i], nodes[i+1:]
}

// headAmong returns the head of a phrase, or what must serve where that is not kept.
func headAmong(n *tree.Node, kids []*tree.Node) *tree.Node {
	if slices.Contains(kids, n.Head()) {
		return n.Head()
	}
	if last := tree.Last(kids, func(k *tree.Node) bool { return !k.Silent() }); last != nil {
		return last
	}
	return kids[0]
}

// anyPhrase serves a fragment, an aside and any label that is not known: the other children adjoin to the head's phrase.
func (d *deriver) anyPhrase(n *tree.Node, kids []*tree.Node) *node {
	if len(kids) == 0 {
		return nil
	}
	if conjuncts := d.conjunctsAmong(kids); len(conjuncts) > 1 {
		return d.coordinate(kids, conjuncts, d.phrase)
	}
	core := headAmong(n, kids)
	if phrase := tree.First(kids, func(k *tree.Node) bool { return !k.IsLeaf() && !k.Silent() && !k.Is(tree.INTJ) }); phrase != nil && (core.IsLeaf() || core.Is(tree.INTJ)) {
		core = phrase
	}
	before, after := split(kids, core)
	return leftOf(rightOf(d.phrase(core), d.phrases(after)...), d.phrases(before)...)
}

// lexicalPhrase builds the phrase of a preposition, an adjective or an adverb.
func (d *deriver) lexicalPhrase(c category, n *tree.Node, kids []*tree.Node) *node {
	conjuncts := d.conjunctsAmong(kids)
	core := headAmong(n, kids)
	before, after := split(kids, core)
	words := []*tree.Node{core}
	switch {
	case c == catP && areWords(kids, conjuncts):
		before, words, after = around(kids, conjuncts)
	case len(conjuncts) > 1:
		return d.coordinate(kids, conjuncts, d.phrase)
	case !core.IsLeaf() && d.categoryOf(core) == c && len(d.conjunctsAmong(core.Children)) == 0 && core.Head().IsLeaf() && core.Overt() && core.Source.Index == 0:
		// "[[too tired] to sleep]" is one projection.
		inner := d.kept(core.Children)
		first, last := split(inner, headAmong(core, inner))
		before, words, after = append(before, first...), []*tree.Node{headAmong(core, inner)}, slices.Concat(last, after)
	case !core.IsLeaf():
		return d.anyPhrase(n, kids)
	case c == catP:
		// "Out of" and "because of" are one preposition.
		for len(before) > 0 && before[len(before)-1].Is(tree.IN, tree.TO, tree.RP, tree.VBG, tree.JJ) {
			before, words = before[:len(before)-1], slices.Insert(words, 0, before[len(before)-1])
		}
	}
	b := d.complete(d.head(c, words...), after, func(k *tree.Node) bool {
		return d.Role(k).IsComplement() || c == catP && len(after) > 0 && k == after[0] && d.Role(k) != grammar.Parenthetical
	})
	return phrase(nil, leftOf(b, d.phrases(before)...))
}

// complete joins a head and what follows it: first its complements, then its adjuncts.
func (d *deriver) complete(h *node, after []*tree.Node, selected func(*tree.Node) bool) *node {
	complements, adjuncts := d.sort(h, after, selected)
	return rightOf(bar(h, complements...), adjuncts...)
}

// sort tells complements from adjuncts. A complement that is spoken after an adjunct has moved there, and leaves a trace.
func (d *deriver) sort(h *node, after []*tree.Node, selected func(*tree.Node) bool) (complements, adjuncts []*node) {
	most := 1
	if h.is(catV) {
		most = 2
	}
	var waiting []*tree.Node
	passed := false
	for i, n := range after {
		if len(complements) == most || !selected(n) || isConjunction(n) {
			waiting, passed = append(waiting, n), passed || !n.Silent() && !(leadsCoordination(after, i) && selected(after[1]))
			continue
		}
		complement := d.phrase(n)
		if leadsCoordination(after, i-1) {
			complement, waiting = paired(d.head(catConj, after[i-1]), complement), waiting[:len(waiting)-1]
		}
		if passed && !n.Silent() {
			adjuncts, waiting = append(append(adjuncts, d.phrases(waiting)...), complement), nil
			complement = traceOf(complement)
		}
		complements = append(complements, complement)
	}
	return complements, append(adjuncts, d.phrases(waiting)...)
}

const aboutEllipsis = "left out, since it has been said"

func elided(c category) *node {
	n := silentPhrase(c, null)
	n.children[0].about = aboutEllipsis
	return n
}

// gap returns the phrase for a silent one of the record.
func (d *deriver) gap(n *tree.Node) *node {
	leaves := n.Leaves()
	source := leaves[len(leaves)-1]
	g := d.Gap(source)
	made := silentPhrase(d.categoryOf(n), null)
	leaf := made.children[0]
	leaf.source = source
	switch {
	case g.Construction == grammar.ImperativeGap:
		leaf.about = "the understood subject of a command"
	case g.Dropped:
		leaf.about = glossary.ForGap(g).Gloss
	case g.Construction == grammar.Operator:
		leaf.text = operator
	case g.IsControlled():
		leaf.text, d.antecedents[leaf] = pro, g.Antecedent
	case source.IsGap(tree.Elided):
		leaf.about = aboutEllipsis
	case !source.IsGap(tree.Null):
		leaf.text, d.antecedents[leaf] = trace, g.Antecedent
	}
	return made
}
