package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Clause is one predication. A subordinating word or wh-phrase and what follows it are one clause, and so is a
// reduced relative. Coordinated clauses are one each, and one together, which has Conjuncts and no predicate.
type Clause struct {
	// Node is the outermost phrase of the clause, and Body the one that holds its subject and predicate, or its conjuncts.
	Node, Body *tree.Node
	Parent     *Clause
	Conjuncts  []*Clause

	Kind syntax.ClauseKind
	Mood Mood
	// Meaning is set on an adverbial, purpose or comparative clause, where it can be told.
	Meaning Meaning
	// Independent is set on a clause that is part of no other, but for a coordination or as an aside.
	Independent bool
	// Reduced marks a relative clause without a subject or a finite verb: "the book written by Ann".
	Reduced bool
	// OnClause marks a relative that has a whole clause for its antecedent: "he won, which pleased us".
	OnClause bool
	// Finite is also set on a command and a subjunctive.
	Finite bool
	// Inverted is set where the subject follows the first verb.
	Inverted bool
	// Tag marks the end of "She left, didn't she?".
	Tag bool
	// Echo marks "so did Ann", "nor is he" and "as did the others": auxiliaries and then a subject, of which the same is said.
	Echo bool
	// Sluiced marks "who" in "but I don't know who".
	Sluiced bool
	// Model is the conjunct whose verbs a gapped clause does without, and nil for any other.
	Model *Clause
	// Tough marks the clause of "this book is easy to read" or "worth reading", whose gap stands for the subject of the adjective.
	Tough bool
	// AllowsThat is set where "that" is not spoken but could be.
	AllowsThat bool
	// Unsure is set if the model chose one of the clause's brackets narrowly.
	Unsure bool

	// Wh may be silent. Markers are the spoken subordinating words.
	Wh      *tree.Node
	Markers []*tree.Node
	// Opening is where the clause's conjunction starts, which for "as soon as" is before its Node.
	Opening int
	// Subject may be silent, and is nil where the tree has none.
	Subject *tree.Node
	// Selector is the verb, adjective, noun or preposition that the clause completes, or nil.
	Selector *tree.Node
	// Modified holds the adjacent nodes that are the noun phrase of a relative or a noun complement, or the focus of a cleft.
	Modified []*tree.Node

	Link Link
	// Controller is the phrase that a raised or controlled subject is understood as. It may itself be silent.
	Controller *tree.Node

	// Predicate is the first of the Predicates, of which there is one for each conjoined verb.
	Predicate
	Predicates []Predicate
}

// A Mood says what a clause is for.
type Mood string

// The moods. A clause that is not finite is Declarative, unless it asks.
const (
	Declarative   Mood = "declarative"
	Interrogative Mood = "interrogative"
	Imperative    Mood = "imperative"
	Exclamative   Mood = "exclamative"
	Subjunctive   Mood = "subjunctive"
)

// IsRelative reports whether the clause is a relative on a noun phrase or a clause, or a conjunct of one.
func (c *Clause) IsRelative() bool {
	kind := c.Whole().Kind
	return kind == syntax.RestrictiveRelative || kind == syntax.NonRestrictiveRelative
}

// IsGapped accepts "Lee coffee" after "Kim ordered tea and", and "the door forced" after "The windows were broken and".
func (c *Clause) IsGapped() bool { return c.Model != nil }

// Whole returns the largest coordination that the clause is a conjunct of, or else the clause itself.
func (c *Clause) Whole() *Clause {
	for c.Parent != nil && slices.Contains(c.Parent.Conjuncts, c) {
		c = c.Parent
	}
	return c
}

// PredicateAt returns the predicate whose verb phrase holds a node, or else the first.
func (c *Clause) PredicateAt(n *tree.Node) Predicate {
	for _, p := range c.Predicates {
		if p.Verb == n {
			return p
		}
	}
	for _, p := range c.Predicates {
		if p.Phrase.Dominates(n) {
			return p
		}
	}
	return c.Predicate
}

func (r *Record) readClauses() {
	for _, n := range r.Nodes {
		c := r.Clause(n.Parent)
		if !n.Silent() && (n.IsClause() && !isBody(n) || isReducedRelative(n)) {
			c = r.readClause(n, c)
			r.Clauses = append(r.Clauses, c)
		}
		r.facts[n.Number].clause = c
	}
	for _, c := range slices.Backward(r.Clauses) {
		if len(c.Conjuncts) > 0 {
			c.Finite = c.Conjuncts[0].Finite
		}
	}
}

func (r *Record) readClause(n *tree.Node, parent *Clause) *Clause {
	c := &Clause{Node: n, Body: bodyOf(n), Parent: parent, Reduced: !n.IsClause(), AllowsThat: allowsThat(n)}
	if c.Opening = n.Span.Start; n.FirstWord() == "as" && n.Next() == nil && opensWithIdiom(n) {
		c.Opening = n.Parent.Span.Start
	}
	if c.Reduced {
		c.Kind = relativeKindOf(n)
	} else {
		c.Kind = kindOf(n)
	}
	for layer := c.Body; layer != n.Parent; layer = layer.Parent {
		c.Unsure = c.Unsure || layer.Source.Unsure
		c.Wh = cmp.Or(layer.Find((*tree.Node).IsWh), c.Wh)
		c.Markers = append(tree.Filter(r.WithRole(layer, Marker), (*tree.Node).Overt), c.Markers...)
	}
	if isMember(n) && parent != nil {
		parent.Conjuncts = append(parent.Conjuncts, c)
		c.Independent = parent.Independent && !n.Is(tree.SBAR)
	} else {
		c.Independent = c.Kind == syntax.Main || isIndependent(n) && !n.Is(tree.SBAR) || parent == nil && c.Kind == syntax.Exclamation
	}
	c.Subject, c.Inverted, c.Modified = subjectOf(c.Body), isInverted(c.Body), nounOf(n, c.Kind)
	c.OnClause = c.Kind == syntax.NonRestrictiveRelative && c.Modified == nil && isJust(c.Wh, "which")
	c.Sluiced = c.Wh.Overt() && n.Is(tree.SBAR) && c.Wh.Next() == nil
	if len(members(c.Body)) == 0 && !c.Sluiced {
		c.Predicates = r.predicatesOf(c.Body, sharedOpening(n))
		c.Predicate = c.Predicates[0]
	}
	c.Model = r.modelOf(c)
	c.Mood = moodOf(c)
	c.Finite, c.Tag, c.Echo = isFinite(c), isTag(c), r.isEcho(c)
	if c.Mood == Imperative || c.Mood == Subjunctive && c.Tense == Present {
		for i := range c.Predicates {
			c.Predicates[i].Tense = Untensed
		}
		c.Tense = Untensed
	}
	if c.Kind == syntax.Adverbial || c.Kind == syntax.Purpose || c.Kind == syntax.Comparative || r.Role(n) == Adverbial {
		if c.Meaning = meaningOf(n); c.Echo {
			c.Meaning = Comparison
		}
	}
	return c
}

