package parser

import (
	"math"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// rules know which child can follow which under each label. The network scores spans one by one, and
// would otherwise sometimes leave a noun outside any noun phrase, or end a clause before its verb.
type rules struct {
	// symbols are the edge of a phrase, the phrase labels and then the tags.
	symbols vocabulary
	labels  int
	// costs is indexed by parent, previous child and next child.
	costs []byte
	// tops and bottoms hold the outermost and innermost label of each chain.
	tops, bottoms []int
	clauses       []bool
}

const (
	// edge stands before a phrase's first child and after its last.
	edge = 0
	// A child costs nothing if it has at least this share in its place.
	usualShare = 0.004
	// costStep is the unit of costs, in nats.
	costStep = 0.25
)

// newRules lays out the symbols, and leaves the costs to be set.
func newRules(labels *labelSet) *rules {
	names := []string{"", syntax.Root}
	r := &rules{}
	symbol := func(label string) int {
		if !slices.Contains(names, label) {
			names = append(names, label)
		}
		return slices.Index(names, label)
	}
	for _, chain := range labels.chains.names {
		links := strings.Split(chain, chainLink)
		r.tops, r.bottoms = append(r.tops, symbol(links[0])), append(r.bottoms, symbol(links[len(links)-1]))
		r.clauses = append(r.clauses, slices.ContainsFunc(links, func(label string) bool {
			return (&syntax.Node{Label: label, Children: []*syntax.Node{nil}}).IsClause()
		}))
	}
	r.labels = len(names)
	r.symbols = newVocabulary(append(names, labels.tags.names...))
	return r
}

func (r *rules) size() int { return r.labels * len(r.symbols.names) * len(r.symbols.names) }

func (r *rules) place(parent, previous int) int {
	return (parent*len(r.symbols.names) + previous) * len(r.symbols.names)
}

// after returns the cost of each child after previous.
func (r *rules) after(parent, previous int) []byte {
	return r.costs[r.place(parent, previous):][:len(r.symbols.names)]
}

// learn sets the costs from the trees. A rare place leans on the children of its parent in all places.
func (r *rules) learn(trees []Tree) {
	const lean = 10
	width := len(r.symbols.names)
	counts, children := make([]float64, r.size()), make([]float64, r.labels*width)
	for _, tree := range trees {
		for node := range tree.Root.All() {
			parent, known := r.symbols.ids[node.Label]
			if node.IsLeaf() || !known || parent >= r.labels {
				continue
			}
			previous := edge
			for _, child := range append(slices.Clip(node.Children), &syntax.Node{}) {
				if next, known := r.symbols.ids[child.Label]; known {
					counts[r.place(parent, previous)+next]++
					children[parent*width+next]++
					previous = next
				}
			}
		}
	}
	r.costs = make([]byte, r.size())
	for parent := range r.labels {
		anywhere := children[parent*width:][:width]
		for previous := range width {
			here := counts[r.place(parent, previous):][:width]
			allHere, all := sum(here), sum(anywhere)
			for next := range width {
				share := (here[next] + lean*(anywhere[next]+0.01)/(all+1)) / (allHere + lean)
				r.after(parent, previous)[next] = byte(min(max(math.Log(usualShare/share), 0), 10) / costStep)
			}
		}
	}
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}
