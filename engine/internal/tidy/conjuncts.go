package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyConjuncts brackets every conjunct where only some are, as in "[danced] and praised her" and "[figs], pears and plums".
func tidyConjuncts(n *syntax.Node) {
	kind := tree.Label(n.Label)
	if kind != tree.S && kind != tree.VP && kind != tree.NP && kind != tree.ADJP || !isCoordination(n) {
		return
	}
	runs := conjuncts(tree.New(n).Root)
	at := slices.IndexFunc(runs, func(run []*tree.Node) bool { return len(run) == 1 && run[0].Is(kind) && isPlainConjunct(run[0]) })
	if at < 0 {
		return
	}
	for _, run := range slices.Backward(runs) {
		if isUnbracketed(run, runs[at][0]) {
			first, end := run[0].Place, run[len(run)-1].Place+1
			if first > 0 && run[0].Has(tree.TPC) && n.Children[first-1].Label == string(tree.OpenQuote) {
				first--
			}
			n.Children = slices.Replace(n.Children, first, end, asPhrase(kind, n.Children[first:end]))
		}
	}
}

// tidyJoinedDependents makes one phrase of "[to Rome] and [to Paris]" after a verb or a noun phrase.
// It leaves "[to Rome] [in May] and [to Paris] [in June]".
func tidyJoinedDependents(n *syntax.Node) {
	if len(n.Children) < 4 || !slices.ContainsFunc(n.Children[2:], isCoordinator) {
		return
	}
	phrase := tree.New(n).Root
	and := tree.Last(phrase.Children, (*tree.Node).IsCoordinator)
	head, first, second := phrase.Children[0], and.Previous(), and.Next()
	hasHead := phrase.Is(tree.VP) && head.IsVerb() || phrase.Is(tree.NP) && head.Is(tree.NP)
	if !hasHead || !first.Is(tree.PP, tree.SBAR, tree.NP, tree.ADJP, tree.ADVP) || first.Is(phrase.Label) || !second.Is(first.Label) ||
		second.Next() != nil || phrase.Find((*tree.Node).IsCoordinator) != and {
		return
	}
	// The earlier members of a list stand before commas.
	for earlier := first.Previous(); earlier.Is(first.Label) && earlier.Place == first.Place-2 && phrase.Children[first.Place-1].Is(tree.Comma); {
		first, earlier = earlier, earlier.Previous()
	}
	if rival := first.Previous(); rival.Is(tree.PP) && rival.FirstWord() == second.FirstWord() {
		// "Served as a judge in Leeds and as a mayor."
		return
	}
	joined := asPhrase(first.Label, n.Children[first.Place:second.Place+1])
	joined.Functions = first.Source.Functions
	for _, member := range joined.Children {
		member.Functions = nil
	}
	n.Children = slices.Replace(n.Children, first.Place, second.Place+1, joined)
}

// tidyOrNot sets "or not" beside the clause of "whether he passed or not", where "not" is a verb phrase conjoined with that clause.
func tidyOrNot(n *syntax.Node) {
	if n.Label != string(tree.SBAR) || len(n.Children) != 2 || len(n.Children[1].Children) != 3 {
		return
	}
	clause, or, not := n.Children[1].Children[0], n.Children[1].Children[1], n.Children[1].Children[2]
	if words := not.Words(); clause.Label == string(tree.S) && tree.Fold(or.Word) == "or" && len(words) == 1 && tree.Fold(words[0].Word) == "not" {
		n.Children = []*syntax.Node{n.Children[0], clause, or, words[0]}
	}
}

