package tidy

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	english "github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// tidyBlend mends a phrase that has half of each of two bracketings. The treebank has each, but not the blend.
func tidyBlend(n *syntax.Node) {
	switch first := n.Children[0]; {
	case isBlendedSmallClause(n):
		first.Functions, n.Children[1] = []string{string(tree.SBJ)}, n.Children[1].Children[0]
	case repeatsItsChild(n), adjoinsClause(n):
		n.Children = slices.Concat(first.Children, n.Children[1:])
	case isBlendedPerfect(n):
		participle := n.Children[1]
		participle.Label, participle.Functions, participle.Children[0].Label = string(tree.VP), nil, string(tree.VBN)
	case isBlendedPairOfObjects(n):
		n.Children = slices.Concat(n.Children[:1], n.Children[1].Children, n.Children[2:])
	case isLooseSmallClause(n):
		n.Children = slices.Replace(n.Children, 1, 3, asPhrase(tree.S, n.Children[1:3]))
	case isFlatComparedAmount(n):
		n.Children = slices.Replace(n.Children, 0, 3, asPhrase(tree.QP, n.Children[:3]))
	case isDoubledAfterAdverb(n):
		n.Children = slices.Concat(n.Children[:1], n.Children[1].Children)
	case joinsUnopenedClause(n):
		n.Children[0] = first.Children[0]
	case endsInLooseClause(n):
		at := len(n.Children) - 2
		n.Children = slices.Replace(n.Children, at, at+2, asPhrase(tree.SBAR, n.Children[at:]))
	case n.Label == string(tree.RRC) && len(n.Children) == 1 && first.Label == string(tree.ADVP):
		// "The street below" has no clause, as MASC agrees five times in six.
		*n = *first
	case swallowsOf(n):
		unfoldPartitive(n)
	}
}

// isBlendedSmallClause accepts "her fit" after "keeps", "you to go" after "like" and "me go" after "help", where it is bracketed both as
// one clause and as an object beside a clause.
func isBlendedSmallClause(n *syntax.Node) bool {
	if n.Label != string(tree.S) || len(n.Children) != 2 {
		return false
	}
	object, inner := n.Children[0], n.Children[1]
	return isPlainNoun(object) && inner.Label == string(tree.S) && len(inner.Children) == 1 &&
		(isPredicate(inner.Children[0]) || firstWord(inner).Label == string(tree.TO) || firstWord(inner).Label == string(tree.VB))
}

// isLooseSmallClause accepts "called it a helmet" where "it" is a subject and "a helmet" a predicate, but no clause holds them.
func isLooseSmallClause(n *syntax.Node) bool {
	return isVerbPhrase(n) && len(n.Children) >= 3 && n.Children[0].IsLeaf() && lemma(n.Children[0]) != "be" &&
		isSubject(n.Children[1]) && isPredicate(n.Children[2])
}

// isFlatComparedAmount accepts "more than half" where it has no phrase of its own, as "more than three" has.
func isFlatComparedAmount(n *syntax.Node) bool {
	return n.Label == string(tree.NP) && len(n.Children) >= 3 && slices.Contains([]string{"more", "less", "fewer"}, tree.Fold(n.Children[0].Word)) &&
		tree.Fold(n.Children[1].Word) == "than" && (tree.Fold(n.Children[2].Word) == "half" || n.Children[2].Label == string(tree.CD))
}

// isDoubledAfterAdverb accepts "still wants it" where it is a verb phrase, or the rest of a question, both with its adverb and without.
func isDoubledAfterAdverb(n *syntax.Node) bool {
	if len(n.Children) != 2 || !isAdverb(n.Children[0]) || n.Children[1].Label != n.Label {
		return false
	}
	inner := n.Children[1]
	return isVerbPhrase(n) && !isCoordination(inner) || n.Label == string(tree.SQ) && len(inner.Children) == 1
}

// joinsUnopenedClause accepts "he would call, but he hasn't" where the first half alone has room for a silent "that".
func joinsUnopenedClause(n *syntax.Node) bool {
	first := n.Children[0]
	return isS(n) && first.Label == string(tree.SBAR) && len(first.Functions) == 0 && len(first.Children) == 1 && isS(first.Children[0]) &&
		slices.ContainsFunc(n.Children, isCoordinator)
}

