package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Link says how the subject of a clause that is not finite is tied to the clause above.
type Link string

// The links.
const (
	NoLink Link = ""
	// Raising is "Jo seems to swim", and also the passive "Jo is said to swim".
	Raising Link = "raising"
	// SubjectControl is "Jo tried to swim", and ObjectControl "we persuaded Jo to swim".
	SubjectControl Link = "subject control"
	ObjectControl  Link = "object control"
	// AdjunctControl is any other control, as in "Jo left without paying".
	AdjunctControl Link = "adjunct control"
	// Arbitrary is "swimming is fun": no phrase of the sentence is the subject.
	Arbitrary Link = "arbitrary"
	// ECM is "we believe Jo to swim", whose subject is spoken and takes its case from the verb above.
	ECM Link = "ECM"
)

func (r *Record) readLinks() {
	for _, c := range r.Clauses {
		c.Selector = r.selectorOf(c)
		c.Tough = isTough(c)
		if !c.Finite && !c.Reduced && !c.Independent && !c.IsGapped() && len(c.Predicates) > 0 {
			c.Link, c.Controller = r.linkOf(c)
		}
	}
}

// selectorOf returns the word whose complement a clause is, or nil.
func (r *Record) selectorOf(c *Clause) *tree.Node {
	if c.Kind == syntax.NounComplement && len(c.Modified) > 0 {
		return c.Modified[len(c.Modified)-1].HeadWord()
	}
	site := c.Whole().Node.Site()
	if !r.Role(site).IsComplement() || c.Whole().Kind == syntax.Purpose {
		return nil
	}
	if verb := mainVerb(site.Parent); verb != nil {
		// The adjective of "is likely to win" may stand beside its clause.
		if adjective := site.Previous(); adjective.Is(tree.ADJP) && lexicon.LinkingVerbs.Has(lemma(verb)) {
			return adjective.HeadWord()
		}
		return verb
	}
	if head := site.Parent.HeadWord(); head.Overt() && head.Number < site.Number {
		return head
	}
	return nil
}

func (r *Record) linkOf(c *Clause) (Link, *tree.Node) {
	whole := c.Whole()
	if c.Subject != nil && !c.Subject.IsGap(tree.PRO, tree.NPTrace, "PRO") {
		if c.Selector.IsVerb() && whole.Node.Is(tree.S) && r.Role(whole.Node) == Complement {
			return ECM, nil
		}
		return NoLink, nil
	}
	if c.Subject.Binder() == nil && (c.Subject.Has(tree.ARB) || isDetached(c.Node) && isComment(c.Node)) {
		return Arbitrary, nil
	}
	var above Predicate
	var subject *tree.Node
	if whole.Parent != nil {
		above, subject = whole.Parent.PredicateAt(whole.Node), whole.Parent.Subject
		if whole.Parent.Reduced && len(whole.Parent.Modified) == 1 {
			// "Anyone wishing to leave."
			subject = whole.Parent.Modified[0]
		}
	}
	controller := cmp.Or(c.Subject.Binder(), r.doerOf(c, above, subject), r.likelyController(c, above, subject))
	switch {
	case raises(c, controller):
		return Raising, controller
	case controller == nil:
		return Arbitrary, nil
	case c.Selector == nil || c.Selector.IsNoun() || c.Selector.Is(tree.IN, tree.TO):
		return AdjunctControl, controller
	case above.Passive && c.Selector == above.Verb && controller == subject, above.Phrase.Dominates(controller) && controller != subject:
		return ObjectControl, controller
	case controller == subject:
		return SubjectControl, controller
	}
	return AdjunctControl, controller
}

// raises goes by the gap where the tree has one, except that older treebanks write a star for control too,
// and that a word such as "seem" raises whatever the gap.
func raises(c *Clause, controller *tree.Node) bool {
	word := c.Selector
	if word == nil || word.IsNoun() || c.Whole().Node.Is(tree.SBAR) {
		return false
	}
	base := lemma(word)
	switch {
	case c.Subject != nil && !c.Subject.IsGap(tree.NPTrace):
		// "Be sure to lock it" is control, but "We are to leave" and "It stopped raining" are not.
		roleless := lexicon.PureRaisingWords.Has(base) || isArranged(word, c.Whole().Node) || isOutcome(c.Whole().Node) ||
			lexicon.RaisingVerbs.Has(base) && word.IsVerb() && (isJust(controller, "it") || isThere(controller))
		return roleless && !isPassive(word) && isSubject(controller) && (word.IsVerb() || !controller.IsGap(tree.PRO))
	case isPassive(word):
		return c.Subject != nil && word.Parent.Child(tree.NP) == nil || lexicon.ECMVerbs.Has(base)
	case lexicon.RaisingVerbs.Has(base) && word.IsVerb(), lexicon.RaisingAdjectives.Has(word.Lower):
		return word.Parent.Child(tree.NP) == nil || isSubject(word.Parent.Child(tree.NP))
	}
	return c.Subject != nil && isSubject(controller) && !word.Is(tree.IN) &&
		!lexicon.SubjectControlVerbs.Has(base) && !lexicon.ControlAdjectives.Has(word.Lower)
}

