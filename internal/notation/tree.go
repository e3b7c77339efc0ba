package notation

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// Tree returns a sentence's tree. Its items are phrases, folds, tags, words and gaps.
func Tree(s syntax.Sentence, options Options) View {
	m := newNamer(s, options)
	v := View{Items: m.subtree(m.nodes[0])}
	for _, gap := range m.gaps {
		from, to := m.shown[gap], m.shown[gap.antecedent]
		if from != nil && to != nil && !slices.Equal(to.Leaves(), []*Item{from}) {
			v.Links = append(v.Links, Link{Gap: from, Antecedent: to, Control: gap.isControlled()})
		}
	}
	return v
}

// subtree returns what stands in a node's place: nothing, one item, or the items of its children.
func (m *namer) subtree(n *node) []*Item {
	if n.IsLeaf() {
		return m.tagged(n)
	}
	var children []*Item
	for _, child := range n.children {
		children = append(children, m.subtree(child)...)
	}
	if len(children) == 0 || n.is(syntax.Root, syntax.None) || m.merges(n) {
		return children
	}
	text, gloss := m.phraseName(n)
	item := m.item(Phrase, n, text, gloss)
	item.Index, item.Role, item.Unsure, item.Children = m.indices[n], roleName(n.role), n.Unsure, children
	if n.clause != nil {
		item.Unsure = n.clause.Unsure
	}
	if slices.Contains(m.Folded, n.number) {
		item.Kind, item.Children = Fold, item.Leaves()
	}
	m.shown[n] = item
	return []*Item{item}
}

func (m *namer) tagged(n *node) []*Item {
	leaf := m.leaf(n)
	if leaf == nil {
		return nil
	}
	text, gloss := m.treeTag(n)
	if text == "" {
		return []*Item{leaf}
	}
	tag := m.item(Tag, n, text, gloss)
	tag.Gap, tag.Children = -1, []*Item{leaf}
	return []*Item{tag}
}

// treeTag returns the label above a word or gap, or "" if there is none.
func (m *namer) treeTag(n *node) (text, gloss string) {
	switch {
	case m.HideTags && n.role != grammar.Verb:
		// In the School notation, its tag is what marks a verb.
		return "", ""
	case m.Notation == Textbook && n.IsEmpty() && n.Word == "0" && n.parent.is("SBAR"):
		return "C", Gloss("C")
	case n.is(syntax.None, syntax.Root, syntax.Untagged), m.Notation == School && (isPunctuation(n) || n.is("HYPH")):
		return "", ""
	}
	return m.tagName(n)
}
