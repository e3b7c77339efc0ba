package lexicon

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

//go:embed idioms.txt
var idiomsFile string

// IsPrepositionalVerb accepts a lemma and the words after it that make one verb: "look" and "after", or "put", "up" and "with".
func IsPrepositionalVerb(words ...string) bool {
	return strings.Contains(idiomsFile, "\n"+strings.Join(words, " ")+"\n")
}

var formulas = []string{
	"believe me", "come", "come now", "come on", "excuse me", "forgive me", "guess what", "hang on", "hold on", "listen", "look", "look here",
	"mind you", "pardon me", "thank you", "trust me", "wait",
}

// IsFormula accepts, in lower case, a clause that opens a sentence as an interjection would: "excuse me".
func IsFormula(words string) bool { return slices.Contains(formulas, words) }

// IsReciprocal accepts the pronouns of two words, in lower case.
func IsReciprocal(words string) bool { return words == "each other" || words == "one another" }

var partners = map[string]string{"both": "and", "either": "or", "neither": "nor"}

// PartnerOf returns the conjunction that "both", "either" or "neither" looks forward to, and "" for any other word.
func PartnerOf(word string) string { return partners[word] }

// IsAdditive accepts what says the same of one more subject: the end of "and Al too" or "and Al as well".
func IsAdditive(words string) bool {
	return slices.Contains([]string{"too", "also", "either", "as well"}, strings.ToLower(words))
}

// SpellsOut reports whether a phrase between commas, an infinitive or a gerund, says what the noun with this lemma is:
// "her goal, to win,". It does not in "her goal, to be honest," or "the job, paying little,".
func SpellsOut(noun string, phrase *tree.Node) bool {
	return DeedNouns.Has(noun) && !IsComment(phrase.Text()) && !VerbsOfDeveloping.Has(Lemma(phrase.FirstWord(), tree.VBG))
}

// IsComment accepts an infinitive or participle that says how the speaker speaks or judges, and so is said of nobody in the
// sentence: "to be honest", "generally speaking", "judging by the sky".
func IsComment(phrase string) bool {
	phrase = strings.ToLower(phrase)
	manner, speaking := strings.CutSuffix(phrase, " speaking")
	return speaking && !strings.Contains(manner, " ") || slices.Contains(commentInfinitives, phrase) ||
		slices.ContainsFunc(commentOpenings, func(opening string) bool { return strings.HasPrefix(phrase, opening+" ") })
}

var (
	commentInfinitives = []string{
		"to be honest", "to be fair", "to be frank", "to be sure", "to be precise", "to be exact", "to be clear", "to be blunt",
		"to tell the truth", "to say the least", "to put it mildly", "to put it simply", "to begin with", "to start with", "to sum up",
	}
	commentOpenings = []string{"judging by", "judging from", "speaking of", "depending on", "considering that", "given that"}
)

// OpensProportion takes a word and the next one's tag. It accepts the start of "the more you eat" and "the fewer mistakes".
func OpensProportion(word string, next tree.Label) bool {
	return (next == tree.JJR || next == tree.RBR) && tree.Fold(word) == "the"
}

// LeavesOpen accepts what is said of a question and of little else: "anyone's guess", "up to you", "no difference".
func LeavesOpen(phrase string) bool {
	phrase = tree.Fold(phrase)
	return strings.HasPrefix(phrase, "up to ") || strings.HasPrefix(phrase, "none of ") && strings.HasSuffix(phrase, " business") ||
		slices.Contains([]string{"anyone 's guess", "anybody 's guess", "no difference", "little difference"}, phrase)
}

// AreCounterparts accepts two noun phrases that share out one set between them: "some pupils" and "others", "one road" and "the other".
func AreCounterparts(first, second string) bool {
	first, second = tree.Fold(first)+" ", tree.Fold(second)+" "
	return slices.ContainsFunc(counterparts, func(pair [2]string) bool {
		return strings.HasPrefix(first, pair[0]+" ") && strings.HasPrefix(second, pair[1]+" ")
	})
}

var counterparts = [][2]string{
	{"some", "others"}, {"some", "some"}, {"some", "the rest"}, {"many", "others"}, {"most", "the rest"}, {"half", "the rest"}, {"half", "half"},
	{"one", "the other"}, {"one", "another"}, {"one", "one"}, {"the first", "the second"}, {"the former", "the latter"},
}

// FramesDeed accepts a preposition and the lemma of its noun, if the deed after them is the subject's:
// "in the hope of winning", "in an effort to win".
func FramesDeed(preposition, noun string) bool { return slices.Contains(deedFrames[preposition], noun) }

var deedFrames = map[string][]string{
	"in":   {"hope", "habit", "act", "process", "effort", "attempt", "position", "addition", "hurry", "rush", "danger", "mood", "bid"},
	"with": {"hope", "intention", "aim", "object", "view", "idea", "goal"},
	"for":  {"purpose", "sake", "pleasure", "fear"},
	"at":   {"risk"},
	"on":   {"point", "verge", "brink"},
}

// intensifiers has the participles that mean no more than "very" before an adjective.
var intensifiers = map[string][]string{
	"wet":   {"dripping", "soaking", "sopping", "wringing"},
	"hot":   {"baking", "blazing", "boiling", "burning", "piping", "roasting", "scalding", "scorching", "sizzling", "steaming"},
	"cold":  {"biting", "freezing", "perishing"},
	"mad":   {"fighting", "hopping", "raving"},
	"clean": {"gleaming", "sparkling"},
}

// Intensifies accepts the two words of "soaking wet", and rejects those of "getting wet".
func Intensifies(participle, adjective string) bool {
	return slices.Contains(intensifiers[adjective], participle)
}