// likelyController returns the phrase that a silent subject is understood as where the tree links it to none.
// It finds "Mary" in "Mary wondered what to buy" and "Mary is able to swim", but none in "the book explains how to swim".
func (r *Record) likelyController(c *Clause, above Predicate, subject *tree.Node) *tree.Node {
	word, object := c.Selector, cmp.Or(above.IndirectObject, above.DirectObject)
	if c.To == nil && (c.Wh == nil || c.Whole().Kind == syntax.Adverbial) && (word == nil || word.Is(tree.IN, tree.TO)) {
		return r.gerundController(c.Whole(), above, subject)
	}
	if word.Is(tree.IN) {
		// "Thought about what to buy."
		word = word.Parent.Previous().HeadWord()
	}
	base, asks := lemma(word), c.Whole().Kind == syntax.Question
	switch {
	case c.IsRelative():
		return userOf(c, above, subject)
	case word == nil && r.Role(c.Node) == Postposed:
		// "It took us an hour to get there."
		if isName(object) && !isJust(object, "it") && r.IsExpletive(subject) {
			return object
		}
	case word == nil:
		if c.Whole().Kind == syntax.Purpose && !above.Passive && above.SubjectPredicate == nil && !r.IsExpletive(subject) {
			return subject
		}
	case asks && word == above.Verb && object != nil && base != "ask" && lexicon.Tellers.Has(base):
		return object
	case asks && word.IsNoun():
		if lemma(above.Verb) == "have" && lexicon.QuestionNouns.Has(base) {
			return subject
		}
	case asks:
		if lexicon.Deciders.Has(base) && !above.Passive && !isJust(referent(subject), "it") {
			return subject
		}
	case c.Wh != nil:
	case word.IsNoun():
		return doerOfNoun(word, c.Node, above, subject)
	case !word.IsVerb() || word.Parent.Is(tree.ADJP):
		if isMeasuredAgainst(c.Node) && isName(referent(subject)) && !isJust(referent(subject), "it", "they") && !modifiesNoun(maximalPhrase(word)) {
			return subject
		}
		if !lexicon.ControlAdjectives.Has(word.Lower) && !lexicon.RaisingAdjectives.Has(word.Lower) {
			return nil
		}
		if adjective := maximalPhrase(word); modifiesNoun(adjective) {
			return modifiedBy(adjective)[0]
		}
		if !r.IsExpletive(subject) {
			return subject
		}
	case base == "suggest":
	case object != nil && base != "promise":
		if lexicon.ObjectControlVerbs.Has(base) || isCheckedDeed(word, c.Node) {
			return object
		}
	case above.Passive && (lexicon.ObjectControlVerbs.Has(base) || lexicon.ECMVerbs.Has(base)),
		!above.Passive && (base != "help" || c.Verb.Is(tree.VBG)) && (lexicon.SubjectControlVerbs.Has(base) || lexicon.RaisingVerbs.Has(base)):
		return subject
	}
	return nil
}

// isMeasuredAgainst accepts the infinitives of "too young to drive" and "old enough to vote".
func isMeasuredAgainst(clause *tree.Node) bool {
	return slices.ContainsFunc(clause.Parent.Words(), func(w *tree.Node) bool { return w.Number < clause.Number && w.IsWord("too", "enough") })
}

// maximalPhrase returns the largest phrase of its own category that a word heads.
func maximalPhrase(word *tree.Node) *tree.Node {
	n := cmp.Or(word.Parent, word)
	for n.Parent.Is(n.Label) && n.Parent.Head() == n {
		n = n.Parent
	}
	return n
}

// isDoubtful accepts raising after an active verb or an adjective that is not known to raise.
func isDoubtful(c *Clause) bool {
	base := lemma(c.Selector)
	return !isPassive(c.Selector) && base != "be" &&
		!lexicon.RaisingVerbs.Has(base) && !lexicon.AdjectiveLinkers.Has(base) && !lexicon.RaisingAdjectives.Has(c.Selector.Lower)
}
