package notation

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/notation/glossary"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Choice is a label as the tree stores it, and as a menu offers it in the notation in view.
type Choice struct{ Label, Text string }

var xbarLabels = map[string]string{
	"ADJP": "AdjP", "SBARQ": "CP", "SQ": "CP", "SINV": "CP", "NML": "NP", "PRT": "PP", "WHADJP": "AdjP", "QP": "AdjP",
	"PRP": "D", "EX": "D", "WP": "D", "POS": "D", "CD": "D", "JJ": "Adj", "JJR": "Adj", "JJS": "Adj", "RP": "P",
}

// shownAs returns what a notation writes for one of the treebank's labels.
func (o Options) shownAs(e Entry) string {
	switch o.Notation {
	case Textbook:
		return e.Textbook
	case School:
		return e.Name
	case XBar:
		name := cmp.Or(xbarLabels[e.Label], e.Textbook)
		if (e.Label == "NP" || e.Label == "WHNP") && !o.XBar.NP {
			return "DP"
		}
		if o.XBar.IP && (name == "T" || name == "TP") {
			name = "I" + name[1:]
		}
		if e.Label == "S" {
			// Which of the two it is follows from its place.
			return "CP or " + name
		}
		return name
	}
	return e.Label
}

func (o Options) choices(entries []Entry) []Choice {
	choices := make([]Choice, len(entries))
	for i, e := range entries {
		switch choices[i].Label = e.Label; o.Notation {
		case School:
			choices[i].Text = e.Gloss
		case Textbook, XBar:
			choices[i].Text = o.shownAs(e) + " · " + e.Gloss
		default:
			choices[i].Text = e.Label + " · " + e.Name
		}
	}
	return choices
}

// ownChoices offers a foreign tree the labels that it has, and the usual ones of a course.
func ownChoices(root *syntax.Node, leaves bool, usual ...string) (choices []Choice) {
	for n := range root.All() {
		if n != root && n.IsLeaf() == leaves && !n.IsEmpty() && n.Label != syntax.Untagged {
			usual = append(usual, n.Label)
		}
	}
	slices.Sort(usual)
	for _, name := range slices.Compact(usual) {
		choices = append(choices, Choice{name, name})
	}
	return choices
}

// PhraseChoices lists the kinds of phrase that a correction of the tree may choose.
func PhraseChoices(root *syntax.Node, o Options) []Choice {
	if foreign.Is(root) {
		return ownChoices(root, false, "NP", "DP", "VP", "PP", "AdjP", "AdvP", "CP", "TP", "S")
	}
	usual := []string{"S", "SBAR", "NP", "VP", "PP", "ADJP", "ADVP", "NML", "WHNP", "PRT"}
	return o.choices(slices.DeleteFunc(glossary.Categories(), func(e Entry) bool { return !slices.Contains(usual, e.Label) }))
}

// TagChoices lists the word classes.
func TagChoices(root *syntax.Node, o Options) []Choice {
	if foreign.Is(root) && !slices.ContainsFunc(root.Words(), func(n *syntax.Node) bool { return label.IsPennTag(n.Label) && !label.IsPunctuation(n.Label) }) {
		return ownChoices(root, true, "N", "V", "Adj", "Adv", "P", "D", "C", "T", "Conj")
	}
	return o.choices(glossary.Tags())
}

// GapChoices lists the kinds of empty node.
func GapChoices(root *syntax.Node, o Options) []Choice {
	if foreign.IsXBar(root) {
		return []Choice{{"t", "t · trace"}, {"PRO", "PRO · understood subject"}, {"Op", "Op · silent operator"}, {"∅", "∅ · silent head"}}
	}
	return o.choices(glossary.EmptyKinds())
}

// LabelOf returns what a notation calls a phrase of the tree.
func LabelOf(n *syntax.Node, o Options) string {
	if !glossary.IsCategory(tree.Label(n.Label)) {
		return n.Label
	}
	return o.shownAs(glossary.Category(tree.Label(n.Label)))
}