func isS(n *syntax.Node) bool { return n.Label == string(tree.S) }

// endsInLooseClause accepts "long before they are ripe" where "before" and its clause stand in the adverb phrase unbracketed.
func endsInLooseClause(n *syntax.Node) bool {
	at := len(n.Children) - 2
	return n.Label == string(tree.ADVP) && at > 0 && n.Children[at].Label == string(tree.IN) && lastChild(n).Label == string(tree.S) && isFinite(lastChild(n))
}

// isBlendedPerfect accepts "have worried" where "worried" is an adjective, as it would be after "be".
func isBlendedPerfect(n *syntax.Node) bool {
	if !isVerbPhrase(n) || len(n.Children) != 2 || n.Children[1].Label != string(tree.ADJP) || !isPredicate(n.Children[1]) {
		return false
	}
	verb, word := n.Children[0], n.Children[1].Children[0]
	return verb.Word != "'s" && lemma(verb) == "have" && (word.Label == string(tree.VBN) || strings.HasSuffix(word.Word, "ed"))
}

// isBlendedPairOfObjects accepts "wished us luck" where the two objects are bracketed as a clause, though neither is its subject or predicate.
func isBlendedPairOfObjects(n *syntax.Node) bool {
	if !isVerbPhrase(n) || len(n.Children) < 2 {
		return false
	}
	verb, pair := n.Children[0], n.Children[1]
	return pair.Label == string(tree.S) && len(pair.Children) == 2 && english.GivingVerbs.Has(lemma(verb)) &&
		!slices.ContainsFunc(pair.Children, func(c *syntax.Node) bool { return !isPlainNoun(c) })
}

// repeatsItsChild accepts a clause that is bracketed twice, with its "!" and without.
func repeatsItsChild(n *syntax.Node) bool {
	return n.IsClause() && len(n.Children) > 1 && n.Children[0].Label == n.Label &&
		!slices.ContainsFunc(n.Children[1:], isNoPunctuation)
}

// adjoinsClause accepts "stood there, waiting" where "stood there" is a verb phrase of its own.
func adjoinsClause(n *syntax.Node) bool {
	if !isVerbPhrase(n) || n.Children[0].Label != n.Label || len(n.Children[0].Functions) > 0 {
		return false
	}
	rest := slices.DeleteFunc(slices.Clone(n.Children[1:]), isPunctuation)
	return len(rest) == 1 && rest[0].IsClause()
}

// swallowsOf accepts "one of my friends" where "one of" is a quantifier, as it is in a few of the treebank's documents.
func swallowsOf(n *syntax.Node) bool {
	first := n.Children[0]
	return n.Label == string(tree.NP) && len(n.Children) > 1 && first.Label == string(tree.QP) && len(first.Children) > 1 &&
		tree.Fold(lastChild(first).Word) == "of"
}

func unfoldPartitive(n *syntax.Node) {
	words := n.Children[0].Children
	part, of := words[:len(words)-1], words[len(words)-1]
	whole := &syntax.Node{Label: string(tree.PP), Children: []*syntax.Node{of, asPhrase(tree.NP, n.Children[1:])}}
	of.Label, n.Children = string(tree.IN), []*syntax.Node{asPhrase(tree.NP, part), whole}
}

// tidyLoosePreposition gives the "of" of "one of [the sheds]" a phrase, where it stands in the noun phrase by itself.
func tidyLoosePreposition(n *syntax.Node) {
	at := slices.IndexFunc(n.Children, func(c *syntax.Node) bool { return c.Label == string(tree.IN) })
	if n.Label != string(tree.NP) || at < 1 || at+1 == len(n.Children) || n.Children[at+1].Label != string(tree.NP) {
		return
	}
	head, last := n.Children[:at], tree.Label(n.Children[at-1].Label)
	if last != tree.NP && last != tree.CD && last != tree.DT && !last.IsNoun() || tree.Fold(n.Children[at].Word) == "if" ||
		slices.ContainsFunc(head, isCoordinator) {
		return
	}
	n.Children = slices.Replace(n.Children, 0, at+2, asPhrase(tree.NP, head), asPhrase(tree.PP, n.Children[at:at+2]))
}
