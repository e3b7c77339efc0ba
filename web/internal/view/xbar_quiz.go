package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/notation/xbar"
	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/state"
)

// A puzzle is an X-bar tree as an exercise asks about it: whole, and without the hints of Case or copies.
type puzzle struct {
	tree *xbar.Tree
	view notation.View
}

func puzzleOf(it *state.Item, view lesson.View) puzzle {
	options := notation.Options{Notation: notation.XBar, XBar: view.XBar}
	options.XBar.Case, options.XBar.Copies = false, options.XBar.Copies && view.Exercise != exercise.Arrows
	p := puzzle{notation.XBarTree(it.Analysis, options), notation.Tree(it.Analysis, options)}
	for item := range p.view.All() {
		item.Gloss = ""
	}
	return p
}

// isSolved reports whether a sentence's tree is no longer a question.
func isSolved(it *state.Item, view lesson.View) bool {
	p, guesses := puzzleOf(it, view), exercise.Guesses(it.Answers, view.Exercise)
	switch view.Exercise {
	case exercise.Labels:
		return exercise.NameBlanks(exercise.Blanks(p.view), guesses).Done
	case exercise.Arrows:
		return exercise.DrawArrows(p.tree, p.view.Links, guesses).Done
	}
	return true
}

func ask(q exercise.Series, question string) g.Node {
	return h.P(h.Class("asked"), h.Strong(g.Text(question)), g.Text(" "), badge(itoa(q.Solved+1)+" of "+itoa(q.All)))
}

func (c card) relationQuiz(guesses []string) g.Node {
	dependents := puzzleOf(c.Item, c.view).tree.Dependents()
	q := exercise.SortDependents(dependents, guesses)
	if q.Done {
		return c.solved(q.Verdict)
	}
	d := dependents[q.Solved]
	return g.Group{
		h.Div(h.P(h.Class("sentence"), g.Text(c.Words())), ask(q, "Is "+d.Words+" a complement or an adjunct of "+d.Head+"?")),
		feedback(q.Verdict),
		row(button(state.Guess, "Complement", arg(xbar.Complement)), button(state.Guess, "Adjunct", arg(xbar.Adjunct)), showAnswer()),
	}
}

func (c card) labelQuiz(guesses []string) g.Node {
	p := puzzleOf(c.Item, c.view)
	blanks := exercise.Blanks(p.view)
	q := exercise.NameBlanks(blanks, guesses)
	if q.Done {
		return c.solved(q.Verdict)
	}
	var labels []string
	for item := range p.view.All() {
		if !item.IsLeaf() {
			labels = append(labels, item.Text)
		}
	}
	slices.Sort(labels)
	blank(blanks, q.Solved)
	return g.Group{
		h.Div(h.P(h.Class("sentence"), g.Text(c.Words())), c.tree(draw.Live(p.view, draw.Everything)), ask(q, "What is the label of node "+blanks[q.Solved].Text+"?")),
		feedback(q.Verdict),
		row(g.Map(slices.Compact(labels), func(label string) g.Node { return button(state.Guess, label, arg(label)) }), showAnswer()),
	}
}

// blank numbers the items from the first that is not solved, all in one face.
func blank(items []*notation.Item, solved int) {
	for i := solved; i < len(items); i++ {
		items[i].Text = "(" + itoa(i+1) + ")"
		if items[i].Kind == notation.Tag {
			items[i].Kind = notation.Phrase
		}
	}
}

func (c card) arrowQuiz(guesses []string) g.Node {
	p := puzzleOf(c.Item, c.view)
	q := exercise.DrawArrows(p.tree, p.view.Links, guesses)
	if q.Done {
		return c.solved(q.Verdict)
	}
	gap := p.view.Links[q.Solved].Gap
	p.view = withoutArrows(p.view, q.Solved)
	gap.Index = "?"
	return g.Group{
		h.Div(h.P(h.Class("sentence"), g.Text(c.Words())), c.tree(draw.Live(p.view, draw.Everything)),
			ask(q, "One "+gap.Text+" has a question mark. Click the place that its arrow leads to.")),
		feedback(q.Verdict),
		row(showAnswer()),
	}
}

// withoutArrows keeps the first few links of a view, and no indices but theirs.
func withoutArrows(v notation.View, kept int) notation.View {
	v.Links = v.Links[:kept]
	for item := range v.All() {
		if !slices.ContainsFunc(v.Links, func(l notation.Link) bool { return l.Gap == item || l.Antecedent == item }) {
			item.Index = ""
		}
	}
	return v
}
