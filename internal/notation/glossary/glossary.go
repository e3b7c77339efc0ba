// Package glossary has the names and descriptions of labels and of kinds of clause. Start from [Gloss] and [KindOf].
package glossary

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/tree"
)

// An Entry describes a treebank label.
type Entry struct {
	Label string
	// Textbook and Name stand for the label in the Textbook and School notations.
	Textbook, Name string
	Gloss          string
}

// Categories lists the labels of phrases.
func Categories() []Entry { return slices.Clone(categories) }

// Tags lists the parts of speech.
func Tags() []Entry { return slices.Clone(tags) }

// Functions lists the function tags.
func Functions() []Entry { return slices.Clone(functions) }

// EmptyKinds lists the kinds of empty node.
func EmptyKinds() []Entry { return slices.Clone(emptyKinds) }

// Gloss describes a label of the treebank or the classroom, or returns "" for an unknown one.
// PRP is both a tag and a function tag: a leading hyphen asks for the function tag.
func Gloss(label string) string {
	for _, table := range [][]Entry{categories, tags, emptyKinds, classroom} {
		if entry, ok := lookUp(table, label); ok {
			return entry.Gloss
		}
	}
	entry, _ := lookUp(functions, strings.TrimPrefix(label, "-"))
	return entry.Gloss
}

// Category returns the entry of a phrase's label.
func Category(label tree.Label) Entry { return described(categories, string(label)) }

// IsCategory reports whether a label is one of the treebank's for a phrase.
func IsCategory(label tree.Label) bool {
	_, known := lookUp(categories, string(label))
	return known
}

// Tag returns the entry of a part of speech.
func Tag(label tree.Label) Entry { return described(tags, string(label)) }

// Empty returns the entry of a kind of empty node.
func Empty(kind tree.EmptyKind) Entry { return described(emptyKinds, string(kind)) }

func described(table []Entry, label string) Entry {
	entry, known := lookUp(table, label)
	if !known {
		entry.Gloss = Gloss(label)
	}
	return entry
}

// lookUp gives an unknown label itself as its name in every notation, so that it is drawn as written.
func lookUp(table []Entry, label string) (Entry, bool) {
	for _, entry := range table {
		if entry.Label == label {
			return entry, true
		}
	}
	return Entry{Label: label, Textbook: label, Name: label}, false
}

const punctuation = "punctuation"

var categories = []Entry{
	{"S", "TP", "clause", "clause: a subject and what is said of it"},
	{"SBAR", "CP", "clause", "subordinate clause, with the word that introduces it"},
	{"SBARQ", "CP", "question", "direct question that opens with a wh-phrase"},
	{"SQ", "TP", "question", "yes/no question, or the rest of a wh-question"},
	{"SINV", "TP", "clause", "clause whose subject follows the verb"},
	{"NP", "NP", "noun phrase", "noun phrase"},
	{"VP", "VP", "verb phrase", "verb phrase"},
	{"PP", "PP", "prepositional phrase", "prepositional phrase"},
	{"ADJP", "AP", "adjective phrase", "adjective phrase"},
	{"ADVP", "AdvP", "adverb phrase", "adverb phrase"},
	{"WHNP", "NP", "noun phrase", "wh-noun phrase: who, which book"},
	{"WHPP", "PP", "prepositional phrase", "wh-prepositional phrase: to whom"},
	{"WHADJP", "AP", "adjective phrase", "wh-adjective phrase: how tall"},
	{"WHADVP", "AdvP", "adverb phrase", "wh-adverb phrase: where, how often"},
	{"NML", "Nom", "noun group", "words that together modify a noun: dining room table"},
	{"NX", "Nom", "noun group", "the head of a complex noun phrase"},
	{"QP", "QP", "quantity", "quantity phrase: more than ten"},
	{"PRT", "PrtP", "particle", "particle of a phrasal verb: give up"},
	{"CONJP", "ConjP", "conjunction", "conjunction of several words: as well as"},
	{"UCP", "CoordP", "coordination", "coordination of phrases of different kinds"},
	{"RRC", "RC", "clause", "reduced relative clause with no verb phrase"},
	{"PRN", "Paren", "aside", "parenthetical: an aside"},
	{"INTJ", "IntjP", "interjection", "interjection"},
	{"FRAG", "Frag", "fragment", "fragment: not a whole clause"},
	{"LST", "List", "list marker", "list marker with its punctuation"},
	{"NAC", "XP", "word group", "words that belong together but form no usual phrase"},
	{"X", "XP", "not analysed", "words left without an analysis"},
}

