package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Role is what a word or phrase does in its parent. Only the root has none.
type Role string

// The roles.
const (
	// Head is the role of a phrase's head, unless that has a more telling one: a Marker, a Conjunct, a SubjectPredicate.
	Head    Role = "head"
	Subject Role = "subject"

	DirectObject   Role = "direct object"
	IndirectObject Role = "indirect object"
	// SubjectPredicate is "tired" in "she is tired", and ObjectPredicate is "Rex" in "named it Rex".
	SubjectPredicate Role = "subject predicate"
	ObjectPredicate  Role = "object predicate"
	// Associate is "a leak" in "there is a leak".
	Associate Role = "associate"
	Particle  Role = "particle"
	// PrepositionObject is also that of an adjective such as "worth".
	PrepositionObject Role = "object of a preposition"
	// Oblique is a phrase that a verb, noun or adjective selects with a preposition, or an adverb in the place of one.
	Oblique Role = "oblique"
	// Complement is a clause that completes a word, a complementiser's clause, or an auxiliary's verb phrase.
	Complement Role = "complement"

	// Agent is the by-phrase of a passive.
	Agent Role = "agent"
	// An Adverbial adds to a verb or a clause, and a Modifier to anything else.
	Adverbial     Role = "adverbial"
	Modifier      Role = "modifier"
	Apposition    Role = "apposition"
	Vocative      Role = "vocative"
	Interjection  Role = "interjection"
	Parenthetical Role = "parenthetical"

	// OtherCase is the "not" of "or not", which stands for a second conjunct and denies nothing.
	OtherCase  Role = "other case"
	Negation   Role = "negation"
	Determiner Role = "determiner"
	Possessor  Role = "possessor"
	// Marker is a subordinating word, spoken or not, or the possessive ending.
	Marker Role = "marker"
	// A Filler stands before its gap, as a wh-phrase or a topic does. A Postposed phrase is understood
	// at an *ICH*, *EXP* or *RNR*, or in the place of "it".
	Filler      Role = "filler"
	Postposed   Role = "postposed"
	Conjunct    Role = "conjunct"
	Coordinator Role = "coordinator"
	Punctuation Role = "punctuation"
)

// IsComplement reports whether a phrase with the role is selected by its head.
func (r Role) IsComplement() bool {
	switch r {
	case DirectObject, IndirectObject, SubjectPredicate, ObjectPredicate, Associate, Particle, PrepositionObject, Oblique, Complement:
		return true
	}
	return false
}

// IsAdjunct reports whether a phrase with the role adds to its parent, and could be left out.
func (r Role) IsAdjunct() bool {
	switch r {
	case Agent, Adverbial, Modifier, Apposition, Vocative, Interjection, Parenthetical:
		return true
	}
	return false
}

func (r *Record) readRoles() {
	for _, phrase := range r.Nodes {
		if phrase.IsLeaf() {
			continue
		}
		conjuncts, subject := conjunctsOf(phrase), subjectOf(phrase)
		for _, n := range phrase.Children {
			switch {
			case n == subject:
				r.facts[n.Number].role = Subject
			case slices.Contains(conjuncts, n):
				r.facts[n.Number].role = Conjunct
			default:
				r.facts[n.Number].role = roleAnywhere(n)
			}
		}
		if verb := mainVerb(phrase); verb != nil && (phrase.Is(tree.VP) || phrase.IsClause()) {
			r.readComplements(verb, verb.After())
		} else if verb, remnants := r.remnantsOf(phrase); verb != nil {
			r.readComplements(verb, remnants)
		}
		for _, n := range r.WithRole(phrase, "") {
			r.facts[n.Number].role = roleInPhrase(n)
		}
	}
}

