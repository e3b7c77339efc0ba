package parser

import (
	"iter"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A labelSet names what the network predicts. A chain is all the phrases over one span, outermost
// first, as in SBAR+S; chain 0 is no phrase. A variant is a chain with function tags, as in S-NOM+VP.
type labelSet struct {
	tags, chains, variants vocabulary
	// variantsOf lists the variants of each chain.
	variantsOf [][]int
	// nodesOf has the phrases of each variant, which are not to be changed.
	nodesOf [][]*syntax.Node
	// marks lists the tags that no word may have.
	marks []int
}

const (
	noPhrase  = 0
	chainLink = "+"
)

func newLabelSet(tags, variants []string) *labelSet {
	l := &labelSet{tags: newVocabulary(tags), variants: newVocabulary(variants), marks: markTags(tags)}
	chains := []string{""}
	l.variantsOf = [][]int{nil}
	for id, variant := range variants {
		l.nodesOf = append(l.nodesOf, variantNodes(variant))
		name := chainName(l.nodesOf[id], false)
		chain := slices.Index(chains, name)
		if chain < 0 {
			chain, chains, l.variantsOf = len(chains), append(chains, name), append(l.variantsOf, nil)
		}
		l.variantsOf[chain] = append(l.variantsOf[chain], id)
	}
	l.chains = newVocabulary(chains)
	return l
}

// chooseLabels keeps every tag, and the variants seen often enough.
func chooseLabels(trees []Tree, minCount int) *labelSet {
	tags := tally{}
	for _, tree := range trees {
		for _, leaf := range tree.Root.Words() {
			tags[leaf.Label]++
		}
	}
	return newLabelSet(tags.atLeast(1), commonVariants(trees, minCount))
}

func commonVariants(trees []Tree, minCount int) []string {
	variants := tally{}
	for _, tree := range trees {
		for _, nodes := range chainsOf(tree.Root) {
			variants[chainName(nodes, true)]++
		}
	}
	return variants.atLeast(minCount)
}

// widened adds those of the variants that are new. Every old variant and chain keeps its number.
func (l *labelSet) widened(variants []string) *labelSet {
	all := newVocabulary(slices.Clone(l.variants.names))
	for _, variant := range variants {
		all.add(variant)
	}
	return newLabelSet(l.tags.names, all.names)
}

// chainsOf returns the phrases of an overt tree by span, outermost first.
func chainsOf(root *syntax.Node) map[syntax.Span][]*syntax.Node {
	chains := map[syntax.Span][]*syntax.Node{}
	for node, span := range root.Spans() {
		if node != root && !node.IsLeaf() {
			chains[span] = slices.Insert(chains[span], 0, node)
		}
	}
	return chains
}

func chainName(nodes []*syntax.Node, functions bool) string {
	names := make([]string, len(nodes))
	for i, node := range nodes {
		names[i] = node.Label
		if functions && len(node.Functions) > 0 {
			names[i] += "-" + strings.Join(node.Functions, "-")
		}
	}
	return strings.Join(names, chainLink)
}

// variantNodes returns new childless nodes for a variant's name.
func variantNodes(variant string) (nodes []*syntax.Node) {
	for name := range strings.SplitSeq(variant, chainLink) {
		node := &syntax.Node{Label: name}
		if label, functions, ok := strings.Cut(name, "-"); ok {
			node.Label, node.Functions = label, strings.Split(functions, "-")
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// A phrase is the right answer for a span. The zero value is no phrase.
type phrase struct {
	chain, variant int
	// known is false where the function tags are too rare to learn.
	known bool
}

// phrase cuts a chain that is too rare from the inside, until it is one of the set.
func (l *labelSet) phrase(nodes []*syntax.Node) phrase {
	for ; len(nodes) > 0; nodes = nodes[:len(nodes)-1] {
		if chain, ok := l.chains.ids[chainName(nodes, false)]; ok {
			variant, known := l.variants.ids[chainName(nodes, true)]
			return phrase{chain, variant, known}
		}
	}
	return phrase{}
}

// allSpans yields the spans of a sentence, the shortest first.
func allSpans(length int) iter.Seq[syntax.Span] {
	return func(yield func(syntax.Span) bool) {
		for size := 1; size <= length; size++ {
			for start := range length - size + 1 {
				if !yield(syntax.Span{Start: start, End: start + size}) {
					return
				}
			}
		}
	}
}
