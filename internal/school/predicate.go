package school

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Predicate is one verb as schools count verbs, with all that goes with it but the subject.
type Predicate struct {
	// Words run from left to right. They include auxiliaries, "not", a particle, and the "going to" of "is going to rain".
	Words   []*tree.Node
	Members []Member
	// Head is the main verb or, where that is left out, its phrase.
	Head *tree.Node

	tense     Tense
	voice     Voice
	associate *tree.Node
}

// A Member is a phrase with its role for a verb. It may be silent.
type Member struct {
	Role Role
	Node *tree.Node
}

// Predicates returns one predicate for each conjoined verb of a clause, finite or not.
func (a *Analysis) Predicates(c *grammar.Clause) []Predicate {
	var found []Predicate
	for _, conjunct := range c.Conjuncts {
		found = append(found, a.Predicates(conjunct)...)
	}
	for _, source := range c.Predicates {
		p := Predicate{Words: slices.Clone(source.Verbs()), Head: cmp.Or(source.Verb, source.Phrase), tense: tenseOf(c, source), voice: Active, associate: source.Associate}
		p.Words = append(p.Words, tree.Filter([]*tree.Node{source.Negation}, (*tree.Node).Overt)...)
		p.Words = slices.Concat(p.Words, source.Particle.Words(), source.ModalAdverb.Words())
		if source.Passive {
			p.voice = Passive
		}
		idiom, object := a.idiom(source)
		p.Words = append(p.Words, tree.Filter(idiom, func(w *tree.Node) bool { return !slices.Contains(p.Words, w) })...)
		p.Words = append(slices.DeleteFunc(p.Words, (*tree.Node).IsPunctuation), source.Front...)
		p.add(DirectObject, object)
		for _, n := range slices.Concat(source.Obliques, source.Adverbials, []*tree.Node{source.Agent}) {
			if adjective := a.SaidOfObject(n); adjective != nil {
				p.add(ObjectComplement, adjective)
			} else if !slices.ContainsFunc(idiom, n.Dominates) {
				p.add(Adverbial, n)
			}
		}
		if rest := a.helped(c, source); rest != nil {
			found = append(found, a.continued(p, source, rest)...)
			continue
		}
		if slices.ContainsFunc(idiom, source.DirectObject.Dominates) {
			source.DirectObject = nil
		}
		if slices.ContainsFunc(idiom, source.SubjectPredicate.Dominates) {
			source.SubjectPredicate = nil
		}
		a.addComplements(&p, source)
		found = append(found, p)
	}
	for _, p := range found {
		slices.SortFunc(p.Words, func(v, w *tree.Node) int { return v.Number - w.Number })
		slices.SortStableFunc(p.Members, func(m, n Member) int { return m.Node.Number - n.Node.Number })
	}
	return found
}

// Lead returns the words that open a complement at school, though the tree has them beside it: the "not" of
// "found him not guilty" and the "quietly" of "saw her quietly leave".
func (a *Analysis) Lead(m Member) []*tree.Node {
	c := a.Record.Clause(m.Node.Up())
	if m.Role != ObjectComplement && m.Role != SubjectComplement || c == nil || c.Finite || c.Body != m.Node.Parent {
		return nil
	}
	before := m.Node.Before()
	start := len(before)
	for start > 0 && (a.Record.Role(before[start-1]) == grammar.Negation || before[start-1].Is(tree.ADVP, tree.RB) && before[start-1].Overt()) {
		start--
	}
	return before[start:]
}

// SaidOfObject returns the adjective of an adverbial such as that of "ate the fish raw", which schools take for a complement.
// It is nil for "left the room angry".
func (a *Analysis) SaidOfObject(adverbial *tree.Node) *tree.Node {
	c := a.ClauseAt(adverbial)
	if c == nil || c.Kind != syntax.SmallClause || !c.SubjectPredicate.Is(tree.ADJP) || a.Record.Role(c.Controller) != grammar.DirectObject ||
		!c.Controller.Overt() || c.Controller.Span.End != c.SubjectPredicate.Span.Start || c.SubjectPredicate.Span != adverbial.Span {
		return nil
	}
	return c.SubjectPredicate
}

