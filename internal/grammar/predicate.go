package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Predicate is a main verb with its auxiliaries and all that depends on them. A phrase of it may be
// silent; [Record.Filler] then gives the words that were moved from there.
type Predicate struct {
	// Phrase holds the main verb and its complements.
	Phrase *tree.Node
	// Verb is nil where it is elided, and in a clause that has none.
	Verb *tree.Node
	// Front holds the tokens of a hyphenated verb that come before Verb: "baby" and the hyphen of "baby-sits".
	Front []*tree.Node
	// Auxiliaries run from left to right, and include the Modal and an infinitive's To.
	Auxiliaries                   []*tree.Node
	Modal, To, Negation, Particle *tree.Node
	// ModalAdverb is "better" in "had better go" and "rather" in "would rather go". It is not among the Adverbials.
	ModalAdverb *tree.Node

	Tense Tense
	// These count verbs that are understood again, so Passive may be set where no participle is spoken.
	Perfect, Progressive, Passive bool
	// Periphrasis is set where the verb only helps that of its Completion, as in "is going to visit".
	Periphrasis Periphrasis

	// In "painted the barn red", DirectObject and ObjectPredicate lie within the Completion if the tree has a
	// small clause there. The same goes for the SubjectPredicate of "seems happy" and "was painted red".
	DirectObject, IndirectObject, SubjectPredicate, ObjectPredicate, Associate, Agent *tree.Node
	// Completion is the verb's complement clause.
	Completion *tree.Node
	// Obliques and Adverbials run from left to right, and include those that conjoined verbs share.
	Obliques, Adverbials []*tree.Node
}

// A Tense is that of a predicate's first verb. A command, a subjunctive and a clause that is not finite have none.
type Tense string

// The tenses. Future is "will" or "shall", and Modal any other modal.
const (
	Untensed Tense = ""
	Present  Tense = "present"
	Past     Tense = "past"
	Future   Tense = "future"
	Modal    Tense = "modal"
)

// A Periphrasis is a verb or adjective that works with "to" as an auxiliary would.
type Periphrasis string

// The periphrases. HaveTo includes "have got to".
const (
	GoingTo Periphrasis = "going to"
	UsedTo  Periphrasis = "used to"
	HaveTo  Periphrasis = "have to"
	OughtTo Periphrasis = "ought to"
	AboutTo Periphrasis = "about to"
	BeTo    Periphrasis = "be to"
)

// Verbs returns the auxiliaries and the main verb.
func (p Predicate) Verbs() []*tree.Node {
	if p.Verb == nil {
		return p.Auxiliaries
	}
	return append(slices.Clip(p.Auxiliaries), p.Verb)
}

// predicatesOf returns a predicate for each main verb under a clause or verb phrase. p holds what stands above the phrase.
func (r *Record) predicatesOf(phrase *tree.Node, p Predicate) []Predicate {
	p.Phrase = phrase
	var branches []*tree.Node
	for _, n := range phrase.Children {
		role := r.Role(n)
		switch {
		case n.Is(tree.TO) && role == Head:
			p.To, p.Auxiliaries = n, append(slices.Clip(p.Auxiliaries), n)
		case isAuxiliary(n):
			p.Auxiliaries = append(slices.Clip(p.Auxiliaries), n)
		case isVerbal(n) && (role == Head || role == Conjunct || role == Complement):
			branches = append(branches, n)
		case len(branches) > 0 && r.opensConjunct(n):
			// It is the next branch's alone.
		default:
			p.add(n, role)
		}
	}
	var found []Predicate
	for i, n := range branches {
		own := p
		for m := n.Previous(); i > 0 && r.opensConjunct(m); m = m.Previous() {
			own.add(m, r.Role(m))
		}
		if n.IsLeaf() {
			own.Verb = n
			found = append(found, r.completed(own))
		} else {
			found = append(found, r.predicatesOf(r.Unshared(r.Unfronted(n)), own)...)
		}
	}
	if len(found) == 0 {
		return []Predicate{r.completed(p)}
	}
	return found
}

// opensConjunct accepts the "then" of "sat and then spoke" and the "not" of "can sing but not dance", where they stand
// between the verb phrases. It rejects the "well" of "sang well and danced".
func (r *Record) opensConjunct(n *tree.Node) bool {
	leads := func(m *tree.Node) bool { return r.Role(m) == Adverbial || r.Role(m) == Negation }
	if !leads(n) || !n.Overt() {
		return false
	}
	first, next := n, n.Next()
	for leads(first.Previous()) {
		first = first.Previous()
	}
	for leads(next) {
		next = next.Next()
	}
	return r.Role(next) == Conjunct && isVerbal(next) && (first.Previous().IsCoordinator() || isSetOff(first) && !isSetOff(next))
}

// Unfronted returns "eat the cake" for the gap in "Eat the cake he did", and any other node itself.
func (r *Record) Unfronted(n *tree.Node) *tree.Node {
	if filler := r.Filler(n); n.IsGap(tree.Trace) && filler.IsFrontedVerbPhrase() && n.Above((*tree.Node).IsFrontedVerbPhrase) == nil {
		return filler
	}
	return n
}

