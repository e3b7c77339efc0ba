package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// members returns the clauses that a clause with no predicate of its own is made of.
// A single one is its body, and several are conjuncts.
func members(clause *tree.Node) []*tree.Node {
	if shared := clause.Child(tree.S); clause.Is(tree.SQ, tree.SINV) && clause.Child(tree.VP, tree.NP) == nil && followsVerb(shared) && len(members(shared)) > 1 {
		// In "did Sue bake it and Tom eat it", one auxiliary serves both conjuncts.
		return []*tree.Node{shared}
	}
	if !clause.IsClause() || clause.Find(isOwnVerbal) != nil || subjectOf(clause) != nil {
		return nil
	}
	// Beside a full clause, or the predicate of "the sooner we go the better", an SBAR is an adjunct and no conjunct.
	full := clause.Find(func(c *tree.Node) bool {
		return c.IsClause() && !c.Is(tree.SBAR) && !hasAdverbialTag(c) || clause.Is(tree.S) && c.Is(tree.ADJP)
	}) != nil
	return tree.Filter(clause.Children, func(c *tree.Node) bool {
		return c.IsClause() && !isShared(c) && !(full && (c.Is(tree.SBAR) || hasAdverbialTag(c))) || c.Is(tree.FRAG)
	})
}

// followsVerb accepts what comes straight after "did" or "didn't".
func followsVerb(n *tree.Node) bool {
	before := n.Previous()
	return before.IsVerb() || before.IsNegation() && before.Previous().IsVerb()
}

// isOwnVerbal rejects "Try" in "Try as she might", which belongs to the clause after it, and "win" in "We can, and we will, win".
func isOwnVerbal(n *tree.Node) bool { return isVerbal(n) && !isConceded(n) && !isShared(n) }

// isShared reports whether a phrase is said once for several conjuncts.
func isShared(n *tree.Node) bool { return n.Trace.IsGap(tree.Shared) }

func isMember(n *tree.Node) bool {
	return (n.IsClause() || n.Is(tree.FRAG)) && slices.Contains(members(n.Parent), n)
}

// isBody reports whether n is all of its parent clause but a complementiser, a wh-phrase or punctuation.
func isBody(n *tree.Node) bool {
	all := members(n.Up())
	return len(all) == 1 && all[0] == n
}

// bodyOf returns the clause within n that holds its subject and predicate, or its conjuncts.
func bodyOf(n *tree.Node) *tree.Node {
	for all := members(n); len(all) == 1; all = members(n) {
		n = all[0]
	}
	return n
}

// coreOf returns the clause within n that holds a predicate. In a coordination it is the first conjunct's.
func coreOf(n *tree.Node) *tree.Node {
	for all := members(n); len(all) > 0; all = members(n) {
		n = all[0]
	}
	return n
}

// conjunctsOf returns the children that a phrase coordinates, or nil if there are not two.
func conjunctsOf(phrase *tree.Node) []*tree.Node {
	found := members(phrase)
	if len(found) == 0 {
		found = conjoinedPhrases(phrase)
	}
	if len(found) < 2 {
		return nil
	}
	return found
}

// conjoinedPhrases accepts "cats and dogs" and "came, saw, conquered", but not "Jo, my aunt" or "red and blue cars".
func conjoinedPhrases(phrase *tree.Node) []*tree.Node {
	if phrase.Is(tree.UCP) {
		return tree.Filter(phrase.Children, func(c *tree.Node) bool {
			return c.Overt() && !c.IsCoordinator() && !c.Is(tree.PRN, tree.INTJ) && !c.IsNegation()
		})
	}
	if phrase.Is(tree.QP, tree.CONJP) {
		return nil
	}
	last := tree.Last(phrase.Children, func(c *tree.Node) bool { return c.Overt() && !c.IsPunctuation() })
	open := (phrase.IsNominal() || phrase.Is(tree.VP, tree.ADJP)) && last.Previous() != nil && leavesListOpen(last)
	kin := tree.Filter(phrase.Children, func(c *tree.Node) bool {
		alike := family(c) == family(phrase.Head()) || isConjoinedNounClause(c)
		return alike && c.Overt() && !(open && c == last) && c.Trace == nil && !isPossessor(c) && !(c.IsNominal() && hasAdverbialTag(c))
	})
	var found []*tree.Node
	joined := false
	for i := 1; i < len(kin); i++ {
		between := phrase.Children[kin[i-1].Place+1 : kin[i].Place]
		and := slices.ContainsFunc(between, (*tree.Node).IsCoordinator)
		if !and && !slices.ContainsFunc(between, tree.Labelled(tree.Comma, tree.Colon)) {
			// In "cats and dog food" the second conjunct's own head comes later.
			if last := len(found) - 1; last > 0 && found[last] == kin[i-1] && kin[i].IsNoun() {
				found[last] = kin[i]
			}
			continue
		}
		if joined = joined || and; !slices.Contains(found, kin[i-1]) {
			found = append(found, kin[i-1])
		}
		found = append(found, kin[i])
	}
	switch {
	case open && len(found) > 0:
		return append(found, last)
	case open && len(kin) > 0:
		return []*tree.Node{kin[len(kin)-1], last}
	case phrase.Is(tree.VP) && len(found) > 0 && found[0].Is(tree.VP) && last.Previous().IsCoordinator() && last.Previous().Previous() == found[len(found)-1]:
		// "Swim, dive and the like."
		found = append(found, last)
	}
	listed := len(found) > 2 && !phrase.IsClause() || phrase.Is(tree.VP, tree.ADJP) && !slices.ContainsFunc(found, (*tree.Node).IsVerb)
	if joined || listed {
		return found
	}
	return nil
}

// isConjoinedNounClause accepts the end of "Jo and what she said", but not of "a man who sang and who danced".
func isConjoinedNounClause(n *tree.Node) bool {
	and := n.Previous()
	return n.Is(tree.SBAR) && n.Parent.Is(tree.NP) && and.IsCoordinator() && and.Previous().IsNominal()
}

// leavesListOpen accepts the last item of "cats, dogs, etc." and "cats, dogs and so on".
func leavesListOpen(n *tree.Node) bool {
	words := n.Words()
	return isJust(n, "etc", "etc.", "etcetera") || len(words) == 2 && words[0].IsWord("so") && words[1].IsWord("on", "forth") && n.Previous().IsCoordinator()
}

// OpensPair accepts the first conjunction of "both tired and hungry", "either tea or coffee" and "not only ran but won",
// however it is tagged. It rejects the first word of "both boys".
func OpensPair(n *tree.Node) bool {
	answer := lexicon.PartnerOf(n.Lower)
	paired := answer != ""
	if n.IsCoordinator() {
		return paired || n.FirstWord() == "not" && n.Previous() == nil
	}
	partner := tree.First(n.After(), tree.Labelled(tree.CC))
	return paired && n.Previous() == nil && n.Next() != partner && partner.IsWord(answer)
}

// family groups a phrase with the words that head such phrases, since either may be conjoined with the other.
func family(n *tree.Node) tree.Label {
	switch {
	case n == nil:
		return ""
	case n.IsNominal(), n.IsNoun(), n.Is(tree.PRP):
		return tree.NP
	case n.IsVerb():
		return tree.VP
	case n.Is(tree.JJ, tree.JJR, tree.JJS):
		return tree.ADJP
	case n.Is(tree.RB, tree.RBR, tree.RBS):
		return tree.ADVP
	}
	return n.Label
}