// idiom returns the words that make one verb with "look" in "look after the baby", and that verb's object.
func (a *Analysis) idiom(p grammar.Predicate) (words []*tree.Node, object *tree.Node) {
	if stranded := tree.First(p.Verb.After(), isStrandedByPassive); stranded != nil && p.Passive && p.SubjectPredicate == nil {
		// Only a verb can be passive, so "taken care of" is one.
		return a.Record.Words[p.Verb.Span.End:stranded.Span.End], nil
	}
	if said := p.SubjectPredicate; said.Is(tree.ADJP) && said.Previous() == p.Verb && a.Record.Lemma(p.Verb) == "make" && lexicon.Assurances.Has(said.HeadWord().Lower) {
		return a.makingSure(said)
	}
	if p.Verb == nil || p.DirectObject != nil || p.Completion != nil {
		return nil, nil
	}
	const longest = 2
	spelled, following := []string{a.Record.Lemma(p.Verb)}, a.Record.Words[p.Verb.Span.End:p.Phrase.Span.End]
	for i, word := range following[:min(longest, len(following))] {
		spelled = append(spelled, word.Lower)
		if !lexicon.IsPrepositionalVerb(spelled...) || !word.Parent.Is(tree.PP) || a.Record.Role(word.Parent) == grammar.Conjunct {
			continue
		}
		if after := word.After(); len(after) == 1 && after[0].Is(tree.NP, tree.S, tree.SBAR) {
			return following[:i+1], after[0]
		}
	}
	return nil, nil
}

// makingSure parts "sure that it is shut" or "sure of the date" into the words that go with "make", and their object.
func (a *Analysis) makingSure(adjective *tree.Node) (words []*tree.Node, object *tree.Node) {
	if object = tree.First(a.Record.WithRole(adjective, grammar.Complement, grammar.Oblique), (*tree.Node).Overt); object.Is(tree.PP) {
		object = object.Find(func(n *tree.Node) bool { return a.Record.Role(n) == grammar.PrepositionObject })
	}
	return tree.Filter(adjective.Words(), func(w *tree.Node) bool {
		return !w.IsPunctuation() && (object == nil || w.Span.End <= object.Span.Start)
	}), object
}

func isStrandedByPassive(n *tree.Node) bool {
	return n.Is(tree.PP) && len(n.Words()) == 1 && n.HasGap(tree.NPTrace) && n.Span.End-n.Parent.Span.Start <= longestIdiom
}

// longestIdiom is the length of "taken good care of".
const longestIdiom = 4

func (p *Predicate) add(role Role, n *tree.Node) {
	if n != nil && !n.IsGap(tree.NPTrace, tree.PRO) {
		p.Members = append(p.Members, Member{role, n})
	}
}

// helped returns the clause with the real verb of "is going to rain", "has to go", "let's go", "can't help but go" or
// "There seems to be a leak", and else nil.
func (a *Analysis) helped(c *grammar.Clause, p grammar.Predicate) *grammar.Clause {
	rest := a.ClauseAt(p.Completion)
	if rest == nil || len(rest.Predicates)+len(rest.Conjuncts) == 0 {
		return nil
	}
	raisesThere := rest.Link == grammar.Raising && c.Subject.HeadWord().Is(tree.EX) && rest.Associate != nil
	isLets := c.Mood == grammar.Imperative && p.Verb.IsWord("let") && rest.Subject.HeadWord().IsWord("'s", "s")
	if p.Periphrasis != "" || p.Particle.IsWord("but") || raisesThere || isLets {
		return rest
	}
	return nil
}

// continued returns the predicates of the clause that a verb helps, each with the helper's words and tense.
func (a *Analysis) continued(helper Predicate, source grammar.Predicate, rest *grammar.Clause) []Predicate {
	helper.Words = append(helper.Words, rest.Subject.Words()...)
	switch source.Periphrasis {
	case grammar.AboutTo:
		helper.Words = append(helper.Words, source.SubjectPredicate.HeadWord())
	case grammar.OughtTo:
		helper.tense = withAspect(string(grammar.Modal), rest.Predicate)
	}
	found := a.Predicates(rest)
	for i, p := range found {
		found[i].Words, found[i].Members = slices.Concat(helper.Words, p.Words), slices.Concat(helper.Members, p.Members)
		found[i].tense = helper.tense
	}
	return found
}

// ClauseAt returns the clause, finite or not, whose outermost phrase is n, or nil.
func (a *Analysis) ClauseAt(n *tree.Node) *grammar.Clause {
	if c := a.Record.Clause(n); c != nil && c.Node == n {
		return c
	}
	return nil
}

