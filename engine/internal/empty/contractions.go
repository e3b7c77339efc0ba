package empty

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// fullForms has the contractions that can be one word only, given their tag.
var fullForms = map[[2]string]string{
	{"'m", "VBP"}: "am", {"'re", "VBP"}: "are", {"'ve", "VBP"}: "have", {"'ve", "VB"}: "have", {"'d", "VBD"}: "had", {"n't", "RB"}: "not",
	{"'d", "MD"}: "would", {"'ll", "MD"}: "will", {"wo", "MD"}: "will", {"ca", "MD"}: "can", {"sha", "MD"}: "shall",
}

// spellOut lets "It's safe to say" be read as "It is safe to say". The "'s" of "She's moved" stays, since it may be "has" or "is".
func spellOut(word *node) {
	word.word = meant(word)
	if full, ok := fullForms[[2]string{word.word, word.label}]; ok {
		word.word = full
	} else if word.word == "'s" && word.is("VBZ") {
		switch verb := participleAfter(word); {
		case verb == nil:
			word.word = "is"
		case verb.word == "been" || verb.word == "got":
			word.word = "has"
		}
	}
}

// meant reads the "then" of "bigger then me" as "than".
func meant(word *node) string {
	var n tree.Neighbours
	if word.parent != nil {
		if sister := word.previous(); sister != nil {
			n.Before = sister.head.word
		}
		if sister := word.parent.at(word.place + 1); sister != nil {
			n.Next = tree.Label(sister.label)
		}
	}
	return tree.Meant(word.word, tree.Label(word.label), n)
}

// participleAfter returns the past participle that depends on an auxiliary, or nil.
func participleAfter(auxiliary *node) *node {
	if auxiliary.parent == nil {
		return nil
	}
	if phrase := auxiliary.parent.child("VP"); phrase != nil && phrase.head.is("VBN", "VBD") {
		return phrase.head
	}
	return nil
}

// contracted returns the trees that have a clause like "she has moved" or "she is invited", with "'s" for its auxiliary.
// The full word has settled whether the clause is passive, so the trees need no empty nodes.
func (m *Model) contracted(trees []*syntax.Node) (found []*syntax.Node) {
	for _, tree := range trees {
		if !slices.ContainsFunc(tree.Words(), func(word *syntax.Node) bool { return word.Label == "VBN" }) {
			continue
		}
		root, changed := m.mended(tree), false
		root.each(func(n *node) {
			if mayContract(n) {
				n.out.Word, changed = "'s", true
			}
		})
		if changed {
			found = append(found, write(root))
		}
	}
	return found
}

// mayContract accepts the auxiliary of "He has spoken to her" and, since its verb is as likely, of "He had spoken". It rejects
// those of "We had spoken", "He has told her" and "He is spoken to", whose passive would not have its gap beside the verb.
func mayContract(word *node) bool {
	if word.word != "is" && word.word != "has" && word.word != "had" || !word.parent.is("VP") {
		return false
	}
	verb, subject := participleAfter(word), word.parent.parent.subject()
	return verb.is("VBN") && verb.word != "been" && verb.parent.parent == word.parent && isSingular(subject) && isBare(verb.parent)
}

// isBare reports whether a verb phrase has nothing that could be its object or hold a gap.
func isBare(phrase *node) bool {
	return !slices.ContainsFunc(phrase.overt, func(c *node) bool { return c.is("NP", "S", "SBAR", "VP", "CC") || c.isStranded() })
}

func isSingular(phrase *node) bool {
	return phrase != nil && !phrase.isCoordination() &&
		(phrase.head.is("NN", "NNP") || slices.Contains([]string{"he", "she", "it", "that"}, phrase.head.word))
}

// followsContraction accepts the site after the verb in "She's moved".
func (s site) followsContraction() bool {
	return s.host.is("VP") && s.left().is("VBN") && s.host.support().word == "'s"
}

// needsObject accepts that site in "She's driven to school by her uncle", whose agent shows that the "'s" is "is".
func (s site) needsObject() bool {
	isAgent := func(c *node) bool {
		return c.is("PP") && (c.has("LGS") || c.child("NP") != nil && c.child("NP").has("LGS"))
	}
	return s.followsContraction() && isBare(s.host) && slices.ContainsFunc(s.host.overt, isAgent)
}