// isTag accepts the end of "She left, didn't she?" and "She left, right?", but not that of "She left, but did he?".
func isTag(c *Clause) bool {
	words := c.Node.Words()
	if c.Parent == nil || !c.Node.Is(tree.SQ) || c.Node.Previous() == nil || followsCoordinator(c.Node) {
		return false
	}
	return len(words) == 1 && !words[0].IsVerb() || c.Inverted && len(words) <= 4 && c.Subject.HeadWord().Is(tree.PRP, tree.EX) && c.Wh == nil &&
		!slices.ContainsFunc(words[1:], func(w *tree.Node) bool { return w.Overt() && !c.Subject.Dominates(w) && w != c.Negation })
}

// followsCoordinator passes over the "And" that opens a sentence, which joins nothing in it.
func followsCoordinator(n *tree.Node) bool {
	return slices.ContainsFunc(n.Before(), func(m *tree.Node) bool { return m.Is(tree.CC) && m.Previous().IsClause() })
}

func nounOf(n *tree.Node, kind syntax.ClauseKind) []*tree.Node {
	var noun *tree.Node
	switch {
	case kind == syntax.Cleft:
		noun = cleftFocusOf(n)
	case kind != syntax.RestrictiveRelative && kind != syntax.NonRestrictiveRelative && kind != syntax.NounComplement:
	case modifiesNoun(n):
		return modifiedBy(n)
	case kind == syntax.NounComplement:
		noun = strandedNounOf(n)
	case followsItsTime(n):
		noun = n.Previous()
	case followsIntransitive(n) && kind == syntax.RestrictiveRelative:
		noun = spokenSubject(n)
	}
	if noun == nil {
		return nil
	}
	return []*tree.Node{noun}
}

func moodOf(c *Clause) Mood {
	verbs := c.Verbs()
	switch {
	case c.Kind == syntax.Exclamation:
		return Exclamative
	case c.Kind == syntax.Question, sharesQuestion(c):
		return Interrogative
	case isImperative(c.Body):
		if c.Parent == nil && c.Node.Next() == nil && endsWith(c.Node, "?") && lexicon.VerbsOfState.Has(lemma(verbs[0])) {
			// "Want some tea?"
			return Interrogative
		}
		return Imperative
	case c.Body.Has(tree.IMP), c.Independent && commandsAnyone(c.Body, c.Subject):
		return Imperative
	case len(verbs) == 0 || !c.Subject.Overt():
	case verbs[0].Is(tree.VB) && c.Node.Is(tree.SBAR) && complementiserOf(c.Node) != "for" && lexicon.MandativeWords.Has(lemma(selectorOf(c.Node))),
		verbs[0].IsWord("were") && isJust(c.Subject, "i", "he", "she", "it"), c.Independent && isBareWish(c, verbs[0]):
		return Subjunctive
	}
	return Declarative
}

// sharesQuestion accepts both clauses of "whether he came and she left", but not the first of "I am tired, but can you go?".
func sharesQuestion(c *Clause) bool {
	return c.Kind == syntax.Coordinate && c.Parent != nil && c.Parent.Kind == syntax.Question && !(c.Node.Is(tree.S) && c.Node.Parent.Is(tree.SQ))
}

// isBareWish accepts "God save the king", "Long live the king", "Peace be with you" and "So be it".
// It rejects "The gods save him", and the dialect of "He be late".
func isBareWish(c *Clause, verb *tree.Node) bool {
	subject := c.Subject.HeadWord()
	switch {
	case verb.IsWord("be"):
		return c.Inverted || !subject.Is(tree.PRP, tree.NNP)
	case verb.IsWord("live") && c.Inverted:
		return c.Body.FirstWord() == "long"
	}
	return verb.Is(tree.VB, tree.VBP) && lemma(verb) == verb.Lower && lexicon.Powers.Has(subject.Lower) && c.Subject.Child(tree.CC) == nil
}

func isFinite(c *Clause) bool {
	verbs := c.Verbs()
	switch {
	case c.Mood == Imperative || c.Mood == Subjunctive || c.Tense != Untensed:
		return true
	case len(verbs) == 0 || c.Reduced:
		return false
	}
	// A bare verb with a subject, where a finite one belongs, is one whose tag does not show it.
	return verbs[0].Is(tree.AUX, "V", "Aux") || verbs[0].Is(tree.VB) && c.Subject != nil && !c.Subject.IsGap(tree.PRO, tree.NPTrace) &&
		(c.Independent || c.Node.Is(tree.SBAR))
}
