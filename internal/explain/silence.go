package explain

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/notation"
)

// silentWord explains 0.
func (g gap) silentWord() (construction, text string) {
	holder := g.parent[g.leaf]
	if isWh(holder) || g.Kind == "Op" {
		return g.operator(holder)
	}
	switch {
	case holder == nil || g.silent(holder):
		return "Silent complementiser", "This marks where the reported clause would begin if it stood " + g.here() + "."
	case notation.AllowsThat(holder):
		return "Silent “that”", "The word “that” is left out before " + g.words(g.span[holder]) + "."
	}
	return "Silent complementiser", "No word introduces " + g.words(g.span[holder]) + ", and “that” would not normally be spoken here."
}

func (g gap) operator(wh *syntax.Node) (construction, text string) {
	meaning := ""
	if g.StandsFor != nil {
		meaning = " It stands for " + quote(g.StandsFor) + "."
	}
	clause := g.parent[wh]
	switch {
	case clause == nil || g.silent(clause):
		return "Silent operator", "A silent word stands " + g.here() + "." + meaning
	case g.isComparison(wh):
		return "Comparison", "A silent word in " + g.words(g.span[clause]) + " stands for the amount or degree that is compared."
	case !g.isRelative(clause) || !notation.AllowsThat(clause):
		return "Silent operator", "A silent word opens " + g.words(g.span[clause]) + ", and is linked to the gap in it." + meaning
	case is(wh, "WHADVP"):
		return "Silent relative word", "A word such as “when”, “where” or “that” is left out before " + g.words(g.span[clause]) + "." + meaning
	}
	return "Silent relative pronoun", "A word such as “that” is left out before " + g.words(g.span[clause]) + "." + meaning
}

var elidedPhrases = map[string]string{"VP": "A verb phrase", "NP": "A noun phrase", "ADJP": "An adjective phrase", "S": "A clause", "SBAR": "A clause"}

func (g gap) ellipsis() string {
	what := elidedPhrases[g.Category]
	if what == "" {
		what = "A phrase"
	}
	if g.StandsFor != nil {
		return what + " is left out " + g.here() + ": " + quote(g.StandsFor) + " is understood again."
	}
	return what + " is left out " + g.here() + ". The context supplies it."
}

func (g gap) unit() string {
	if phrase := g.parent[g.leaf]; phrase != nil {
		for _, word := range phrase.Words() {
			if is(word, "$", "#") {
				return quoted(word.Word) + " is written before the number, but spoken " + g.here() + "."
			}
		}
	}
	return "The unit of the amount is understood " + g.here() + "."
}
