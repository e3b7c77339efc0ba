package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/web/internal/exercise"
)

func gapsKey(s syntax.Sentence, options notation.Options) g.Node {
	options.HideEmpties = false
	none := len(exercise.ShownGaps(s, options.Notation)) == 0
	return g.Group{clauses(s, options), explanations(s, options), g.If(none, h.P(g.Text("No gaps.")))}
}

func clausesKey(s syntax.Sentence, options notation.Options) g.Node {
	options.HideEmpties = true
	return clauses(s, options)
}

func treeKey(s syntax.Sentence, options notation.Options) g.Node {
	return g.Group{clauses(s, options), g.Raw(draw.Live(notation.Tree(s, options), draw.Everything).SVG)}
}
