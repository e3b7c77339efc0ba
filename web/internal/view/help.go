package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/notation"
)

func help() g.Node {
	term := func(name, meaning string) g.Node { return g.Group{h.Dt(g.Text(name)), h.Dd(g.Text(meaning))} }
	legend := func(title string, entries []notation.Entry) g.Node {
		return section(title, h.Dl(g.Map(entries, func(e notation.Entry) g.Node { return term(e.Label, e.Gloss) })))
	}
	return g.Group{
		section("Reading a tree", h.Dl(
			term("Solid arrow", "Movement: the phrase is pronounced in one place and understood in another."),
			term("Dashed link", "Control: a silent subject is understood as another phrase."),
			term("Subscript", "Phrases with the same index belong together."),
			term("?", "The model chose this narrowly. Look at Other readings."),
		)),
		section("Keyboard", h.Dl(
			term("Tab", "Reaches every control, and each tree once."),
			term("Arrows", "In a tree, move from label to label. In a presentation, left and right go through the stages, and up and down through the sentences."),
			term("Enter", "Folds a phrase, or chooses it while Correct is open. With Shift, extends a choice of words."),
			term("+ − 0", "In a tree or a presentation, zoom in, zoom out and fit."),
			term("Ctrl+Z", "Undoes; with Shift, redoes. On a Mac, ⌘Z."),
			term("Esc", "Closes a dialog or leaves a presentation."),
		)),
		legend("Empty nodes", notation.EmptyKinds()),
		legend("Phrases", notation.Categories()),
		legend("Function tags", notation.Functions()),
		legend("Word classes", notation.Tags()),
	}
}
