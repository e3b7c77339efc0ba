package view

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/edit"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
	"github.com/lacuna/lacuna/web/internal/state"
)

// choiceMenu offers labels in the terms of the notation. A current label that is not among them is offered too.
func choiceMenu(action state.Action, choices []notation.Choice, current, shown string) g.Node {
	known := slices.ContainsFunc(choices, func(c notation.Choice) bool { return c.Label == current })
	return h.Select(act(action), g.If(!known, option(current, shown, true)),
		g.Map(choices, func(c notation.Choice) g.Node { return option(c.Label, c.Text, c.Label == current) }))
}

// reshaping offers what changes the selected node's place in the tree.
func (c card) reshaping(node *syntax.Node) g.Node {
	root := c.Analysis.Tree
	nodes := slices.Collect(root.All())
	parents := edit.Parents(root, c.Selected)
	complement, mayChoose := edit.Selected(root, c.Selected)
	return row(
		g.If(mayChoose, group("segmented", "Complement or adjunct",
			button(state.SetRelation, "Complement", arg(xbar.Complement), pressed(complement)),
			button(state.SetRelation, "Adjunct", arg(xbar.Adjunct), pressed(!complement)))),
		g.If(len(parents) > 0, field("Move into", h.Select(act(state.MoveInto), option("0", "choose a phrase", true),
			g.Map(parents, func(number int) g.Node { return option(itoa(number), c.describe(nodes[number]), false) })))),
		g.If(!node.IsLeaf(), button(state.Unbracket, "Remove this bracket")),
	)
}

// skipped names the markup of a pasted tree that is not drawn.
func (c card) skipped() g.Node {
	if !c.Pasted() {
		return nil
	}
	root, err := syntax.ParseTree(c.Source)
	if err != nil || len(root.Skipped) == 0 {
		return nil
	}
	return hint("Not drawn: " + strings.Join(root.Skipped, "; ") + ".")
}

// isPhrasal tells a gap from a silent head, which an author may draw without marking any gaps.
func isPhrasal(e syntax.Empty) bool { return !label.IsHead(e.Category) }

// labelOf returns what the notation in view calls a phrase.
func (c card) labelOf(phrase *syntax.Node) string {
	if c.view.Notation == "" || c.view.Notation == notation.Treebank || foreign.Is(c.Analysis.Tree) {
		return fullLabel(phrase)
	}
	return notation.LabelOf(phrase, c.view.Options(nil))
}

// withFunctions lets a phrase keep its function tags under a new label, since the notation does not show them.
func withFunctions(choices []notation.Choice, phrase *syntax.Node) []notation.Choice {
	for i := range choices {
		choices[i].Label = fullLabel(&syntax.Node{Label: choices[i].Label, Functions: phrase.Functions})
	}
	return choices
}
