package parser

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyVerbPhrases leaves a clause one verb phrase. Those of "Jo [tried] but [failed]" are joined. The first becomes an
// adverbial in "Jo, [lost in thought], [rose]", and the subject in "[Waiting] [is dull]". It leaves "[Attached] [is] a map".
func tidyVerbPhrases(n *syntax.Node) {
	if n.Label != string(tree.S) && n.Label != string(tree.SINV) {
		return
	}
	first, last := slices.IndexFunc(n.Children, isVerbPhrase), len(n.Children)-1
	for last > first && !isVerbPhrase(n.Children[last]) {
		last--
	}
	if first == last {
		return
	}
	switch run := n.Children[first : last+1]; {
	case slices.ContainsFunc(run, isCoordinator):
		if !slices.ContainsFunc(run, isSubject) {
			n.Children = slices.Replace(n.Children, first, last+1, asPhrase(tree.VP, run))
		}
	case slices.ContainsFunc(run, func(c *syntax.Node) bool { return isVerbPhrase(c) && isFinite(c) }):
		for i, c := range run {
			switch verb := firstWord(c); {
			case !isVerbPhrase(c) || len(c.Functions) > 0 || tree.Fold(verb.Word) == "been":
			case verb.Label == string(tree.VBG) && i == 0 && !slices.ContainsFunc(n.Children, isSubject):
				run[i] = clauseOf(c, tree.NOM, tree.SBJ)
			case verb.Label == string(tree.VBG), verb.Label == string(tree.VBN):
				run[i] = clauseOf(c, tree.ADV)
			}
		}
	}
}
