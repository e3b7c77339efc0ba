package empty

import (
	"slices"

	words "github.com/lacuna/lacuna/internal/lexicon"
)

// linkParted gives an *ICH* to a phrase that the parser has bracketed twice, where the votes gave it none. The second
// bracket says that the phrase has lost a part, so all that is left to find is the part.
func linkParted(root *node) {
	root.each(func(n *node) {
		if !n.is("NP", "ADJP", "ADVP") || len(n.children) != 1 || !n.at(0).is(n.label) || n.head.is("PRP") {
			return
		}
		if part := partOf(n); part != nil {
			extrapose(part, n)
		}
	})
	for _, leaf := range root.emptyLeaves() {
		if leaf.kind == extraposed && leaf.antecedent != nil {
			freeSubject(leaf.antecedent, leaf.outermost().parent)
		}
	}
}

// partOf returns the first phrase after n, and after other words, that may belong to it, or nil.
func partOf(n *node) *node {
	phrase := n.parent
	if n.parent.subject() == n {
		phrase = n.parent.mainPhrase()
	}
	if !phrase.is("VP") {
		return nil
	}
	at := slices.IndexFunc(phrase.overt, func(c *node) bool { return c.start > n.end && c.previous() != n && mayBePart(c) })
	if at < 0 || phrase != n.parent && isOwnInfinitive(phrase.overt[at]) {
		return nil
	}
	return phrase.overt[at]
}

// mayBePart accepts "of it", "to act", "saying so" and "which we saw". It rejects "because we saw it", "as odd", an agent, and whatever has a function tag.
func mayBePart(n *node) bool {
	if !n.is("PP", "S", "SBAR", "VP") || len(n.overt) == 0 || len(n.functions) > 0 || n.bound || opensComparison(n.firstLeaf()) {
		return false
	}
	switch n.label {
	case "PP":
		return !n.at(len(n.overt) - 1).has("LGS")
	case "VP":
		return n.form() == gerund && n.parent.verb() != nil && n.parent.objects() > 0
	case "S":
		return n.form() == infinitive
	}
	return !opensAsAdjunct(n)
}

// isOwnInfinitive accepts the ends of "A feeling began to grow" and "No coins were to be found", and rejects that of "The time came to go".
func isOwnInfinitive(n *node) bool {
	verb := n.parent.verb()
	return n.is("S") && verb != nil && (verb.class() != "" || verb.lemma == "be" || words.RaisingVerbs.Has(verb.lemma) && !words.VerbsOfSpreading.Has(verb.lemma))
}

// freeSubject takes back a link from an infinitive's subject to its noun. In "An attempt was made to save them" the attempt saves nobody.
func freeSubject(part, noun *node) {
	subject := part.subject()
	if subject == nil || !subject.silent() || subject.head.given || !noun.is("NP") || subject.head.antecedent != noun {
		return
	}
	leaf, phrase := subject.head, part.parent
	if leaf.kind == moved && phrase.voice() == passive && !phrase.hasSilent(moved) {
		object := silence("NP", moved)
		site{phrase, phrase.verb().place + 1}.insert(object)
		object.head.linkTo(noun)
	}
	leaf.kind, leaf.out.Word, leaf.antecedent = pro, pro, nil
	leaf.evidence.LinkMargin, leaf.evidence.LinkStumps = 0, nil
}
