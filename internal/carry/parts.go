package carry

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// parts is a tree taken apart, so that it can be compared with others over the same words.
type parts struct {
	root  *syntax.Node
	words []*syntax.Node
	spans map[*syntax.Node]syntax.Span
	// chains holds the phrases over each run of words, outermost first.
	chains map[syntax.Span][]*syntax.Node
	// gaps holds the children that have no words.
	gaps map[place][]*syntax.Node
}

// A place is after so many words, right under a phrase.
type place struct {
	at     int
	parent syntax.Span
	label  string
}

func takeApart(tree *syntax.Node) parts {
	p := parts{tree, tree.Words(), maps.Collect(tree.Spans()), map[syntax.Span][]*syntax.Node{}, map[place][]*syntax.Node{}}
	for node := range tree.All() {
		span := p.spans[node]
		if node.IsLeaf() || isSilent(span) {
			continue
		}
		p.chains[span] = append(p.chains[span], node)
		for _, child := range node.Children {
			if isSilent(p.spans[child]) {
				where := place{p.spans[child].Start, span, node.Label}
				p.gaps[where] = append(p.gaps[where], child)
			}
		}
	}
	return p
}

func isSilent(span syntax.Span) bool { return span.Start == span.End }

func fullLabel(node *syntax.Node) string {
	return strings.Join(append([]string{node.Label}, node.Functions...), "-")
}

// labels is the same for two trees that agree on the phrases over a span.
func (p parts) labels(span syntax.Span) string {
	var labels []string
	for _, node := range p.chains[span] {
		labels = append(labels, fullLabel(node))
	}
	return strings.Join(labels, " ")
}

// silence is the same for two trees that agree on the gaps at a place, and on what they stand for.
func (p parts) silence(where place) string {
	var text string
	for _, gap := range p.gaps[where] {
		for node := range gap.All() {
			text += " " + fullLabel(node) + node.Word
			if phrase := p.bearer(node.Index); node.IsEmpty() && phrase != nil {
				text += strconv.Itoa(p.spans[phrase].Start) + "-" + strconv.Itoa(p.spans[phrase].End)
			}
		}
	}
	return text
}

// bearer returns the phrase that has an index, or nil.
func (p parts) bearer(index int) *syntax.Node {
	for node := range p.root.All() {
		if index != 0 && node.Index == index && !node.IsLeaf() {
			return node
		}
	}
	return nil
}

func (p parts) quote(span syntax.Span) string {
	var words []string
	for _, word := range p.words[span.Start:span.End] {
		words = append(words, word.Word)
	}
	const kept = 3
	if len(words) > 2*kept+1 {
		words = slices.Replace(words, kept, len(words)-kept, "…")
	}
	return "“" + strings.Join(words, " ") + "”"
}

func (p parts) gapName(at int) string {
	if at == 0 {
		return "the gap at the start"
	}
	return "the gap after " + p.quote(syntax.Span{Start: at - 1, End: at})
}

// assemble builds the tree over a span from chains that do not cross.
func assemble(span syntax.Span, chains map[syntax.Span][]*syntax.Node, words []*syntax.Node) *syntax.Node {
	var children []*syntax.Node
	for start := span.Start; start < span.End; {
		inner := syntax.Span{Start: start, End: span.End}
		for inner.End > start && (inner == span || len(chains[inner]) == 0) {
			inner.End--
		}
		if isSilent(inner) {
			children, start = append(children, words[start].Clone()), start+1
		} else {
			children, start = append(children, assemble(inner, chains, words)), inner.End
		}
	}
	for _, node := range slices.Backward(chains[span]) {
		phrase := *node
		phrase.Children = children
		children = []*syntax.Node{&phrase}
	}
	return children[0]
}

// insert puts gaps at a place, if the tree has it.
func (p parts) insert(where place, gaps []*syntax.Node) (done bool) {
	chain := p.chains[where.parent]
	i := slices.IndexFunc(chain, func(n *syntax.Node) bool { return n.Label == where.label })
	if i < 0 {
		return false
	}
	parent := chain[i]
	at := slices.IndexFunc(parent.Children, func(n *syntax.Node) bool { return p.spans[n].End > where.at })
	if at < 0 {
		at = len(parent.Children)
	} else if p.spans[parent.Children[at]].Start != where.at {
		return false
	}
	for i, gap := range gaps {
		parent.Children = slices.Insert(parent.Children, at+i, gap.Clone())
	}
	return true
}