// tidyLetAlone makes a conjunction of the two words in "can't walk, let alone run", where they were read as a command.
// It leaves "was let alone", and what has no like phrase before the comma.
func tidyLetAlone(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return !c.IsLeaf() && tree.Fold(firstWord(c).Word) == "let" })
	if at < 2 || !isPunctuation(n.Children[at-1]) {
		return
	}
	words := n.Children[at].Words()
	if len(words) < 3 || words[1].Word != "alone" {
		return
	}
	second := n.Children[at]
	for !second.IsLeaf() && (firstWord(second) != words[2] || second.IsClause()) {
		second = lastChild(second)
	}
	start := at - 2
	switch first := n.Children[start]; {
	case second.IsLeaf() || len(second.Words()) != len(words)-2:
		return
	case first.Label == second.Label:
	case isVerbPhrase(second) && isVerbPhrase(n) && tree.Label(n.Children[0].Label).IsVerb():
		start = 0
	default:
		return
	}
	first, conjunction := asPhrase(tree.Label(second.Label), n.Children[start:at-1]), asPhrase(tree.CONJP, words[:2])
	words[1].Label, second.Functions = string(tree.RB), nil
	both := []*syntax.Node{first, n.Children[at-1], conjunction, second}
	if start > 0 || n.Label != second.Label {
		both = []*syntax.Node{{Label: second.Label, Functions: first.Functions, Children: both}}
		first.Functions = nil
	}
	n.Children = slices.Replace(n.Children, start, at+1, both...)
}

// isCoordination is a quick test for a phrase that has a conjunction, and a child of its own kind.
func isCoordination(n *syntax.Node) bool {
	return len(n.Children) > 2 && slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.Label == n.Label }) &&
		slices.ContainsFunc(n.Children[1:], func(c *syntax.Node) bool { return c.Label == string(tree.CC) || tree.Fold(c.Word) == "so" })
}

// conjuncts cuts a phrase's children at its conjunctions, and those of a list at its commas too. No run begins or ends with a mark.
func conjuncts(phrase *tree.Node) (runs [][]*tree.Node) {
	var run []*tree.Node
	finish := func() {
		for len(run) > 0 && run[len(run)-1].IsPunctuation() {
			run = run[:len(run)-1]
		}
		if len(run) > 0 {
			runs, run = append(runs, run), nil
		}
	}
	for _, c := range phrase.Children {
		switch {
		case c.IsCoordinator(), c.IsWord("so") && phrase.Is(tree.S), c.Is(tree.Comma) && partsList(c):
			finish()
		case len(run) > 0 || !c.IsPunctuation():
			run = append(run, c)
		}
	}
	finish()
	return runs
}

// partsList accepts the comma of "figs, pears" and "ran, fell", and rejects that of "ran, laughing" and any in a clause.
func partsList(comma *tree.Node) bool {
	next := comma.Next()
	return comma.Parent.Is(tree.NP, tree.ADJP) || comma.Parent.Is(tree.VP) && (next.IsVerb() || next.Is(tree.VP))
}

func isPlainConjunct(n *tree.Node) bool { return len(n.Source.Functions) == 0 || n.Has(tree.IMP) }

// isUnbracketed accepts a run that would make a phrase like the model. It rejects "was late" in "was late and [getting dark]".
func isUnbracketed(run []*tree.Node, model *tree.Node) bool {
	last := run[len(run)-1]
	switch model.Label {
	case tree.S:
		phrase := tree.First(run, tree.Labelled(tree.VP))
		return phrase != nil && slices.ContainsFunc(run[:phrase.Place-run[0].Place], func(c *tree.Node) bool { return c.Has(tree.SBJ) })
	case tree.VP:
		verb := tree.First(run, (*tree.Node).IsVerb)
		return verb != nil && (verb.Label == model.HeadWord().Label || len(model.Children) == 1 && verb.Label.IsFinite() && model.HeadWord().Label.IsFinite())
	case tree.NP:
		// What follows the last conjunct may belong to them all.
		isModified := run[0].Is(tree.NP) && last.Is(tree.PP, tree.SBAR) && last.Place < model.Place
		return isModified || last.IsNoun() && !slices.ContainsFunc(run, tree.Labelled(tree.NP)) || len(run) == 1 && last.Is(tree.PRP)
	}
	return last.Is(tree.JJ, tree.JJR, tree.JJS, tree.VBN) && !slices.ContainsFunc(run, tree.Labelled(tree.ADJP))
}