var tags = []Entry{
	{"NN", "N", "noun", "noun, singular or mass"},
	{"NNS", "N", "noun", "noun, plural"},
	{"NNP", "N", "proper noun", "proper noun, singular"},
	{"NNPS", "N", "proper noun", "proper noun, plural"},
	{"PRP", "Pron", "pronoun", "personal pronoun"},
	{"PRP$", "D", "determiner", "possessive determiner: my, their"},
	{"EX", "Pron", "pronoun", "existential there"},
	{"VB", "V", "verb", "verb, base form"},
	{"VBP", "V", "verb", "verb, present, not third person singular"},
	{"VBZ", "V", "verb", "verb, present, third person singular"},
	{"VBD", "V", "verb", "verb, past tense"},
	{"VBG", "V", "verb", "verb, -ing form"},
	{"VBN", "V", "verb", "verb, past participle"},
	{"MD", "T", "modal", "modal verb: can, will, must"},
	{"TO", "T", "to", "to, before an infinitive"},
	{"JJ", "A", "adjective", "adjective"},
	{"JJR", "A", "adjective", "adjective, comparative"},
	{"JJS", "A", "adjective", "adjective, superlative"},
	{"RB", "Adv", "adverb", "adverb"},
	{"RBR", "Adv", "adverb", "adverb, comparative"},
	{"RBS", "Adv", "adverb", "adverb, superlative"},
	{"DT", "D", "determiner", "determiner: the, a, this"},
	{"PDT", "D", "determiner", "predeterminer: all in all the books"},
	{"CD", "Num", "number", "cardinal number"},
	{"IN", "P", "preposition", "preposition or subordinating conjunction"},
	{"CC", "Conj", "conjunction", "coordinating conjunction: and, but, or"},
	{"RP", "Prt", "particle", "particle: up in give up"},
	{"POS", "Poss", "possessive", "possessive ending: 's"},
	{"WDT", "D", "determiner", "wh-determiner or relative pronoun: which, that"},
	{"WP", "Pron", "pronoun", "wh-pronoun: who, what"},
	{"WP$", "D", "determiner", "possessive wh-word: whose"},
	{"WRB", "Adv", "adverb", "wh-adverb: where, when, why, how"},
	{"UH", "Intj", "interjection", "interjection: oh, yes"},
	{"FW", "X", "foreign word", "foreign word"},
	{"AFX", "Aff", "affix", "affix written as a word of its own"},
	{"GW", "X", "part of a word", "part of a word that was written in pieces"},
	{"ADD", "N", "address", "web or e-mail address"},
	{"LS", "List", "list marker", "list item marker"},
	{"SYM", "Sym", "symbol", "symbol"},
	{"$", "Sym", "symbol", "currency sign"},
	{"#", "Sym", "symbol", "pound or number sign"},
	{"XX", "X", "unknown", "word that could not be classed"},
	{".", "Punct", punctuation, "punctuation that ends a sentence"},
	{",", "Punct", punctuation, "comma"},
	{":", "Punct", punctuation, "colon, semicolon, dash or ellipsis"},
	{"``", "Punct", punctuation, "opening quotation mark"},
	{"''", "Punct", punctuation, "closing quotation mark"},
	{"-LRB-", "Punct", punctuation, "opening bracket"},
	{"-RRB-", "Punct", punctuation, "closing bracket"},
	{"HYPH", "Punct", punctuation, "hyphen"},
	{"NFP", "Punct", punctuation, "other punctuation, such as a row of stars"},
}

