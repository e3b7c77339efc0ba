package notation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A namer chooses which nodes of one analysis are shown, and what they are called.
type namer struct {
	*source
	Options
	// shown holds the item of each node that has one so far. For a word it is the word, not the tag.
	shown map[*node]*Item
	// indices holds the subscript of each gap and antecedent.
	indices map[*node]string
}

func newNamer(s syntax.Sentence, options Options) *namer {
	m := &namer{source: survey(treeOf(s)), Options: options, shown: map[*node]*Item{}, indices: map[*node]string{}}
	if !slices.ContainsFunc(m.words, func(word *node) bool { return !isPunctuation(word) }) {
		m.HidePunctuation = false
	}
	if m.Notation == School {
		m.markSchoolParts()
		m.bypassOperators()
	}
	if !m.HideEmpties {
		m.chooseIndices()
	}
	return m
}

func (m *namer) treebank() bool { return m.Notation != Textbook && m.Notation != School }

// chooseIndices keeps every index in the Treebank notation, and elsewhere only those that link two things.
func (m *namer) chooseIndices() {
	for _, n := range m.nodes {
		switch {
		case m.treebank():
			m.indices[n] = numbered("", n.Index) + numbered("=", n.Gapping)
		case n.antecedent != nil && !m.hides(n):
			if m.indices[n.antecedent] == "" {
				m.indices[n.antecedent] = strconv.Itoa(n.Index)
			}
			m.indices[n] = m.indices[n.antecedent]
		}
	}
}

func numbered(sign string, number int) string {
	if number == 0 {
		return ""
	}
	return sign + strconv.Itoa(number)
}

// isPunctuation leaves out the hyphen, which is part of a word's spelling.
func isPunctuation(n *node) bool {
	entry, _ := lookUp(tags, n.Label)
	return entry.Name == punctuation && !n.is("HYPH")
}

// hides reports whether a word or gap is left out.
func (m *namer) hides(leaf *node) bool {
	switch {
	case !leaf.IsEmpty():
		return leaf.Word == "" || m.HidePunctuation && isPunctuation(leaf)
	case m.HideEmpties:
		return true
	case m.Notation == School && leaf.Word == "0":
		return !leaf.mayBeThat()
	}
	// Only the treebank marks the place where a unit is spoken.
	return leaf.Word == "*U*" && !m.treebank()
}

func (m *namer) item(kind Kind, n *node, text, gloss string) *Item {
	return &Item{Kind: kind, Node: n.number, Span: n.span, Gap: n.gap, Text: printable(text), Gloss: printable(gloss),
		Punctuation: n.IsLeaf() && isPunctuation(n)}
}

// leaf returns the item of a word or gap, or nil if it is hidden.
func (m *namer) leaf(n *node) *Item {
	if m.hides(n) {
		return nil
	}
	var item *Item
	if n.IsEmpty() {
		text, gloss := m.gapName(n)
		item = m.item(Gap, n, text, gloss)
		item.Unsure = n.Unsure
	} else {
		_, gloss := m.tagName(n)
		item = m.item(Word, n, n.Word, gloss)
	}
	item.Index, m.shown[n] = m.indices[n], item
	return item
}

func (n *node) isOperator() bool {
	return n.IsEmpty() && n.Word == "0" && n.parent.is("WHNP", "WHADVP", "WHADJP", "WHPP")
}

// isControlled tells an understood subject from a trace. Older treebanks write both as a star.
func (n *node) isControlled() bool {
	return n.Word == "*PRO*" || n.Word == "PRO" || n.Word == "*" && n.Index == 0 && n.parent != nil && n.parent.Has("SBJ")
}

func (m *namer) gapName(n *node) (text, gloss string) {
	entry, known := lookUp(emptyKinds, n.Word)
	switch {
	case !known:
		return n.Word, Gloss(n.Word)
	case n.isOperator():
		entry.Textbook, entry.Gloss = "Op", Gloss("Op")
	case n.Word == "0":
		entry.Gloss = "silent “that”"
	case n.isControlled():
		entry, _ = lookUp(emptyKinds, "*PRO*")
	}
	switch m.Notation {
	case Textbook:
		return entry.Textbook, entry.Gloss
	case School:
		return schoolGap(n, entry.Gloss)
	}
	return n.Word, entry.Gloss
}

func (m *namer) tagName(n *node) (text, gloss string) {
	entry, known := lookUp(tags, n.Label)
	switch {
	case !known:
		entry.Gloss = Gloss(n.Label)
	case n.is("IN", "DT", "WDT") && n.parent.is("SBAR"):
		entry = Entry{Textbook: "C", Name: "conjunction", Gloss: "subordinating conjunction, or complementiser"}
	case n.is("IN", "TO") && n.parent.is("PP", "WHPP"):
		entry = Entry{Textbook: "P", Name: "preposition", Gloss: "preposition"}
	case n.is("WDT") && n.parent.is("WHNP") && len(n.parent.children) == 1:
		entry = Entry{Textbook: "Pron", Name: "pronoun", Gloss: "relative or question pronoun"}
	case n.isAuxiliary():
		entry.Name, entry.Gloss = "auxiliary", "auxiliary "+entry.Gloss
	}
	switch m.Notation {
	case Textbook:
		return entry.Textbook, entry.Gloss
	case School:
		return entry.Name, entry.Gloss
	}
	return n.Label, entry.Gloss
}

// isAuxiliary reports whether n is a verb that takes a verb phrase, or that stands before the subject of one.
func (n *node) isAuxiliary() bool {
	return strings.HasPrefix(n.Label, "VB") && n.parent != nil && childOf(n.parent.Node, "VP") != nil && childOf(n.parent.Node, "CC") == nil
}

func (m *namer) phraseName(n *node) (text, gloss string) {
	entry, known := lookUp(categories, n.Label)
	if !known {
		entry.Gloss = Gloss(n.Label)
	}
	if n.clause != nil {
		return clauseName(n.clause.Kind), clauseGloss(n.clause.Kind)
	}
	switch {
	case known && m.Notation == School && n.IsClause() && n.parent.is(syntax.Root):
		return "sentence", "sentence of several clauses"
	case known && m.Notation == School:
		return entry.Name, entry.Gloss
	case known && m.Notation == Textbook:
		return entry.Textbook, entry.Gloss
	}
	text, glosses := n.Label, []string{entry.Gloss}
	for _, function := range n.Functions {
		text, glosses = text+"-"+function, append(glosses, Gloss("-"+function))
	}
	return text, strings.Join(slices.DeleteFunc(glosses, func(gloss string) bool { return gloss == "" }), "; ")
}
