package grammar

import (
	"slices"
	"strings"
)

// A wordClass lists words in lower case. Verbs and nouns are listed by their stem and irregular forms.
type wordClass []string

func words(list string) wordClass { return strings.Fields(list) }

func (c wordClass) has(word string) bool { return slices.Contains(c, word) }

// hasForm reports whether word is in the class, or is a regular inflection of a word that is.
func (c wordClass) hasForm(word string) bool {
	for _, ending := range [...][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", ""}, {"ed", "e"}, {"ied", "y"}, {"ing", ""}, {"ing", "e"}} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok && c.has(stem+ending[1]) {
			return true
		}
	}
	return false
}

var (
	formsOfBe  = words("be am is are was were been being 'm 's 're ai")
	formsOfGet = words("get gets got gotten getting")
	// linkingVerbs take a predicate even when it is a noun phrase.
	linkingVerbs = words("become became remain seem appear")
	// intransitiveVerbs never have an infinitive or participle clause as their object.
	intransitiveVerbs = words(`go went gone gon come came have has had 've get got gotten use ought tend happen prove turn
		work run ran sit sat stand stood wait return arrive leave left stay live`)
	// comingAndGoing verbs take no question, and often part a subject from its relative clause.
	comingAndGoing = words("come came go went gone arrive appear enter exist emerge arise arose walk")

	// askers are so seldom followed by an adverbial "if" or "when" that they outweigh a function tag.
	askers = words("ask wonder inquire enquire know knew known sure unsure")
	// tellers may have a hearer before their question.
	tellers = words("ask tell told show shown teach taught remind explain inform")
	// questionTakers are the other verbs and adjectives whose wh-complement is a question.
	questionTakers = words(`forget forgot forgotten forgetting remember recall say said see saw seen understand understood
		learn learnt discover decide determine guess imagine doubt care matter check consider discuss figure realize
		realise notice reveal investigate examine predict depend specify indicate describe test debate
		certain uncertain clear unclear curious aware obvious`)
	questionNouns = words("question idea clue doubt")
	// clauseNouns take a complement clause, which may lack "that".
	clauseNouns = words("fact idea belief claim hope feeling impression evidence proof doubt chance possibility notion rumour rumor sign")
	// timeNouns head a noun phrase that is an adjunct more often than an object.
	timeNouns = words(`yesterday today tomorrow tonight monday tuesday wednesday thursday friday saturday sunday`)
	// periodNouns do the same after one of periodWords.
	periodNouns = words("morning afternoon evening night day week weekend month year spring summer autumn winter time")
	periodWords = words("last next this every each all")

	relativePronouns  = words("who whom which that where when why whereby wherein")
	circumstanceWords = words("when where whenever wherever")
	comparers         = words("than as")
	askingPronouns    = words("who whom whose which")
	abilityWords      = words("able unable free")
	degreeWords       = words("so such")
	freeRelatives     = words("whoever whomever whatever whichever whenever wherever however")
)
