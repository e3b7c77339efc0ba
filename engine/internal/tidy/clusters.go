package tidy

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyFalseGapping moves the second conjunct under the first one's subject in "I met Tom on Monday and Sue on Tuesday" and
// "They painted the fence green and the gate blue", for the next two rules to mend. It leaves "Kim went to Rome and Lee to Paris".
func tidyFalseGapping(n *syntax.Node) {
	if n.Label != string(tree.S) || !endsGapped(n) {
		return
	}
	first, second := n.Children[0], n.Children[2]
	if len(first.Children) != 2 || !isSubject(first.Children[0]) || !isVerbPhrase(first.Children[1]) {
		return
	}
	subject, predicate, rest := first.Children[0], first.Children[1], second.Children[1].Children
	pairsNames := isPronoun(subject) && hasCluster(predicate) && isName(objectOf(predicate)) && isName(second.Children[0]) && rest[0].Label != string(tree.NP)
	pairsSmallClauses := len(predicate.Children) == 2 && isSmallClause(predicate.Children[1]) && len(rest) == 1 && isPredicate(rest[0])
	if pairsNames || pairsSmallClauses {
		n.Children = slices.Replace(n.Children, 0, 3, subject, asPhrase(tree.VP, []*syntax.Node{predicate, n.Children[1], second}))
	}
}

// tidyCluster gives the verb's second set of complements in "gave the book to Ann and the pen to Jo" a verb phrase,
// where the tree makes a subject of "the pen", a predicate of "to Jo" or a clause of both.
func tidyCluster(n *syntax.Node) {
	if !isVerbPhrase(n) || !isPair(n) || !hasCluster(n.Children[0]) {
		return
	}
	first, second := n.Children[0], n.Children[2]
	if !isS(second) && !isVerbPhrase(second) || len(second.Children) != 2 || second.Children[0].Label != string(tree.NP) {
		return
	}
	object, rest := second.Children[0], second.Children[1:]
	if isVerbless(rest[0]) {
		rest = rest[0].Children
	}
	echoes := func(c *syntax.Node) bool { return c.Label == rest[0].Label && isPlainNoun(c) == isPlainNoun(rest[0]) }
	if isGapped(second) || !isVerbPhrase(rest[0]) && slices.ContainsFunc(first.Children[2:], echoes) {
		object.Functions, n.Children[2] = nil, asPhrase(tree.VP, append([]*syntax.Node{object}, rest...))
	}
}

// tidySmallClauses makes "the walls white" the like of "the door red" in "painted the door red and the walls white".
func tidySmallClauses(n *syntax.Node) {
	if len(n.Children) != 3 || n.Children[1].Label != string(tree.CC) {
		return
	}
	first, second := n.Children[0], n.Children[2]
	withVerb := isVerbPhrase(n) && first.Label == n.Label && len(first.Children) == 2 && first.Children[0].IsLeaf()
	if withVerb {
		first = first.Children[1]
	}
	if !isSmallClause(first) || second.Label != string(tree.S) || len(second.Children) != 2 {
		return
	}
	if phrase := second.Children[1]; isVerbPhrase(phrase) && len(phrase.Children) == 1 && isPredicate(phrase.Children[0]) {
		second.Children[1] = phrase.Children[0]
	}
	if withVerb && isSmallClause(second) {
		second.Functions = nil
		n.Children = []*syntax.Node{n.Children[0].Children[0], asPhrase(tree.S, []*syntax.Node{first, n.Children[1], second})}
	}
}

