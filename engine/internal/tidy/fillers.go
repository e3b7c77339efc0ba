package tidy

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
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
	case at > 0 || !isProportion(opener):
	case isAdjectiveOfNothing(opener, lastChild(n)):
		opener.Label, opener.Functions, lastWord(opener).Label = string(tree.WHADVP), nil, string(tree.RBR)
	case !isWh(opener):
		opener.Label, opener.Functions = "WH"+opener.Label, nil
	}
}

// isProportion accepts "the faster", "the more often" and "the fewer mistakes".
func isProportion(phrase *syntax.Node) bool {
	if label := tree.Label(strings.TrimPrefix(phrase.Label, "WH")); label != tree.ADVP && label != tree.ADJP && label != tree.NP {
		return false
	}
	words := phrase.Words()
	return len(words) > 1 && english.OpensProportion(words[0].Word, tree.Label(words[1].Label))
}

// isAdjectiveOfNothing accepts the "harder" of "the harder you pull" where it is an adjective. It rejects that of "the harder it gets".
func isAdjectiveOfNothing(phrase, clause *syntax.Node) bool {
	predicate := verbPhraseOf(clause)
	if !strings.HasSuffix(phrase.Label, string(tree.ADJP)) || lastWord(phrase).Label != string(tree.JJR) || predicate == nil {
		return false
	}
	predicate = lowestVerbPhrase(predicate)
	return len(predicate.Children) == 1 && !english.MayLinkAdjective(lemma(firstWord(predicate)))
}
