package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// modelOf returns the conjunct whose verbs a clause does without, or nil. It accepts a conjunct that has a subject
// and more, as "Lee coffee" has after "Kim ordered tea and", and rejects "Lee did too".
func (r *Record) modelOf(c *Clause) *Clause {
	if c.Parent == nil || !c.Subject.Overt() || c.Subject.Next() == nil {
		return nil
	}
	conjunct, _ := r.spokenConjunctBefore(c.Node)
	if model := r.Clause(conjunct); model != nil && (len(c.Verbs()) == 0 || len(lentAuxiliaries(c, model)) > 0) {
		return model
	}
	return nil
}

// lentAuxiliaries returns the verbs of a model before the one whose form is that of a clause's first: "were" of "were broken"
// for "the door forced", but nothing for "the door swinging".
func lentAuxiliaries(c, model *Clause) []*tree.Node {
	first, verbs := c.Verbs()[0], model.Verbs()
	if !c.Node.Previous().IsCoordinator() || !first.Is(tree.VBN, tree.VBG) || !model.Finite {
		return nil
	}
	return verbs[:max(0, slices.IndexFunc(verbs, tree.Labelled(first.Label)))]
}

// gappedVerbs returns the verbs that a gapped clause does without: "wants to study" for "Al medicine" after "Jo wants to study law, and".
func (r *Record) gappedVerbs(c *Clause) []*tree.Node {
	verbs := c.Model.Verbs()
	if len(verbs) == 0 || c.DirectObject == nil && c.SubjectPredicate == nil {
		return verbs
	}
	return slices.Concat(verbs, r.verbsBelow(verbs[len(verbs)-1]))
}

// verbsBelow returns "to study" for the "wants" of "wants to study law": the verbs that lead from one without an object or
// a predicate to one that has it. It returns none for "wants to leave" and "told Jo to study law".
func (r *Record) verbsBelow(verb *tree.Node) (verbs []*tree.Node) {
	for len(r.WithRole(verb.Parent, DirectObject, SubjectPredicate)) == 0 {
		clause := verb.Parent.Child(tree.S)
		lower := verbsOf(clause)
		if len(lower) == 0 || r.Role(clause) != Complement || subjectOf(clause).Overt() {
			return nil
		}
		verbs, verb = append(verbs, lower...), lower[len(lower)-1]
	}
	return verbs
}

// LentAuxiliaries returns "were" for "the door forced" after "The windows were broken and", and nothing for any other kind of clause.
func (c *Clause) LentAuxiliaries() []*tree.Node {
	if !c.IsGapped() || len(c.Verbs()) == 0 {
		return nil
	}
	return lentAuxiliaries(c, c.Model)
}

// IsStripped accepts "Al too" after "Jo plays chess, and", which does without the whole predicate.
func (c *Clause) IsStripped() bool {
	if !c.IsGapped() {
		return false
	}
	rest := tree.Filter(c.Subject.After(), func(n *tree.Node) bool { return n.Overt() && !n.IsPunctuation() })
	return len(rest) == 1 && lexicon.IsAdditive(rest[0].Text())
}

// spokenConjunctBefore returns the nearest conjunct before this one that has a verb, and its last verb, or nil.
func (r *Record) spokenConjunctBefore(conjunct *tree.Node) (earlier, verb *tree.Node) {
	if r.Role(conjunct) != Conjunct {
		return nil, nil
	}
	for _, earlier := range slices.Backward(conjunct.Before()) {
		if verbs := verbsOf(earlier); len(verbs) > 0 && earlier.Label == conjunct.Label {
			return earlier, verbs[len(verbs)-1]
		}
	}
	return nil, nil
}

// remnantsOf returns the phrases that a conjunct has in place of a verb phrase, and the verb of an earlier conjunct
// that they go with: "coffee" in "Kim ordered tea and Lee coffee", and "Sue a pen" in "gave Tom a book and Sue a pen".
func (r *Record) remnantsOf(phrase *tree.Node) (verb *tree.Node, remnants []*tree.Node) {
	if !phrase.Is(tree.VP, tree.S) || phrase.Find(isVerbal) != nil || ownVerb(phrase) != nil {
		return nil, nil
	}
	conjunct, remnants := phrase, phrase.Children
	if subject := subjectOf(phrase); phrase.Is(tree.S) && subject.Overt() {
		remnants = subject.After()
	} else if phrase.Parent.Is(tree.S) {
		conjunct = phrase.Parent
	}
	if _, verb = r.spokenConjunctBefore(conjunct); verb != nil && slices.ContainsFunc(remnants, tree.Labelled(tree.NP, tree.ADJP)) {
		if lower := r.verbsBelow(verb); len(lower) > 0 {
			verb = lower[len(lower)-1]
		}
	}
	return verb, tree.Filter(remnants, func(n *tree.Node) bool { return !n.IsEmpty() })
}