// tidyContrast makes a second conjunct, with room for a gap, of the end of "Some went by bus, others on foot", where it is an
// adverbial. It leaves "He stood there, his hands in his pockets" and "They stood there, others behind them".
func tidyContrast(n *syntax.Node) {
	subject, at := slices.IndexFunc(n.Children, isSubject), slices.IndexFunc(n.Children, isVerbPhrase)
	if !isS(n) || subject < 0 || at < subject || !isFinite(n.Children[at]) {
		return
	}
	holder, end := n, at+2
	if end >= len(n.Children) || !isS(n.Children[end]) {
		holder = lowestVerbPhrase(n.Children[at])
		end = len(holder.Children) - 1
	}
	if end < 2 || holder.Children[end-1].Label != string(tree.Comma) {
		return
	}
	second, added := holder.Children[end], slices.Clone(holder.Children[end-1:end+1])
	if !isS(second) || len(second.Children) != 2 || second.Children[0].Label != string(tree.NP) || isVerbPhrase(second.Children[1]) ||
		second.Children[1].IsLeaf() || !english.AreCounterparts(tree.New(n.Children[subject]).Root.Text(), tree.New(second.Children[0]).Root.Text()) {
		return
	}
	holder.Children = slices.Delete(holder.Children, end-1, end+1)
	second.Functions, second.Children[0].Functions, second.Children[1].Functions = nil, []string{string(tree.SBJ)}, nil
	second.Children[1] = asPhrase(tree.VP, second.Children[1:])
	start := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return !isPunctuation(c) && !isCoordinator(c) })
	n.Children = slices.Concat(n.Children[:start], []*syntax.Node{asPhrase(tree.S, n.Children[start:at+1])}, added, n.Children[at+1:])
}

// tidyRemnant gives a verb phrase to what is left of one in "His face was pale and his hands cold" and "Jo left, and Al too",
// which makes room for the gap.
func tidyRemnant(n *syntax.Node) {
	if n.Label != string(tree.S) {
		return
	}
	for i, clause := range n.Children {
		if i < 2 || !isCoordinator(n.Children[i-1]) || clause.Label != n.Label || len(clause.Children) != 2 || !isSubject(clause.Children[0]) || isVerbPhrase(clause.Children[1]) {
			continue
		}
		model := tree.Last(tree.New(n).Root.Children[:i], tree.Labelled(tree.S)).Child(tree.VP)
		if model == nil || !isFinite(model.Source) {
			continue
		}
		rest := clause.Children[1]
		if isPredicate(rest) && model.Tagged(tree.PRD) != nil || rest.Label == string(tree.ADVP) && english.IsAdditive(tree.New(rest).Root.Text()) {
			clause.Children[1] = asPhrase(tree.VP, clause.Children[1:])
		}
	}
}

func isSmallClause(n *syntax.Node) bool {
	return n.Label == string(tree.S) && len(n.Children) == 2 && isSubject(n.Children[0]) && isPredicate(n.Children[1])
}

// hasCluster accepts a verb phrase that has an object, and more after it.
func hasCluster(n *syntax.Node) bool {
	return isVerbPhrase(n) && objectOf(n) != nil && len(n.Children) > 2
}

// endsGapped accepts a phrase of two conjuncts, of which the second is gapped.
func endsGapped(n *syntax.Node) bool { return isPair(n) && isGapped(n.Children[2]) }

func isPair(n *syntax.Node) bool {
	return len(n.Children) >= 3 && n.Children[1].Label == string(tree.CC) && !slices.ContainsFunc(n.Children[3:], isNoPunctuation)
}

// isGapped accepts a clause of a subject and a verb phrase that has phrases, but no verb.
func isGapped(n *syntax.Node) bool {
	return n.Label == string(tree.S) && len(n.Children) == 2 && isSubject(n.Children[0]) && isVerbless(n.Children[1])
}

func isVerbless(n *syntax.Node) bool {
	return isVerbPhrase(n) && !slices.ContainsFunc(n.Children, func(c *syntax.Node) bool { return c.IsLeaf() || isVerbPhrase(c) })
}

// objectOf returns the noun phrase straight after a verb phrase's verb, or nil.
func objectOf(phrase *syntax.Node) *syntax.Node {
	if len(phrase.Children) > 1 && isPlainNoun(phrase.Children[1]) {
		return phrase.Children[1]
	}
	return nil
}

func isPronoun(n *syntax.Node) bool {
	return len(n.Children) == 1 && n.Children[0].Label == string(tree.PRP)
}

func isName(n *syntax.Node) bool {
	return n != nil && !slices.ContainsFunc(n.Words(), func(w *syntax.Node) bool { return w.Label != string(tree.NNP) })
}
