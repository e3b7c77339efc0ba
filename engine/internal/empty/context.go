package empty

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/arcgv/ordered"
)

// A context builds the small tree that a classifier sees.
type context struct {
	*arcgv.Builder
	words []*node
	// tagged is set if the tree has function tags, so that a phrase's having none means something.
	tagged bool
	// parsed is set if the tree is the network's, which seldom brackets a displacement.
	parsed bool
	// focus is what the context is of, and seen the window round it, once that has been asked for.
	focus focus
	seen  ordered.Tree
	// heard is set once the second opinion has been shown this context.
	heard bool
	// untimed phrases are shown without a tag of time.
	untimed []*node
}

// begin starts a new context.
func (c *context) begin(f focus) {
	c.Reset()
	c.focus, c.seen, c.heard = f, nil, false
	c.fact(top, treeUntagged, !c.tagged)
}

const top = arcgv.Root

func newContext(atlas *arcgv.Atlas, root *node, parsed bool) *context {
	c := &context{Builder: arcgv.NewBuilder(atlas)}
	c.attend(root, parsed)
	return c
}

// attend turns to another tree.
func (c *context) attend(root *node, parsed bool) {
	c.words, c.tagged, c.parsed = c.words[:0], hasFunctionTags(root), parsed
	root.each(func(n *node) {
		if !n.silent() && n.isLeaf() {
			c.words = append(c.words, n)
		}
	})
}

func (c *context) add(parent arcgv.Node, role feature, value string) arcgv.Node {
	return c.Add(parent, string(role), value)
}

// note adds a node unless its value is "".
func (c *context) note(parent arcgv.Node, role feature, value string) {
	if value != "" {
		c.add(parent, role, value)
	}
}

// fact adds a node if it holds.
func (c *context) fact(parent arcgv.Node, role feature, holds bool) {
	if holds {
		c.add(parent, role, "")
	}
}

// category adds a node's label and function tags.
func (c *context) category(parent arcgv.Node, role feature, n *node) arcgv.Node {
	if n == nil {
		return c.add(parent, role, nothing)
	}
	at := c.add(parent, role, n.label)
	functions := n.functions
	if n.has("TMP") && slices.Contains(c.untimed, n) {
		functions = nil
	}
	for _, function := range functions {
		c.add(at, functionTag, function)
	}
	c.fact(at, untagged, c.tagged && len(functions) == 0 && !n.isLeaf())
	c.fact(at, functionUnknown, !c.tagged && !n.silent() && (n.isClause() || n.is("NP", "SBAR", "ADVP", "PP")))
	c.fact(at, likeAdverbial, n.looksAdverbial)
	c.fact(at, narrowlyChosen, n.out.Unsure && !n.silent())
	return at
}

// phrase adds a node's category and head.
func (c *context) phrase(parent arcgv.Node, role feature, n *node) arcgv.Node {
	at := c.category(parent, role, n)
	switch {
	case n == nil:
	case n.silent():
		c.add(at, silentAs, n.head.kind)
	case n.isLeaf():
		c.word(at, namely, n)
	case n.is("SBAR"):
		c.word(at, openedBy, n.firstLeaf())
		c.add(at, inForm, n.children[len(n.children)-1].form())
	case n.isClause() || n.is("VP"):
		c.add(at, inForm, n.form())
		c.fact(at, subjectless, n.isClause() && n.subject() == nil)
	default:
		c.word(at, headedBy, n.head)
		c.fact(at, stranded, n.isStranded())
	}
	return at
}

func (c *context) word(parent arcgv.Node, role feature, n *node) {
	c.add(parent, role, "“"+n.lemma+"”")
	c.note(parent, role, n.class())
	for rest := n.listing; rest != 0; rest &= rest - 1 {
		c.add(parent, role, rest.first())
	}
}

// wordAt returns the word at a position of the sentence, or nil.
func (c *context) wordAt(position int) *node {
	if position < 0 || position >= len(c.words) {
		return nil
	}
	return c.words[position]
}

// isQuote reports whether a quotation mark stands at a position, by its tag or its spelling.
func (c *context) isQuote(position int) bool {
	n := c.wordAt(position)
	return n != nil && (n.is("``", "''") || n.word == `"`)
}

// token adds the word at a position of the sentence.
func (c *context) token(role feature, position int) {
	if n := c.wordAt(position); n != nil {
		c.add(c.add(top, role, n.label), namely, "“"+n.word+"”")
	} else {
		c.add(top, role, nothing)
	}
}

// maxOutline is how many children an outline spells out on each side of its mark.
const maxOutline = 3

// outline spells the children of a site's host, with _ at the site.
func outline(s site) string {
	var b strings.Builder
	for place := max(s.place-maxOutline, 0); place < s.place; place++ {
		b.WriteString(s.host.overt[place].symbol + " ")
	}
	b.WriteByte('_')
	for _, n := range s.host.overt[s.place:min(s.place+maxOutline, len(s.host.overt))] {
		b.WriteString(" " + n.symbol)
	}
	return b.String()
}

// maxRoute is how many labels a route spells out.
const maxRoute = 7

// route spells the labels from n up to, but without, an ancestor. A run of one label is written once.
func route(n, ancestor *node) string {
	var labels []string
	for ; n != ancestor; n = n.parent {
		if len(labels) == maxRoute {
			return longWay
		}
		if len(labels) == 0 || labels[len(labels)-1] != n.label {
			labels = append(labels, n.label)
		}
	}
	if len(labels) == 0 {
		return nothing
	}
	slices.Reverse(labels)
	return strings.Join(labels, " > ")
}

// length puts the number of a phrase's words into one of four classes.
func length(n *node) string { return distance(n.end - n.start) }

func distance(words int) string {
	switch {
	case words == 1:
		return lengths[0]
	case words <= 3:
		return lengths[1]
	case words <= 7:
		return lengths[2]
	}
	return lengths[3]
}

func count(n int) string { return counts[min(n, len(counts)-1)] }
