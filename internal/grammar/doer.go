package grammar

import (
	"cmp"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// doerOf returns the one who acts in an infinitive that completes no word of its own, or nil. It finds "Jo" in
// "All Jo did was wait", "Jo did nothing but wait", "Jo had no choice but to wait", "Jo found it hard to wait",
// "Jo's aim is to wait", "It was kind of Jo to wait", "Jo would rather go than wait", "Jo sat as if to wait" and "Jo was so kind as to wait".
func (r *Record) doerOf(c *Clause, above Predicate, subject *tree.Node) *tree.Node {
	whole := c.Whole()
	if verbs := c.Verbs(); len(verbs) == 0 || !verbs[0].Is(tree.TO, tree.VB) || c.Wh != nil || whole.Parent == nil {
		return nil
	}
	switch verb := lemma(above.Verb); {
	case verb == "be" && whole.Node == above.SubjectPredicate:
		if last := tree.Last(subject.Words(), isContent); last.IsVerb() && lemma(last) == "do" {
			return r.Clause(last).Subject
		}
		return ownerOfDeed(subject)
	case whole.Node.Previous().IsWord("but", "except") && (verb == "do" || verb == "have") && !above.Passive:
		return subject
	case complementiserOf(whole.Node) == "than" && (above.ModalAdverb != nil || isName(subject) && !isJust(subject, "it") && !above.Passive):
		return subject
	case isPretence(whole.Node), complementiserOf(whole.Node) == "as" && whole.Node.Parent.FirstWord() == "so":
		if !above.Passive && !r.IsExpletive(subject) {
			return subject
		}
	case r.Role(whole.Node) == Postposed && isJust(subject, "it") && lemma(whole.Parent.Selector) == "find" && whole.Parent.Parent != nil:
		return whole.Parent.Parent.Subject
	case r.Role(whole.Node) == Postposed && isJust(subject, "it"):
		return cmp.Or(ownerOfDeed(above.SubjectPredicate), judgedIn(above.SubjectPredicate))
	}
	return nil
}

// ownerOfDeed returns "her" for "her aim" and "her duty", but nothing for "her advice".
func ownerOfDeed(phrase *tree.Node) *tree.Node {
	if base := headLemma(phrase); !lexicon.DeedNouns.Has(base) && !lexicon.InfinitiveNouns.Has(base) {
		return nil
	}
	return ownerOf(phrase.HeadWord())
}

// judgedIn returns "you" for the predicate of "It was kind of you to come", or nil.
func judgedIn(predicate *tree.Node) *tree.Node {
	if !predicate.Is(tree.ADJP) {
		return nil
	}
	return afterOf(cmp.Or(predicate.Child(tree.PP), predicate.Next()))
}

// isPretence accepts the clauses of "sat as if to wait" and "sat as though waiting", and rejects that of "sat as told".
func isPretence(clause *tree.Node) bool {
	markers := markersOf(clause)
	return len(markers) == 2 && markers[0].IsWord("as") && markers[1].IsWord("if", "though")
}