// Unshared returns "help" for the gap after "could" in "She could but won't help", and any other node itself.
func (r *Record) Unshared(n *tree.Node) *tree.Node {
	isSharedVerb := func(m *tree.Node) bool { return m.Is(tree.VP) && isShared(m) }
	if filler := r.Filler(n); n.IsGap(tree.Shared) && isSharedVerb(filler) && n.Above(isSharedVerb) == nil && filler.Number > n.Number {
		return filler
	}
	return n
}

func (p *Predicate) add(n *tree.Node, role Role) {
	var slot **tree.Node
	switch role {
	case Oblique:
		p.Obliques = append(slices.Clip(p.Obliques), n)
	case Adverbial:
		p.Adverbials = append(slices.Clip(p.Adverbials), n)
	case DirectObject:
		slot = &p.DirectObject
	case IndirectObject:
		slot = &p.IndirectObject
	case SubjectPredicate:
		slot = &p.SubjectPredicate
	case ObjectPredicate:
		slot = &p.ObjectPredicate
	case Associate:
		slot = &p.Associate
	case Agent:
		slot = &p.Agent
	case Particle:
		slot = &p.Particle
	case Negation:
		slot = &p.Negation
	case Complement:
		slot = &p.Completion
	}
	if slot != nil && *slot == nil {
		*slot = n
	}
}

// completed fills in what follows from a predicate's verbs and its complement clause.
func (r *Record) completed(p Predicate) Predicate {
	p.Adverbials = slices.SortedFunc(slices.Values(p.Adverbials), inOrder)
	p.Front, p.Passive = frontOf(p.Verb), isPassive(p.Verb)
	verbs := p.Verbs()
	if len(verbs) > 0 {
		p.Tense = tenseOf(verbs[0])
	}
	p.readModal()
	p.readAspect(verbs)
	if small := p.Completion; small.Is(tree.S, tree.SINV) && formOf(small) == syntax.SmallClause {
		if subject := subjectOf(small); subject != nil && !subject.IsGap(tree.NPTrace, tree.PRO) {
			p.DirectObject = cmp.Or(p.DirectObject, subject)
		}
		p.ObjectPredicate = smallPredicateOf(small)
	}
	if p.ObjectPredicate != nil && (p.Passive || p.DirectObject == nil) {
		p.SubjectPredicate, p.ObjectPredicate = cmp.Or(p.SubjectPredicate, p.ObjectPredicate), nil
	}
	p.readPeriphrasis()
	return p
}

// frontOf returns the tokens before the last part of "baby-sits". The "wishing" of "well-wishing friends" is no verb of a phrase, and has none.
func frontOf(verb *tree.Node) []*tree.Node {
	c := verb.Compound()
	if c == nil || c.Head != verb || !verb.IsVerb() || !c.Host.Is(tree.VP) {
		return nil
	}
	return slices.Clip(c.Words[:slices.Index(c.Words, verb)])
}

// readAspect goes by the verbs, spoken or understood, that begin with the predicate's own.
func (p *Predicate) readAspect(verbs []*tree.Node) {
	for i, auxiliary := range verbs[:max(len(p.Auxiliaries), len(verbs)-1)] {
		next := tree.First(verbs[i+1:], (*tree.Node).IsVerb)
		p.Perfect = p.Perfect || lemma(auxiliary) == "have" && auxiliary != p.Modal && !next.Is(tree.VB) || standsForHave(auxiliary, next)
		p.Progressive = p.Progressive || isBe(auxiliary) && next.Is(tree.VBG, tree.AUXG)
	}
}

func inOrder(a, b *tree.Node) int { return a.Number - b.Number }

func tenseOf(verb *tree.Node) Tense {
	switch {
	case verb.Is(tree.VBD):
		return Past
	case verb.Is(tree.VBZ, tree.VBP):
		return Present
	case !verb.Is(tree.MD):
		return Untensed
	case lemma(verb) == "will" || lemma(verb) == "shall":
		return Future
	}
	return Modal
}

// readPeriphrasis accepts "used to live" and "is going to rain", but not "was used to cut it" or "went to see".
func (p *Predicate) readPeriphrasis() {
	if about := p.SubjectPredicate; about.HeadWord().IsWord("about") && isToInfinitive(about.Child(tree.S)) {
		p.Periphrasis, p.Completion = AboutTo, about.Child(tree.S)
		return
	}
	if !p.Completion.Is(tree.S) || !isToInfinitive(p.Completion) || subjectOf(p.Completion).Overt() || p.DirectObject != nil || p.Passive {
		return
	}
	switch verb := lemma(p.Verb); {
	case p.Verb.IsWord("going", "gon"):
		p.Periphrasis = GoingTo
	case verb == "use":
		p.Periphrasis = UsedTo
	case verb == "have", p.Verb.IsWord("got") && p.Perfect:
		p.Periphrasis = HaveTo
	case verb == "ought", p.Modal.IsWord("ought"):
		p.Periphrasis = OughtTo
	case isArranged(p.Verb, p.Completion):
		p.Periphrasis = BeTo
	}
}
