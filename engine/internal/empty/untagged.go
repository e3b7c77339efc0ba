package empty

import "slices"

// annotate sets all that the model's features read from a tree's nodes.
func (m *Model) annotate(root *node) {
	if m.version >= spelledOut {
		root.each(spellOut)
	}
	m.verbs.annotate(root)
	if m.version < listed {
		return
	}
	tagged := hasFunctionTags(root)
	root.each(func(n *node) {
		if n.isLeaf() {
			n.listing = m.listings.of(n)
		} else {
			n.looksAdverbial = !tagged && looksAdverbial(n)
		}
	})
}

func hasFunctionTags(n *node) bool {
	return !n.silent() && (len(n.functions) > 0 || slices.ContainsFunc(n.children, hasFunctionTags))
}

// looksAdverbial does for a tree without function tags what -TMP, -ADV, -DIR and -VOC do: it keeps a phrase from being
// taken for a subject or an object. It accepts "before giving up" and "home", and rejects "whether she left" and "a home".
func looksAdverbial(n *node) bool {
	if len(n.overt) == 0 || !n.parent.is("VP") && !n.parent.isClause() {
		return false
	}
	opener := n.overt[0]
	switch n.label {
	case "SBAR":
		if opener.word == "if" || opener.is("WHADVP") && opener.head.word == "when" {
			return n.parent.isClause() || n.place > 1
		}
		return opener.is("IN") && opener.word != "that" && opener.word != "whether" && opener.word != "for"
	case "NP":
		if n.parent.isClause() {
			next := n.parent.at(n.place + 1)
			return next.is("VP") && next.head.word == "thank" && n.head.is("NNP")
		}
		// "She sings the way I do" has no object, and "I like the way she sings" has.
		manner := n.head.word == "way" && n.parent.verb() != nil && (n.place > 1 || n.parent.verb().frame.object < sometimes)
		return manner || len(n.overt) == 1 && opener.word == "home"
	}
	return false
}