// roleAnywhere returns a role that does not depend on the kind of phrase that holds n, or "".
func roleAnywhere(n *tree.Node) Role {
	head := n.Parent.Head() == n && !isShared(n)
	switch {
	case n.IsPunctuation(), n.Is(tree.LST) && !head:
		return Punctuation
	case head:
		return ""
	case opensHyphenedVerb(n):
		return Modifier
	case n.IsWord("but") && n.Previous().IsWord("help") && n.Next().Is(tree.S):
		// "Can't help but laugh" joins nothing.
		return Particle
	case n.IsCoordinator() && !opensReason(n):
		return Coordinator
	case n.Is(tree.PRN):
		return Parenthetical
	case n.Is(tree.INTJ, tree.UH) && n.Trace == nil && !isQuotedPhrase(n):
		return Interjection
	case offersChoice(n):
		return Apposition
	case n.Has(tree.VOC):
		return Vocative
	case n.Trace.IsGap(tree.Trace):
		return Filler
	case n.Trace != nil:
		return Postposed
	case isOtherCase(n):
		return OtherCase
	case n.IsNegation():
		return Negation
	}
	return ""
}

// isOtherCase accepts the end of "Are you coming or not?". It rejects the "not" of "whether or not he comes" and "to go or not to go".
func isOtherCase(n *tree.Node) bool {
	return isJust(n, "not") && n.Previous().IsWord("or") && n.Next() == nil && !n.Previous().Previous().IsWord("whether")
}

// opensHyphenedVerb accepts the "baby" of "baby-sits".
func opensHyphenedVerb(n *tree.Node) bool {
	c := n.Compound()
	return c != nil && c.Host == n.Parent && slices.Contains(frontOf(c.Head), n.Words()[0])
}

// offersChoice accepts the end of "Who is older, Tom or Ann?", which addresses nobody.
func offersChoice(n *tree.Node) bool {
	return n.Is(tree.NP) && n.Next() == nil && n.Child(tree.CC).IsWord("or") && isSetOff(n) && !n.Parent.IsNominal() && n.Above(tree.Labelled(tree.SBARQ)) != nil
}

func roleInPhrase(n *tree.Node) Role {
	phrase := n.Parent
	head := phrase.Head()
	switch {
	case phrase.Is(tree.SBAR, tree.SBARQ):
		return roleInOpening(n)
	case phrase.IsClause(), phrase.Is(tree.VP, tree.RRC):
		return roleInClause(n)
	case n == head:
		return Head
	case phrase.IsNominal():
		return roleInNounPhrase(n, head)
	case phrase.Is(tree.WHPP) && n.IsWh() && n.Next() == head:
		// "who with"
		return PrepositionObject
	case n.Place < head.Place && !(phrase.Is(tree.PP) && head.IsWord("ago")):
		return Modifier
	case phrase.Is(tree.PP, tree.WHPP) && head.IsLeaf() && head.Next() == n || phrase.Is(tree.PP, tree.WHPP) && n.Silent(),
		phrase.Is(tree.ADJP) && n.Is(tree.NP) && !hasAdverbialTag(n) && !isTime(n):
		return PrepositionObject
	case phrase.Is(tree.PP, tree.WHPP) && head.IsLeaf() && n.Is(tree.NP, tree.S, tree.SBAR) && !head.Next().Is(tree.NP, tree.S, tree.SBAR):
		return PrepositionObject
	case !phrase.Is(tree.ADJP, tree.ADVP, tree.WHADJP) || hasAdverbialTag(n):
		return Modifier
	case n.Is(tree.PP) && !spokenFor(n).HeadWord().IsWord("than", "as"):
		return Oblique
	case n.IsClause() && completes(spokenFor(n)):
		return Complement
	}
	return Modifier
}

func roleInOpening(n *tree.Node) Role {
	switch {
	case n.IsWh():
		return Filler
	case isBody(n):
		return Complement
	case n.IsLeaf():
		return Marker
	case n == n.Parent.Head():
		return Head
	}
	return Adverbial
}

