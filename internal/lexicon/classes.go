// Package lexicon says what words are: their lemmas, their classes and the frames of verbs.
// Start from [Lemma]. The lists are the text files beside this one.
package lexicon

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
)

//go:embed classes.txt
var classesFile string

// A Class is a set of lemmas.
type Class struct{ sorted []string }

// Has reports whether the lemma is in the class.
func (c Class) Has(lemma string) bool {
	_, found := slices.BinarySearch(c.sorted, lemma)
	return found
}

// All yields the lemmas of the class in alphabetical order.
func (c Class) All() iter.Seq[string] { return slices.Values(c.sorted) }

// The classes. classes.txt says what each is for.
var (
	LinkingVerbs              = class("linking verbs")
	AdjectiveLinkers          = class("adjective linkers")
	SenseVerbs                = class("sense verbs")
	NamingVerbs               = class("naming verbs")
	KeptStates                = class("kept states")
	Powers                    = class("powers")
	GivingVerbs               = class("giving verbs")
	TellingVerbs              = class("telling verbs")
	RaisingVerbs              = class("raising verbs")
	PureRaisingWords          = class("pure raising words")
	RaisingAdjectives         = class("raising adjectives")
	SubjectControlVerbs       = class("subject control verbs")
	ObjectControlVerbs        = class("object control verbs")
	ECMVerbs                  = class("ECM verbs")
	NounVerbs                 = class("nouns that are verbs")
	PerceptionVerbs           = class("perception verbs")
	CausativeVerbs            = class("causative verbs")
	ControlAdjectives         = class("control adjectives")
	FeelingAdjectives         = class("feeling adjectives")
	ToughAdjectives           = class("tough adjectives")
	TransitiveVerbs           = class("transitive verbs")
	IntransitiveVerbs         = class("intransitive verbs")
	VerbsBeforeAPurpose       = class("verbs before a purpose")
	VerbsOfNeeding            = class("verbs of needing")
	LightVerbs                = class("light verbs")
	VerbsOfHaving             = class("verbs of having")
	AddressedNouns            = class("addressed nouns")
	GerundNouns               = class("gerund nouns")
	GerundControlVerbs        = class("gerund control verbs")
	VerbsOfChecking           = class("verbs of checking")
	VerbsOfAppearing          = class("verbs of appearing")
	VerbsOfSpreading          = class("verbs of spreading")
	VerbsOfEffecting          = class("verbs of effecting")
	Occasions                 = class("occasions")
	Messages                  = class("messages")
	VerbsOfReceiving          = class("verbs of receiving")
	VerbsOfConveying          = class("verbs of conveying")
	VerbsOfOccupying          = class("verbs of occupying")
	ImpersonalVerbs           = class("impersonal verbs")
	VerbsOfRuling             = class("verbs of ruling")
	VerbsOfResolving          = class("verbs of resolving")
	Deciders                  = class("deciders")
	SinglingWords             = class("singling words")
	VerbsOfState              = class("verbs of state")
	WeatherVerbs              = class("weather verbs")
	Means                     = class("means")
	Landmarks                 = class("landmarks")
	VerbsOfLeaving            = class("verbs of leaving")
	Handles                   = class("handles")
	VerbsOfHolding            = class("verbs of holding")
	VerbsOfDamage             = class("verbs of damage")
	PlacingVerbs              = class("placing verbs")
	VerbsWithoutAnActive      = class("verbs without an active")
	VerbsOfLasting            = class("verbs of lasting")
	Askers                    = class("askers")
	Tellers                   = class("tellers")
	QuestionTakers            = class("question takers")
	QuestionNouns             = class("question nouns")
	Exclaimers                = class("exclaimers")
	VerbsOfRealising          = class("verbs of realising")
	VerbsOfOptionalComplement = class("verbs of optional complement")
	PreverbalAdverbs          = class("preverbal adverbs")
	Assurances                = class("assurances")
	EllipsisAdverbs           = class("ellipsis adverbs")
	PrimaryVerbs              = class("primary verbs")
	VerbsOfAttitude           = class("verbs of attitude")
	Customs                   = class("customs")
	UnaccusativeVerbs         = class("unaccusative verbs")
	MaleNouns                 = class("male nouns")
	FemaleNouns               = class("female nouns")
	SayingVerbs               = class("saying verbs")
	VerbsOfWishing            = class("verbs of wishing")
	ThinkingVerbs             = class("thinking verbs")
	BridgeVerbs               = class("bridge verbs")
	MandativeWords            = class("mandative words")
	ClauseNouns               = class("clause nouns")
	InfinitiveNouns           = class("infinitive nouns")
	VerbsOfMoving             = class("verbs of moving")
	Distances                 = class("distances")
	Scales                    = class("scales")
	VerbsOfRanking            = class("verbs of ranking")
	Placings                  = class("placings")
	Outcomes                  = class("outcomes")
	ToughNouns                = class("tough nouns")
	Outlays                   = class("outlays")
	Verdicts                  = class("verdicts")
	VerdictsOnFacts           = class("verdicts on facts")
	VerdictsOnAnything        = class("verdicts on anything")
	OpenMatters               = class("open matters")
	DeedNouns                 = class("deed nouns")
	MatterNouns               = class("matter nouns")
	RankedNouns               = class("ranked nouns")
	RankingAdjectives         = class("ranking adjectives")
	VerbsOfDeveloping         = class("verbs of developing")
	VerbsOfToiling            = class("verbs of toiling")
	VerbsOfPassingTime        = class("verbs of passing time")
	VerbsOfDegree             = class("verbs of degree")
	VerbsOfCounting           = class("verbs of counting")
	VerbsOfStriving           = class("verbs of striving")
	TimeNouns                 = class("time nouns")
	PeriodNouns               = class("period nouns")
	PeriodWords               = class("period words")
	ClauseTakers              = class("clause takers")
	CircumstanceNouns         = class("circumstance nouns")
	VerbsOnCircumstances      = class("verbs on circumstances")
	VerbsOfSightseeing        = class("verbs of sightseeing")
	VerbsOfAllotting          = class("verbs of allotting")
	VerbsOfContact            = class("verbs of contact")
	VerbsOfStirring           = class("verbs of stirring")
	MeasureWords              = class("measure words")
	Quantifiers               = class("quantifiers")
	IndefinitePronouns        = class("indefinite pronouns")
	IndefinitePlaces          = class("indefinite places")
	Possessives               = class("possessives")
	Coordinators              = class("coordinators")
	RelativePronouns          = class("relative pronouns")
	AskingPronouns            = class("asking pronouns")
	CircumstanceWords         = class("circumstance words")
	FreeRelativeWords         = class("free relative words")
	ModalAfterHad             = class("modal after had")
	ModalAfterWould           = class("modal after would")
	VerbsOfMinding            = class("verbs of minding")
	VerbsOfAiding             = class("verbs of aiding")
	VerbsOfSpending           = class("verbs of spending")
	Addresses                 = class("addresses")
	ownParticiples            = class("verbs that are their own participles")
	pastTenses                = class("past tenses")
	presentTenses             = class("present tenses")
	Reflexives                = class("reflexives")
	WordsOfTime               = class("words of time")
	WordsOfPlace              = class("words of place")
	WordsOfDirection          = class("words of direction")
	WordsOfReason             = class("words of reason")
	WordsOfCondition          = class("words of condition")
	WordsOfConcession         = class("words of concession")
	WordsOfManner             = class("words of manner")
)

