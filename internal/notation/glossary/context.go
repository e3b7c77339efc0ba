package glossary

import (
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// ForWord returns the entry of a word's tag, made more exact by what the word does.
func ForWord(r *grammar.Record, word *tree.Node) Entry {
	entry := Tag(word.Label)
	switch {
	case word.Is(tree.IN, tree.DT, tree.WDT) && r.Role(word) == grammar.Marker:
		entry.Textbook, entry.Name, entry.Gloss = "C", "conjunction", "subordinating conjunction, or complementiser"
	case word.Is(tree.IN, tree.TO) && word.Parent.Is(tree.PP, tree.WHPP):
		entry.Textbook, entry.Name, entry.Gloss = "P", "preposition", "preposition"
	case word.Is(tree.WDT) && word.Parent.Is(tree.WHNP) && len(word.Parent.Children) == 1:
		entry.Textbook, entry.Name, entry.Gloss = "Pron", "pronoun", "relative or question pronoun"
	case r.IsAuxiliary(word) && entry.Name == "verb":
		entry.Name, entry.Gloss = "auxiliary", "auxiliary "+entry.Gloss
	}
	return entry
}

// ForGap returns the entry of an empty leaf, made more exact by its construction.
func ForGap(g *grammar.Gap) Entry {
	entry := Empty(g.Leaf.Kind())
	switch {
	case g.Construction == grammar.Operator:
		entry.Textbook, entry.Gloss = "Op", Gloss("Op")
	case g.Construction == grammar.SilentComplementiser:
		entry.Gloss = "silent “that”"
	case g.Construction == grammar.RaisingGap:
		entry = Empty(tree.NPTrace)
		entry.Label = g.Leaf.Word
	case g.Dropped:
		entry.Textbook, entry.Name, entry.Gloss = "∅", Empty(tree.PRO).Name, "subject that is left out"
	case g.IsControlled():
		entry = Empty(tree.PRO)
		entry.Label = g.Leaf.Word
	}
	return entry
}

// ForPhrase returns the entry of a phrase's category. Its gloss names a reduced relative as one.
func ForPhrase(r *grammar.Record, n *tree.Node) Entry {
	entry := Category(n.Label)
	if c := r.Clause(n); c != nil && c.Node == n && c.Reduced && n.Is(tree.VP) {
		entry.Gloss += " as a " + KindOfClause(c).Gloss()
	}
	return entry
}