// roleInClause returns the role of a child of a clause or verb phrase that does not follow a main verb there.
func roleInClause(n *tree.Node) Role {
	phrase := n.Parent
	verbless := phrase.Find(isVerbal) == nil && ownVerb(phrase) == nil
	switch {
	case n.IsVerb(), n.Is(tree.TO), n.IsEmpty() && n == phrase.Children[0]:
		return Head
	case namesWhatIsDone(n):
		return SubjectPredicate
	case n == innerPhrase(phrase) && ownVerb(phrase) != nil, n.Is(tree.S) && ownVerb(phrase).IsWord("ought") && isToInfinitive(n) && !hasAdverbialTag(n):
		return Complement
	case n.Is(tree.VP) && !n.Has(tree.TPC) && mainVerb(phrase) == nil, isBody(n):
		return Head
	case meansToo(ownVerb(phrase), n):
		return Adverbial
	case n.Has(tree.PRD), verbless && !phrase.Is(tree.VP) && n == smallPredicateOf(phrase) && len(members(phrase)) == 0:
		return SubjectPredicate
	case n.IsWh():
		return Filler
	case hasAdverbialTag(n), isTime(n), DescribesSubject(n):
		return Adverbial
	case n.Is(tree.NP) && phrase.Is(tree.VP) && (verbless || innerPhrase(phrase).IsGap(tree.Elided) || len(conjunctsOf(phrase)) > 0):
		// What is left of an elided verb phrase, or what conjoined ones share.
		return DirectObject
	case n.Is(tree.NP) && isName(n) && !n.HeadWord().Is(tree.PRP) && !n.Has(tree.TPC):
		return Vocative
	case n.Has(tree.TPC):
		return Filler
	case n.IsClause() && !n.Silent() && kindOf(n) == syntax.Main:
		return Parenthetical
	case n.IsClause() && !n.Silent() && kindOf(n) == syntax.Complement:
		return Filler
	}
	return Adverbial
}

// DescribesSubject accepts the start of "A keen cook, Jo made the cake". It rejects that of "A keen cook, that is Jo",
// which is a topic, and that of "A keen cook, I agree".
func DescribesSubject(n *tree.Node) bool {
	subject := n.Next()
	if !n.Is(tree.NP) || subject == nil || !isSetOff(subject) || subject != subjectOf(n.Parent) ||
		isTime(n) || isJust(subject, "i", "you", "it", "this", "that", "there") {
		return false
	}
	return n.FirstWord() == "a" || n.FirstWord() == "an" || n.FirstWord() == "the" && n.Child(tree.PP) != nil && subject.HeadWord().Is(tree.NNP)
}

// spokenFor returns the phrase that has left a gap for a later place, or else n. The gap has the role that the phrase would have there.
func spokenFor(n *tree.Node) *tree.Node {
	if phrase := n.Binder(); n.IsGap(tree.Displaced, tree.Shared) && phrase.Overt() {
		return phrase
	}
	return n
}

func roleInNounPhrase(n, head *tree.Node) Role {
	spoken := spokenFor(n)
	switch {
	case n.Is(tree.POS):
		return Marker
	case n.Place < head.Place && isPossessor(n):
		return Possessor
	case n.Place < head.Place && n.Is(tree.DT, tree.PDT, tree.WDT, tree.WP):
		return Determiner
	case n.Place > head.Place && n.Is(tree.PP) && n.Has(tree.CLR):
		return Oblique
	case n.Place < head.Place, hasAdverbialTag(n):
		return Modifier
	case n.Is(tree.NP) && !n.Silent() && !isTime(n) && !lexicon.Reflexives.Has(n.FirstWord()) && !lexicon.Scales.Has(n.FirstWord()),
		n.Is(tree.S) && formOf(n) != "" && isSetOff(n) && lexicon.SpellsOut(headLemma(head), n):
		return Apposition
	case n.Is(tree.PP) && !isSetOff(n) && lexicon.NounSelects(headLemma(head), spoken.HeadWord().Lower):
		return Oblique
	case n.Is(tree.S) && isToInfinitive(spoken) && !isSetOff(n), n.Is(tree.SBAR) && !spoken.Silent() && completes(spoken):
		return Complement
	}
	return Modifier
}