// TakesQuestion reports whether a wh-clause after a verb or adjective is a question.
func TakesQuestion(lemma string) bool {
	return Askers.Has(lemma) || Tellers.Has(lemma) || QuestionTakers.Has(lemma)
}

// NamesCircumstance reports whether a noun names a time, a way, a place or a reason.
func NamesCircumstance(lemma string) bool {
	return CircumstanceNouns.Has(lemma) || TimeNouns.Has(lemma) || PeriodNouns.Has(lemma)
}

// MayLinkAdjective accepts "be", "seem", "grow" and "look", which can say an adjective of their subject.
func MayLinkAdjective(lemma string) bool {
	return LinkingVerbs.Has(lemma) || AdjectiveLinkers.Has(lemma)
}

// class panics if classes.txt lacks the name, so that any test of the package finds the slip.
func class(name string) Class {
	_, rest, found := strings.Cut(classesFile, "\n"+name+":")
	if !found {
		panic("lexicon: no class named " + name)
	}
	var words []string
	for line := range strings.Lines(rest) {
		if line[0] != ' ' {
			break
		}
		words = append(words, strings.Fields(line)...)
	}
	slices.Sort(words)
	return Class{words}
}

// rows returns the fields of each line of a data file that is neither blank nor a comment.
func rows(file string) [][]string {
	var found [][]string
	for line := range strings.Lines(file) {
		if fields := strings.Fields(line); len(fields) > 0 && line[0] != '#' {
			found = append(found, fields)
		}
	}
	return found
}