func (a *Analysis) addComplements(p *Predicate, source grammar.Predicate) {
	object, verb := DirectObject, a.Record.Lemma(source.Verb)
	completion := a.ClauseAt(source.Completion)
	hasObject := source.DirectObject != nil
	switch {
	case source.Completion == nil:
	case source.Completion.Dominates(source.ObjectPredicate), source.Completion.Dominates(source.SubjectPredicate):
		// The tree's small clause is no clause at school.
		if completion != nil {
			for _, n := range completion.Adverbials {
				p.add(Adverbial, n)
			}
		}
	case !hasObject && areSmallClauses(completion):
		for _, small := range completion.Conjuncts {
			p.add(DirectObject, small.Subject)
			p.add(ObjectComplement, small.SubjectPredicate)
		}
	case !hasObject && completion != nil && len(completion.Conjuncts) > 0 &&
		!slices.ContainsFunc(completion.Conjuncts, func(c *grammar.Clause) bool { return !a.splits(verb, c) }):
		for _, c := range completion.Conjuncts {
			p.split(c)
		}
	case source.SubjectPredicate != nil:
		p.add(Adverbial, source.Completion)
	case hasObject && (a.Record.IsHearer(source.DirectObject) && lexicon.Tellers.Has(verb) || source.Passive && completion != nil && completion.Finite):
		object = IndirectObject
		p.add(DirectObject, source.Completion)
	case hasObject && (completion == nil || completion.Finite || completion.Wh != nil || completion.Link == grammar.SubjectControl):
		// "To lock it" says nothing of the object in "took care to lock it".
		p.add(Adverbial, source.Completion)
	case completion != nil && !completion.Finite && completion.Wh == nil && source.Passive:
		p.add(SubjectComplement, source.Completion)
	case hasObject:
		p.add(ObjectComplement, source.Completion)
	case completion != nil && slices.ContainsFunc(slices.Concat(source.Obliques, source.Adverbials), func(n *tree.Node) bool { return n.Dominates(completion.Controller) }):
		// "to stay" is no object in "pleaded with him to stay".
		p.add(Adverbial, source.Completion)
	case a.splits(verb, completion):
		p.split(completion)
	default:
		p.add(roleOfCompletion(verb, completion), source.Completion)
	}
	p.add(IndirectObject, source.IndirectObject)
	p.add(object, source.DirectObject)
	if source.SubjectPredicate.Is(tree.NP) && lexicon.IntransitiveVerbs.Has(verb) && !lexicon.AdjectiveLinkers.Has(verb) && !source.Passive {
		// No noun phrase after "live" or "wait" says what the subject is.
		p.add(Adverbial, source.SubjectPredicate)
	} else {
		p.add(a.unlessCircumstance(SubjectComplement, source.SubjectPredicate), source.SubjectPredicate)
	}
	p.add(a.unlessCircumstance(ObjectComplement, source.ObjectPredicate), source.ObjectPredicate)
}

// areSmallClauses accepts "the door red and the gate green", but not "him go and her stay".
func areSmallClauses(c *grammar.Clause) bool {
	return c != nil && len(c.Conjuncts) > 0 && !slices.ContainsFunc(c.Conjuncts, func(small *grammar.Clause) bool {
		return len(small.Verbs()) > 0 || !small.Subject.Overt() || small.SubjectPredicate == nil
	})
}

// splits accepts "made him go", "saw him going" and "believe him to be rich", where schools find an object and
// its complement. It rejects "want him to go", "hate him going" and "dislike his going", where they find one object.
func (a *Analysis) splits(verb string, c *grammar.Clause) bool {
	if c == nil || c.Link != grammar.ECM || c.Body.Child(tree.VP) == nil || c.Node.Has(tree.NOM) || a.Record.IsPossessor(c.Subject) {
		return false
	}
	return c.To == nil && !c.Verb.Is(tree.VBG) || !lexicon.SubjectControlVerbs.Has(verb) || lexicon.NamingVerbs.Has(verb) || verb == "help"
}

// split makes an object and its complement of "him go".
func (p *Predicate) split(c *grammar.Clause) {
	p.add(DirectObject, c.Subject)
	p.add(ObjectComplement, c.Body.Child(tree.VP))
}

// roleOfCompletion tells "seems to sleep" and "went swimming" from "likes to sleep".
func roleOfCompletion(verb string, c *grammar.Clause) Role {
	switch {
	case lexicon.LinkingVerbs.Has(verb), lexicon.SenseVerbs.Has(verb) && c != nil && c.Link == grammar.Raising:
		return SubjectComplement
	case c == nil || c.Finite || !lexicon.IntransitiveVerbs.Has(verb) || verb == "have" || verb == "get":
		return DirectObject
	case c.Verb.Is(tree.VBG) && c.To == nil && !lexicon.RaisingVerbs.Has(verb):
		// The grammar has told "can't stand waiting" from "stood waiting", which has no completion.
		return DirectObject
	case lexicon.VerbsBeforeAPurpose.Has(verb) || !lexicon.RaisingVerbs.Has(verb):
		return Adverbial
	}
	return SubjectComplement
}

// unlessCircumstance makes an adverbial of "on the table" in "It is on the table", but not of "like rain" in "It looks like rain".
func (a *Analysis) unlessCircumstance(role Role, n *tree.Node) Role {
	if n == nil || !n.Is(tree.PP, tree.ADVP) && !n.Has(tree.LOC, tree.TMP) {
		return role
	}
	if c := a.Record.Clause(n); c != nil && c.Node == n && c.Kind == syntax.FreeRelative {
		// "Home is where the heart is" has a noun clause.
		return role
	}
	switch a.Record.Meaning(n) {
	case grammar.Place, grammar.Time, grammar.Direction:
		return Adverbial
	}
	return role
}
