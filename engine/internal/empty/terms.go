package empty

// termMark starts the identifier of a term, and no label, word or outline.
const termMark = "@"

// term defines a value from a closed set. As with a feature, packs store the identifier and not the wording.
func term(id, words string) string {
	wording[termMark+id] = words
	return termMark + id
}

// What a phrase can lack.
var (
	noSubject        = term("no-subject", "the subject of a finite verb")
	noLogicalSubject = term("no-logical-subject", "the subject of a non-finite verb")
	noPredicate      = term("no-predicate", "a predicate")
	maybeNoPredicate = term("maybe-no-predicate", "perhaps a predicate")
	noVerbPhrase     = term("no-verb-phrase", "a verb phrase")
	noComplement     = term("no-complement", "the object of a preposition")
	noObject         = term("no-object", "the object of a transitive verb")
	noOptionalObject = term("no-optional-object", "an optional object")
	noSecondObject   = term("no-second-object", "a second object")
	noControlObject  = term("no-control-object", "an object before a clause")
)

// Classes of words. A class lets a stump that was learned on common members serve the rare ones.
var (
	raising        = term("raising", "a raising predicate")
	subjectControl = term("subject-control", "a subject-control predicate")
	objectControl  = term("object-control", "an object-control verb")
	tough          = term("tough", "a tough adjective")
	saying         = term("saying", "a verb of saying")
	timeNoun       = term("time-noun", "a noun of time")
	circumstance   = term("circumstance", "a noun of place, manner or reason")
	contentNoun    = term("content-noun", "a noun that takes a clause")
)

// The forms of a clause or verb phrase.
var (
	finite     = term("finite", "finite")
	infinitive = term("infinitive", "infinitive")
	bare       = term("bare", "bare")
	gerund     = term("gerund", "-ing")
	participle = term("participle", "participial")
	verbless   = term("verbless", "verbless")
)

// The voices of a verb phrase. A reduced one is a passive with no auxiliary.
var (
	active  = term("active", "active")
	perfect = term("perfect", "perfect")
	passive = term("passive", "passive")
	reduced = term("reduced", "a bare passive")
)

// The surroundings in which a rare empty node is common.
var (
	inParenthesis   = term("in-parenthesis", "after the verb of a parenthesis")
	afterLonePhrase = term("after-lone-phrase", "after a lone phrase")
	beforeShared    = term("before-shared", "at the end of a conjunct that shares a phrase")
)

// What a candidate is to its clause.
var (
	asSubject = term("as-subject", "a subject")
	asObject  = term("as-object", "an object")
	asOther   = term("as-other", "another phrase")
)

// Stand-ins for a label or a word.
var (
	nothing    = term("nothing", "nothing")
	longWay    = term("long-way", "a long way")
	inConjunct = term("in-conjunct", "in a conjunct")
)

// Scales.
var (
	rateNames = [rates]string{
		term("rate-unknown", "at an unknown rate"),
		term("rate-never", "hardly ever"),
		term("rate-seldom", "seldom"),
		term("rate-sometimes", "sometimes"),
		term("rate-often", "often"),
		term("rate-mostly", "nearly always"),
	}
	lengths = [...]string{
		term("length-1", "1"),
		term("length-2", "2 or 3"),
		term("length-4", "4 to 7"),
		term("length-8", "8 or more"),
	}
	counts = [...]string{
		term("count-0", "0"),
		term("count-1", "1"),
		term("count-2", "2"),
		term("count-3", "3"),
		term("count-4", "4 or more"),
	}
	ranks = [...]string{
		term("rank-0", "at rank 0"),
		term("rank-1", "at rank 1"),
		term("rank-2", "at rank 2"),
		term("rank-3", "at rank 3"),
		term("rank-4", "at rank 4 or more"),
	}
)

// The signs that something is displaced from a site.
var (
	looksComparative = term("looks-comparative", "before a stray comparison")
	looksRelative    = term("looks-relative", "before a stray relative clause")
	looksContent     = term("looks-content", "before a stray “that” clause")
	looksUnopened    = term("looks-unopened", "before a stray clause with no opener")
	looksAdnominal   = term("looks-adnominal", "before a stray preposition")
	looksReduced     = term("looks-reduced", "before a stray participle")
	conjunctLacks    = term("conjunct-lacks", "at the end of a conjunct that lacks")
)
