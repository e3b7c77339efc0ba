package view

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/edit"
	"github.com/lacuna/lacuna/internal/foreign"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/web/internal/state"
)

func (c card) corrections() g.Node {
	node := notation.NodeAt(c.Analysis.Tree, c.Selected)
	var controls g.Node
	switch {
	case isSchool(c.view) && (node == nil || !node.IsEmpty()):
		controls = c.schoolControls()
	case node == nil || c.Selected == 0:
		controls = hint("Choose a word, phrase or gap in the sentence or its tree. Shift-click a second word to choose all between.")
	case node.IsEmpty():
		controls = c.gapControls(node)
	case node.IsLeaf():
		controls = g.Group{c.wordControls(node), c.reshaping(node), c.newGap()}
	default:
		controls = g.Group{c.phraseControls(node), c.reshaping(node), c.newGap()}
	}
	unsure := slices.ContainsFunc(slices.Collect(c.Analysis.Tree.All()), func(n *syntax.Node) bool { return n.Unsure })
	return g.Group{
		h.Div(h.Class("controls"), controls),
		problem(c.Mistake),
		row(c.takeBack(), g.If(unsure, button(state.Confirm, "It is right: remove the ? marks")),
			g.If(c.joinable, button(state.Join, "Join to the next sentence")), c.constraints()),
	}
}

func chosen(kind, text string) g.Node {
	return h.P(h.Class("chosen"), h.Strong(g.Text(kind)), g.Text(" "+text))
}

func (c card) wordControls(word *syntax.Node) g.Node {
	first, _ := state.TokenOf(c.Analysis.Tree, c.Selected)
	ends := g.Group{option(itoa(first), "choose its last word", c.Through <= first)}
	for last := first + 1; last < len(c.Analysis.Tokens); last++ {
		ends = append(ends, option(itoa(last), words(c.Analysis, syntax.Span{Start: first, End: last + 1}), c.Through == last))
	}
	return g.Group{
		chosen("Word", word.Word),
		row(field("Word class", choiceMenu(state.Retag, notation.TagChoices(c.Analysis.Tree, c.view.Options(nil)), word.Label, word.Label))),
		g.If(len(ends) > 1, row(
			field("Phrase from here", h.Select(act(state.Through), ends)),
			field("Its kind", choiceMenu(state.SetNewLabel, append([]notation.Choice{{Text: "any"}}, notation.PhraseChoices(c.Analysis.Tree, c.view.Options(nil))...), c.NewLabel, c.NewLabel)),
			button(state.MakePhrase, "These words form a phrase", unavailable(c.Through <= first)),
		)),
		g.If(c.CanSplit(first), row(button(state.Split, "Start a new sentence at this word"))),
	}
}

func fullLabel(node *syntax.Node) string {
	return strings.Join(append([]string{node.Label}, node.Functions...), "-")
}

func (c card) phraseControls(phrase *syntax.Node) g.Node {
	if options := c.view.Options(nil); (options.Notation == notation.Textbook || isXBar(c.view)) && !foreign.Is(c.Analysis.Tree) {
		menu := choiceMenu(state.Relabel, withFunctions(notation.PhraseChoices(c.Analysis.Tree, options), phrase), fullLabel(phrase), c.labelOf(phrase))
		return g.Group{chosen("Phrase", c.describe(phrase)), row(field("Label", menu))}
	}
	list := CardID(c.ID) + "-labels"
	return g.Group{
		chosen("Phrase", c.describe(phrase)),
		row(field("Label", h.Input(act(state.Relabel), h.Value(fullLabel(phrase)), h.List(list), plainTyping)),
			hint("Such as NP or NP-SBJ. Press Enter to apply it.")),
		h.DataList(h.ID(list), g.Map(notation.Categories(), func(e notation.Entry) g.Node { return option(e.Label, e.Name, false) })),
	}
}

var plainTyping = g.Group{g.Attr("spellcheck", "false"), g.Attr("autocapitalize", "off"), h.AutoComplete("off")}

