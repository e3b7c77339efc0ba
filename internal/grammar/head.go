package grammar

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A search looks among a phrase's children for the first, or the last, that has one of the labels.
type search struct {
	last   bool
	labels []string
}

func first(labels string) search { return search{false, strings.Fields(labels)} }
func last(labels string) search  { return search{true, strings.Fields(labels)} }

const verbTags = "VB VBD VBG VBN VBP VBZ MD AUX AUXG"

var nounSearches = []search{
	last("NN NNS NNP NNPS NX NML POS PRP EX WP"), first("NP WHNP"), last("$ ADJP JJR"), last("CD QP"), last("JJ JJS DT WDT RB"),
}

// headSearches follows the head percolation of Collins (1999). A label's searches are tried in order.
// When all fail, the last one's direction picks a child that is not punctuation.
var headSearches = map[string][]search{
	"S":      {first("VP TO"), first("S SINV SQ SBARQ"), last("ADJP NP PP ADVP UCP SBAR")},
	"SBAR":   {first("WHNP WHPP WHADVP WHADJP"), first("IN DT"), first("S SQ SINV SBAR FRAG")},
	"SBARQ":  {first("SQ"), first("S SINV SBARQ FRAG")},
	"SINV":   {first(verbTags), first("VP"), first("S SINV ADJP NP")},
	"SQ":     {first(verbTags), first("VP"), first("SQ")},
	"VP":     {first("TO " + verbTags), first("VP"), first("ADJP JJ NN NNS NP")},
	"NP":     nounSearches,
	"NML":    nounSearches,
	"NX":     nounSearches,
	"NAC":    nounSearches,
	"WHNP":   nounSearches,
	"ADJP":   {last("JJ JJR JJS VBN VBG"), first("ADJP"), last("NN NNS QP $ CD"), last("ADVP RB RBR")},
	"WHADJP": {last("JJ ADJP"), first("WRB")},
	"ADVP":   {last("RB RBR RBS"), first("ADVP"), last("IN RP JJ JJR NP")},
	"WHADVP": {last("RB ADVP"), last("WRB")},
	"PP":     {last("IN TO"), first("VBG VBN RP"), first("PP")},
	"WHPP":   {first("IN TO")},
	"PRT":    {last("RP")},
	"QP":     {first("$"), last("CD"), last("NN NNS JJ RB DT")},
	"CONJP":  {last("CC"), last("RB IN")},
	"RRC":    {first("VP"), last("NP ADJP PP ADVP")},
}

// Head returns the child that heads a phrase, or nil for a leaf. Heads are syntactic: an auxiliary or
// "to" heads its verb phrase, and a wh-phrase or complementiser its SBAR. A silent child is chosen only
// when all are silent, so inserting empty nodes never changes the head word of a phrase that has words.
func Head(n *syntax.Node) *syntax.Node {
	if n.IsLeaf() {
		return nil
	}
	children := n.Children
	if slices.ContainsFunc(children, silent) && !silent(n) {
		children = slices.DeleteFunc(slices.Clone(children), silent)
	}
	fromEnd := false
	for _, s := range headSearches[n.Label] {
		fromEnd = s.last
		if child := find(children, fromEnd, func(c *syntax.Node) bool { return slices.Contains(s.labels, c.Label) }); child != nil {
			return child
		}
	}
	if child := find(children, fromEnd, func(c *syntax.Node) bool { return !isPunctuation(c) }); child != nil {
		return child
	}
	return children[0]
}

// HeadWord returns the leaf that heads n: n itself for a leaf, and an empty leaf only if n has no words.
func HeadWord(n *syntax.Node) *syntax.Node {
	for !n.IsLeaf() {
		n = Head(n)
	}
	return n
}

func find(nodes []*syntax.Node, fromEnd bool, match func(*syntax.Node) bool) *syntax.Node {
	for i, node := range nodes {
		if fromEnd {
			node = nodes[len(nodes)-1-i]
		}
		if match(node) {
			return node
		}
	}
	return nil
}
