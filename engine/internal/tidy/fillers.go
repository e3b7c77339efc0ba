package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyFiller makes a wh-phrase of what opens the clause in "The faster you run, …" and "even when it rains", so that it has its gap.
func tidyFiller(n *syntax.Node) {
	at := len(n.Children) - 2
	if n.Label != string(tree.SBAR) || at < 0 || !isS(lastChild(n)) {
		return
	}
	switch opener := n.Children[at]; {
	case opener.Label == string(tree.WRB) && !slices.ContainsFunc(n.Children[:at], isWh):
		n.Children[at] = asPhrase(tree.WHADVP, n.Children[at:at+1])
	case at == 0 && isProportion(opener):
		opener.Label, opener.Functions = "WH"+opener.Label, nil
	}
}

// isProportion accepts "the faster", "the more often" and "the fewer mistakes".
func isProportion(phrase *syntax.Node) bool {
	if label := tree.Label(phrase.Label); label != tree.ADVP && label != tree.ADJP && label != tree.NP {
		return false
	}
	words := phrase.Words()
	return len(words) > 1 && tree.Fold(words[0].Word) == "the" && (words[1].Label == string(tree.RBR) || words[1].Label == string(tree.JJR))
}
