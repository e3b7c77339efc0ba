package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/exercise"
	"github.com/lacuna/lacuna/web/internal/printout"
)

func gapsKey(s syntax.Sentence, options notation.Options) g.Node {
	options.HideEmpties = false
	none := len(exercise.ShownGaps(s, options.Notation)) == 0
	return g.Group{pieces(printout.Arrows(s, options)), explanations(s, options), g.If(none, h.P(g.Text("No gaps.")))}
}

func clausesKey(s syntax.Sentence, options notation.Options) g.Node {
	options.HideEmpties = true
	return clauses(s, options)
}

func treeKey(s syntax.Sentence, options notation.Options) g.Node {
	return g.Group{clauses(s, options), pieces(printout.Tree(notation.Tree(s, options), s.Clauses))}
}

func pieces(all []printout.Piece) g.Node {
	return g.Map(all, func(p printout.Piece) g.Node {
		return h.Div(h.Class("cutting"), g.If(p.Name != "", h.P(g.Text(p.Name))), g.Raw(p.SVG))
	})
}