func (c card) describe(phrase *syntax.Node) string {
	for node, span := range c.Analysis.Tree.Spans() {
		if node == phrase && span.End > span.Start {
			return c.labelOf(phrase) + ": " + words(c.Analysis, span)
		} else if node == phrase && span.Start > 0 {
			return c.labelOf(phrase) + ": silent, after “" + c.Analysis.Tokens[span.Start-1].Text + "”"
		}
	}
	return c.labelOf(phrase) + ": silent, at the start"
}

func (c card) newGap() g.Node {
	return row(field("New gap", choiceMenu(state.SetNewKind, notation.GapChoices(c.Analysis.Tree, c.view.Options(nil)), c.KindToAdd(c.Analysis.Tree), c.NewKind)),
		button(state.AddGapBefore, "Add before"), button(state.AddGapAfter, "Add after"))
}

func (c card) gapControls(gap *syntax.Node) g.Node {
	nodes := slices.Collect(c.Analysis.Tree.All())
	supplied := edit.Supplied(c.Analysis.Tree, c.Selected)
	choices := g.Group{option(itoa(edit.NoAntecedent), "none", gap.Index == 0 && supplied == edit.NoAntecedent)}
	if supplied != edit.NoAntecedent {
		choices = append(choices, h.Option(h.Selected(), h.Disabled(), g.Text("unmarked, but understood as "+c.describe(nodes[supplied]))))
	}
	for _, number := range edit.Antecedents(c.Analysis.Tree, c.Selected) {
		choices = append(choices, option(itoa(number), c.describe(nodes[number]), gap.Index != 0 && nodes[number].Index == gap.Index))
	}
	return g.Group{
		chosen("Gap", gap.Word),
		row(field("Type", choiceMenu(state.SetKind, notation.GapChoices(c.Analysis.Tree, c.view.Options(nil)), gap.Word, gap.Word))),
		row(field("Antecedent", h.Select(act(state.SetAntecedent), choices)), button(state.RemoveGap, "Remove this gap")),
	}
}

func (c card) constraints() g.Node {
	var chips g.Group
	for i, constraint := range c.Constraints {
		text := "“" + words(c.Analysis, constraint.Span) + "” is " + constraint.Tag + when(constraint.Tag == "", "a phrase") +
			when(constraint.Label != "", ": "+c.labelOf(&syntax.Node{Label: constraint.Label}))
		if isSchool(c.view) && constraint.Tag != "" {
			text = "“" + words(c.Analysis, constraint.Span) + "”: " + c.view.School.Terms.Class(school.Analyse(c.Analysis).Classes[constraint.Start])
		}
		chips = append(chips, h.Span(h.Class("chip"), g.Text(text), symbol(state.Unconstrain, "×", "Withdraw: "+text, arg(itoa(i)))))
	}
	return chips
}

func (c card) takeBack() g.Node {
	return g.Group{
		button(state.TakeBack, "Undo", unavailable(!c.CanTakeBack()), h.Title("Take back the last correction of this sentence")),
		g.If(c.Corrected || !c.Pasted(), button(state.Reset, "Start again", h.Title("Drop all corrections and analyse this sentence afresh"))),
	}
}

func (c card) bracketEditor() g.Node {
	const fewestRows, mostRows = 4, 14
	rows := min(max(strings.Count(c.Draft, "\n")+2, fewestRows), mostRows)
	return g.Group{
		field("Penn or square brackets, drawn as you write them",
			// An HTML parser drops the first line break of a textarea, which must not be the user's.
			h.Textarea(act(state.TypeBrackets), live, h.Rows(itoa(rows)), plainTyping, g.If(c.Mistake != "", h.Aria("invalid", "true")), g.Text("\n"+c.Draft))),
		problem(c.Mistake),
		row(button(state.Recover, "Recover empty nodes", unavailable(c.Mistake != "")), c.takeBack()),
	}
}