var functions = []Entry{
	{"SBJ", "", "subject", "subject"},
	{"PRD", "", "predicate", "predicate that is not a verb phrase"},
	{"LGS", "", "agent", "agent of a passive: the subject in the active"},
	{"DTV", "", "recipient", "recipient, with to"},
	{"OBJ", "", "direct object", "direct object, where a correction has said so"},
	{"ARB", "", "arbitrary", "understood subject that stands for no phrase of the sentence, where a correction has said so"},
	{"BNF", "", "beneficiary", "beneficiary, with for"},
	{"PUT", "", "place", "place required by put"},
	{"CLR", "", "closely related", "closely tied to the verb"},
	{"TPC", "", "fronted", "fronted: placed before the subject"},
	{"VOC", "", "address", "vocative: the one addressed"},
	{"NOM", "", "nominal", "acts as a noun phrase"},
	{"ADV", "", "adverbial", "acts as an adverbial"},
	{"TMP", "", "time", "says when, how long or how often"},
	{"LOC", "", "place", "says where"},
	{"DIR", "", "direction", "says where to or where from"},
	{"MNR", "", "manner", "says how"},
	{"PRP", "", "purpose", "says why: a purpose or reason"},
	{"EXT", "", "extent", "says how far or by how much"},
	{"IMP", "", "imperative", "imperative"},
	{"CLF", "", "cleft", "cleft: it was Kim who left"},
	{"SEZ", "", "quotation", "quoted speech"},
	{"TTL", "", "title", "title of a work"},
	{"HLN", "", "headline", "headline"},
	{"ETC", "", "et cetera", "et cetera, or a phrase like it"},
	{"UNF", "", "unfinished", "left unfinished"},
}

var emptyKinds = []Entry{
	{"*T*", "t", "wh-trace", "trace of a wh-phrase or a fronted phrase"},
	{"*", "t", "passive or raising trace", "trace of a noun phrase, in a passive or after a raising verb"},
	{"*PRO*", "PRO", "understood subject", "understood subject"},
	{"0", "∅", "silent word", "silent that, or silent relative pronoun"},
	{"*?*", "∅", "ellipsis", "words left out because they can be recovered"},
	{"*EXP*", "t", "extraposed clause", "place of a clause for which it stands in"},
	{"*ICH*", "t", "displaced phrase", "place where a phrase that stands elsewhere is understood"},
	{"*RNR*", "t", "shared phrase", "place of a phrase that two conjuncts share"},
	{"*U*", "∅", "unit", "place where a unit is spoken: dollars in $ 20"},
}

// classroom holds the labels of trees that were typed in the manner of a textbook.
var classroom = []Entry{
	{Label: "CP", Gloss: "complementiser phrase: a clause with the word that introduces it"},
	{Label: "TP", Gloss: "tense phrase: a clause"},
	{Label: "IP", Gloss: "inflection phrase: a clause"},
	{Label: "DP", Gloss: "determiner phrase"},
	{Label: "AP", Gloss: "adjective phrase"},
	{Label: "AdjP", Gloss: "adjective phrase"},
	{Label: "AdvP", Gloss: "adverb phrase"},
	{Label: "C", Gloss: "complementiser: a word that introduces a clause"},
	{Label: "T", Gloss: "tense"},
	{Label: "I", Gloss: "inflection"},
	{Label: "D", Gloss: "determiner"},
	{Label: "Det", Gloss: "determiner"},
	{Label: "N", Gloss: "noun"},
	{Label: "V", Gloss: "verb"},
	{Label: "Aux", Gloss: "auxiliary verb"},
	{Label: "P", Gloss: "preposition"},
	{Label: "A", Gloss: "adjective"},
	{Label: "Adj", Gloss: "adjective"},
	{Label: "Adv", Gloss: "adverb"},
	{Label: "t", Gloss: "trace of a phrase that has moved"},
	{Label: "PRO", Gloss: "understood subject"},
	{Label: "Op", Gloss: "silent operator: an unspoken “which”, “who”, “when” or the like"},
	{Label: "∅", Gloss: "silent word"},
	{Label: "e", Gloss: "empty position"},
}
