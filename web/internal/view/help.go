package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/web/internal/lesson"
)

func help(view lesson.View) g.Node {
	return g.Group{
		g.If(isSchool(view), schoolGuide(view.School.Terms)),
		g.If(!isSchool(view) || view.School.Tree, section("Reading a tree", h.Dl(
			term("Solid arrow", "Movement: the phrase is pronounced in one place and understood in another."),
			term("Dashed link", "Control: a silent subject is understood as another phrase."),
			term("Subscript", "Phrases with the same index belong together."),
			term("?", "The model chose this narrowly. Look at Other readings."),
		))),
		legends(view),
		section("Keyboard", h.Dl(
			term("Tab", "Reaches every control, and each tree once."),
			term("Arrows", "In a tree, move from label to label. In a presentation, left and right go through the stages, and up and down through the sentences."),
			term("Enter", "Folds a phrase, or chooses it while Correct is open. With Shift, extends a choice of words."),
			term("+ − 0 1", "In a tree or a presentation, zoom in, zoom out, fit, and go back to the first size."),
			term("Ctrl+Z", "Undoes; with Shift, redoes. On a Mac, ⌘Z."),
			term("Esc", "Closes a dialog or leaves a presentation."),
		)),
	}
}
