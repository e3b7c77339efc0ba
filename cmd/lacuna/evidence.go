package main

import (
	"fmt"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// evidence lists the splitter's candidates and the inserted empty nodes, each with the reasons that weighed most.
func evidence(s syntax.Sentence) string {
	if s.Decisions == nil {
		return ""
	}
	var b strings.Builder
	decision := func(title string, margin float64, reasons []syntax.Reason) {
		fmt.Fprintf(&b, "  %+.2f %s\n", margin, title)
		for _, reason := range reasons {
			against := ""
			if reason.Subtree != nil && reason.Weight < 0 {
				against = "against: "
			}
			fmt.Fprintf(&b, "      %+.2f %s%s\n", reason.Weight, against, reason.Text)
			drawStump(&b, reason.Subtree)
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
			decision(fmt.Sprintf("empty %s %s %s%s", e.Category, e.Kind, place, despite(insertion.Margin)), insertion.Margin, insertion.Stumps)
		}
		if insertion.LinkMargin != 0 && e.Antecedent != nil {
			title := "its link to the silent " + e.Antecedent.Category
			if e.Antecedent.Text != "" {
				title = "its link to “" + e.Antecedent.Text + "”"
			}
			decision(title+despite(insertion.LinkMargin), insertion.LinkMargin, insertion.LinkStumps)
		}
	}
	return b.String()
}

func despite(margin float64) string {
	if margin < 0 {
		return ": the vote is against it, but it is the best of the choices"
	}
	return ""
}

// drawStump draws a subtree under its line, unless it is so small that the line shows it all.
func drawStump(b *strings.Builder, subtree *syntax.Node) {
	if subtree == nil || subtree.IsLeaf() || len(subtree.Children) == 1 && subtree.Children[0].IsLeaf() {
		return
	}
	const indent = "            "
	var draw func(n *syntax.Node, prefix string)
	draw = func(n *syntax.Node, prefix string) {
		for i, child := range n.Children {
			branch, below := "├─ ", "│  "
			if i == len(n.Children)-1 {
				branch, below = "└─ ", "   "
			}
			b.WriteString(prefix + branch + child.Label + "\n")
			draw(child, prefix+below)
		}
	}
	b.WriteString(indent + subtree.Label + "\n")
	draw(subtree, indent)
}
