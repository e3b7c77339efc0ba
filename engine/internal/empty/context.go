package empty

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
)

// A context builds the small tree that a classifier sees. Its labels are phrases, so that a stump reads as English.
type context struct {
	*arcgv.Builder
	words []*node
	// tagged is set if the tree has function tags, so that a phrase's having none means something.
	tagged bool
}

const top = arcgv.Root

func newContext(atlas *arcgv.Atlas, root *node) *context {
	c := &context{Builder: arcgv.NewBuilder(atlas)}
	c.attend(root)
	return c
}

// attend turns to another tree.
func (c *context) attend(root *node) {
	c.words, c.tagged = c.words[:0], false
	root.each(func(n *node) {
		if !n.silent() {
			c.tagged = c.tagged || len(n.functions) > 0
			if n.isLeaf() {
				c.words = append(c.words, n)
			}
		}
	})
}

// note adds a node unless its value is "".
func (c *context) note(parent arcgv.Node, role, value string) {
	if value != "" {
		c.Add(parent, role, value)
	}
}

// fact adds a node if it holds.
func (c *context) fact(parent arcgv.Node, text string, holds bool) {
	if holds {
		c.Add(parent, text, "")
	}
}

// category adds a node's label and function tags.
func (c *context) category(parent arcgv.Node, role string, n *node) arcgv.Node {
	if n == nil {
		return c.Add(parent, role, nothing)
	}
	at := c.Add(parent, role, n.label)
	for _, function := range n.functions {
		c.Add(at, "tagged", function)
	}
	c.fact(at, "with no function tag", c.tagged && len(n.functions) == 0 && !n.isLeaf())
	return at
}

// phrase adds a node's category and head.
func (c *context) phrase(parent arcgv.Node, role string, n *node) arcgv.Node {
	at := c.category(parent, role, n)
	switch {
	case n == nil:
	case n.silent():
		c.Add(at, "silent as", n.head.kind)
	case n.isLeaf():
		c.word(at, "namely", n)
	case n.is("SBAR"):
		c.word(at, "opened by", n.firstLeaf())
		c.Add(at, "in form", n.children[len(n.children)-1].form())
	case n.isClause() || n.is("VP"):
		c.Add(at, "in form", n.form())
		c.fact(at, "without a subject", n.isClause() && n.subject() == nil)
	default:
		c.word(at, "headed by", n.head)
		c.fact(at, "stranded", n.isStranded())
	}
	return at
}

func (c *context) word(parent arcgv.Node, role string, n *node) {
	c.Add(parent, role, "“"+n.lemma+"”")
	c.note(parent, role, n.class())
}

// wordAt returns the word at a position of the sentence, or nil.
func (c *context) wordAt(position int) *node {
	if position < 0 || position >= len(c.words) {
		return nil
	}
	return c.words[position]
}

// token adds the word at a position of the sentence.
func (c *context) token(role string, position int) {
	if n := c.wordAt(position); n != nil {
		c.Add(c.Add(top, role, n.label), "namely", "“"+n.word+"”")
	} else {
		c.Add(top, role, nothing)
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
			return "a long way"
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
func length(n *node) string {
	switch words := n.end - n.start; {
	case words == 1:
		return "1"
	case words <= 3:
		return "2 or 3"
	case words <= 7:
		return "4 to 7"
	}
	return "8 or more"
}

var counts = [...]string{"0", "1", "2", "3", "4 or more"}

func count(n int) string { return counts[min(n, len(counts)-1)] }
