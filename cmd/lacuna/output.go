package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
)

// An outputForm is a value of --to.
type outputForm struct {
	// A form has write, or show if it follows the notation. svg has neither: its one picture holds every sentence.
	write     func(input) (string, error)
	show      func(input, notation.Options) string
	needsTree bool
}

var outputForms = map[string]outputForm{
	"brackets": {show: func(s input, o notation.Options) string { return writeBrackets(s, o) + evidence(s.Sentence) + "\n" }},
	"ptb":      {write: func(s input) (string, error) { return s.Tree.String() + "\n", nil }, needsTree: true},
	"conll":    {write: writeColumns},
	"conllu":   {write: writeDependencies, needsTree: true},
	"json":     {write: writeJSON},
	"svg":      {needsTree: true},
	"forest":   {show: func(s input, o notation.Options) string { return draw.Forest(notation.Tree(s.Sentence, o)) + "\n" }, needsTree: true},
	"square":   {show: func(s input, o notation.Options) string { return notation.Tree(s.Sentence, o).Square() + "\n" }, needsTree: true},
}

func writeColumns(s input) (string, error) {
	if len(s.Tokens) == 0 {
		return "", errors.New("the tree has no words to put in columns")
	}
	return s.Columns(), nil
}

func writePlainTree(in input) (string, error) {
	plain := in.Tree.Overt()
	if plain == nil {
		return "", errors.New("the tree has no words, so nothing is left of it with --plain")
	}
	for n := range plain.All() {
		n.Functions = nil
	}
	return plain.String() + "\n", nil
}

// evidence lists the splitter's candidates and the inserted empty nodes, each with the reasons that weighed most.
func evidence(s syntax.Sentence) string {
	if s.Decisions == nil {
		return ""
	}
	var b strings.Builder
	decision := func(title string, margin float64, reasons []syntax.Reason) {
		fmt.Fprintf(&b, "  %+.2f %s\n", margin, title)
		for _, reason := range reasons {
			fmt.Fprintf(&b, "      %+.2f %s\n", reason.Weight, reason.Text)
		}
	}
	for _, c := range s.Decisions.Candidates {
		words := strings.Join(strings.Fields(s.Text[s.Tokens[c.Start].Start:s.Tokens[c.End-1].End]), " ")
		decision(fmt.Sprintf("clause “%s”: %s", words, c.Outcome), c.Confidence, c.Reasons)
	}
	for i, insertion := range s.Decisions.Insertions {
		e := s.Empties[i]
		if insertion.Margin != 0 {
			place := "at the start"
			if e.Position > 0 {
				place = "after “" + s.Tokens[e.Position-1].Text + "”"
			}
			decision(fmt.Sprintf("empty %s %s %s", e.Category, e.Kind, place), insertion.Margin, insertion.Stumps)
		}
		if insertion.LinkMargin != 0 && e.Antecedent != nil {
			title := "its link to the silent " + e.Antecedent.Category
			if e.Antecedent.Text != "" {
				title = "its link to “" + e.Antecedent.Text + "”"
			}
			decision(title, insertion.LinkMargin, insertion.LinkStumps)
		}
	}
	return b.String()
}
