package ud

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// A class is a universal part of speech.
type class string

const (
	adjective    class = "ADJ"
	adposition   class = "ADP"
	adverb       class = "ADV"
	auxiliary    class = "AUX"
	coordinator  class = "CCONJ"
	determiner   class = "DET"
	interjection class = "INTJ"
	noun         class = "NOUN"
	numeral      class = "NUM"
	particle     class = "PART"
	pronoun      class = "PRON"
	properNoun   class = "PROPN"
	punctuation  class = "PUNCT"
	subordinator class = "SCONJ"
	symbol       class = "SYM"
	verb         class = "VERB"
	unclassified class = "X"
)

// A tagMeaning is the class and the features that a Penn tag has unless the word or its place says otherwise.
type tagMeaning struct {
	class    class
	features string
}

var tagMeanings = map[tree.Label]tagMeaning{
	tree.NN: {noun, "Number=Sing"}, tree.NNS: {noun, "Number=Plur"}, tree.NNP: {properNoun, "Number=Sing"}, tree.NNPS: {properNoun, "Number=Plur"},
	tree.ADD: {properNoun, ""}, tree.PRP: {pronoun, "PronType=Prs"}, tree.PRPS: {pronoun, "Case=Gen|Poss=Yes|PronType=Prs"}, tree.EX: {pronoun, ""},
	tree.JJ: {adjective, "Degree=Pos"}, tree.JJR: {adjective, "Degree=Cmp"}, tree.JJS: {adjective, "Degree=Sup"}, tree.AFX: {adjective, ""},
	tree.RB: {adverb, ""}, tree.RBR: {adverb, "Degree=Cmp"}, tree.RBS: {adverb, "Degree=Sup"}, tree.WRB: {adverb, ""},
	tree.DT: {determiner, ""}, tree.PDT: {determiner, ""}, tree.WDT: {determiner, ""}, tree.WP: {pronoun, ""}, tree.WPS: {pronoun, "Poss=Yes"},
	tree.VB: {verb, "VerbForm=Inf"}, tree.VBG: {verb, "Tense=Pres|VerbForm=Part"}, tree.VBN: {verb, "Tense=Past|VerbForm=Part"},
	tree.VBD: {verb, "Mood=Ind|Tense=Past|VerbForm=Fin"}, tree.VBP: {verb, "Mood=Ind|Tense=Pres|VerbForm=Fin"},
	tree.VBZ: {verb, "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"}, tree.MD: {auxiliary, "VerbForm=Fin"},
	tree.CD: {numeral, "NumType=Card"}, tree.LS: {numeral, ""}, tree.IN: {adposition, ""}, tree.RP: {adposition, ""}, tree.CC: {coordinator, ""},
	tree.TO: {particle, ""}, tree.POS: {particle, ""}, tree.UH: {interjection, ""}, tree.FW: {unclassified, "Foreign=Yes"},
	tree.SYM: {symbol, ""}, tree.Dollar: {symbol, ""}, tree.Pound: {symbol, ""},
}

// byWord gives each of the words before a colon the features after it.
func byWord(rows ...string) map[string]string {
	features := map[string]string{}
	for _, row := range rows {
		words, value, _ := strings.Cut(row, ": ")
		for word := range strings.FieldsSeq(words) {
			features[word] = value
		}
	}
	return features
}

var (
	persons = byWord("i me my mine myself: Number=Sing|Person=1", "we us 's our ours ourselves: Number=Plur|Person=1",
		"you your yours u: Person=2", "yourself: Number=Sing|Person=2", "yourselves: Number=Plur|Person=2",
		"he him his himself: Gender=Masc|Number=Sing|Person=3", "she her hers herself: Gender=Fem|Number=Sing|Person=3",
		"it its itself: Gender=Neut|Number=Sing|Person=3", "they them 'em their theirs themselves: Number=Plur|Person=3")
	determiners = byWord("the: Definite=Def|PronType=Art", "a an: Definite=Ind|PronType=Art", "this that: Number=Sing|PronType=Dem",
		"these those: Number=Plur|PronType=Dem", "some any another either such: PronType=Ind", "no neither: PronType=Neg", "all both each every: PronType=Tot")
	// indefinites are nouns to the Penn Treebank.
	indefinites = byWord("someone somebody something anyone anybody anything: PronType=Ind", "nobody nothing none: PronType=Neg",
		"everyone everybody everything: PronType=Tot")
	proAdverbs = byWord("here there now then: PronType=Dem", "ever sometimes somewhere anywhere anytime: PronType=Ind",
		"never nowhere: PronType=Neg", "always everywhere: PronType=Tot")
	answers = byWord("yes: Polarity=Pos", "no: Polarity=Neg")
	// externalClasses give the class of a fixed expression as a whole.
	externalClasses = map[relation]class{cc: coordinator, caseMarker: adposition, mark: subordinator, advmod: adverb}
)

// describe gives a word its lemma, class and features, once all the words have their relations.
func (c *converter) describe(w *word) {
	meaning, known := tagMeanings[w.Label]
	w.lemma, w.class = c.Lemma(w.Node), meaning.class
	features := []string{meaning.features}
	switch universal := w.relation.universal(); {
	case w.isPunctuation():
		w.class, w.lemma, features = punctuation, w.Word, nil
	case !strings.ContainsFunc(w.Word, isAlphanumeric) && !w.Is(tree.CC, tree.IN, tree.POS):
		w.class, features = symbol, nil
	case w.IsVerb():
		if w.class = verb; universal == aux || universal == cop || w.Is(tree.MD) || w.stranded {
			w.class = auxiliary
		}
		features = c.verbFeatures(w, meaning.features)
	case !known:
		w.class = unclassified
	case isAdjectiveOfName(w.Node) && w.relation == amod:
		w.class, features = adjective, []string{"Degree=Pos"}
	case w.Is(tree.FW, tree.NN, tree.RB) && w.IsWord("am", "pm", "a.m.", "p.m."):
		w.class, w.lemma, features = noun, w.Lower[:1]+".m.", []string{"Number=Sing"}
	case w.Is(tree.FW) && w.IsWord("etc", "etc."):
		w.class, w.lemma, features = noun, "etc.", []string{"Abbr=Yes|Number=Plur"}
	case w.Is(tree.CD), w.Is(tree.NN) && isFigure(w.Word):
		// MASC mostly tags a year as a noun.
		w.class, features = numeral, numberFeatures(w.Word)
		if isFigure(w.Word) && len(w.Word) > len("1,00") {
			w.lemma = strings.ReplaceAll(w.Word, ",", "")
		}
	case w.Is(tree.JJ, tree.NN, tree.RB) && ordinalForm(w.Lower) != "" && !(w.Is(tree.NN) && w.IsWord("second")):
		features = append(features, ordinalForm(w.Lower), "NumType=Ord")
	case w.Is(tree.UH):
		features = append(features, answers[w.Lower])
	case w.Is(tree.PRP, tree.PRPS):
		features = append(features, persons[w.Lower], w.pronounCase())
	case w.Is(tree.IN, tree.RP, tree.DT, tree.PDT, tree.EX) && universal == advmod && !w.startsFixed, w.IsWord("rather"):
		w.class = adverb
	case w.Is(tree.DT, tree.PDT):
		if features = append(features, determiners[w.Lower]); universal != det && strings.Contains(determiners[w.Lower], "Dem") {
			w.class = pronoun
		}
	case w.Is(tree.WDT, tree.WP, tree.WPS, tree.WRB):
		if w.Is(tree.WDT) && universal != det {
			w.class = pronoun
		}
		if features = append(features, "PronType=Int"); w.relative {
			features[1] = "PronType=Rel"
		}
	case w.Is(tree.NN) && indefinites[w.Lower] != "":
		w.class, features = pronoun, append(features, indefinites[w.Lower])
	case w.Is(tree.RB) && w.lemma == "not":
		w.class, features = particle, []string{"Polarity=Neg"}
	case w.Is(tree.RB):
		features = append(features, proAdverbs[w.Lower])
	case w.Is(tree.TO) && universal != mark && !w.Parent.Is(tree.VP):
		w.class = adposition
	case w.Is(tree.IN) && (universal == mark || w.relation == fixed && w.head.relation == mark):
		w.class = subordinator
	}
	if whole := externalClasses[w.relation]; w.startsFixed && whole != "" {
		features = append(features, "ExtPos="+string(whole))
	}
	w.features = sorted(features)
}

func (w *word) pronounCase() string {
	switch {
	case w.Is(tree.PRPS):
		return ""
	case strings.Contains(w.Lower, "sel"):
		return "Case=Acc|Reflex=Yes"
	case w.IsWord("mine", "yours", "his", "hers", "ours", "theirs"):
		return "Poss=Yes"
	case w.IsWord("i", "we", "he", "she", "they"), w.IsWord("it", "you") && (w.relation.universal() == nsubj || w.relation == expl):
		return "Case=Nom"
	}
	return "Case=Acc"
}

func (c *converter) verbFeatures(w *word, ofTag string) []string {
	predicate := w
	if w.class == auxiliary && !w.stranded && w.head != nil {
		predicate = w.head
	}
	switch clause := c.Clause(w.Node); {
	case w.Is(tree.VB) && clause != nil && clause.Mood == grammar.Imperative && slices.Index(clause.PredicateAt(w.Node).Verbs(), w.Node) == 0:
		return []string{"Mood=Imp|VerbForm=Fin"}
	case w.Is(tree.VBN) && (w.passive || w.relation == amod):
		return []string{ofTag, "Voice=Pass"}
	case w.Is(tree.VBG) && w.Above((*tree.Node).IsClause).Has(tree.NOM):
		return []string{"VerbForm=Ger"}
	case w.IsWord("am", "'m"):
		return []string{ofTag, "Number=Sing|Person=1"}
	case w.Is(tree.VBD, tree.VBP):
		return append(c.agreement(predicate), ofTag)
	}
	return []string{ofTag}
}

// agreement gives the person and number of a predicate's subject, as far as the subject shows them.
func (c *converter) agreement(predicate *word) []string {
	for _, w := range c.words {
		if !slices.ContainsFunc(w.enhanced, func(e edge) bool { return e.head == predicate && e.relation.universal() == nsubj }) {
			continue
		}
		switch {
		case w.coordinated || w.Is(tree.NNS, tree.NNPS):
			return []string{"Number=Plur|Person=3"}
		case w.Is(tree.PRP):
			return slices.DeleteFunc(strings.Split(persons[w.Lower], "|"), func(f string) bool { return strings.HasPrefix(f, "Gender") })
		case w.IsNoun() && !predicate.Is(tree.VBP):
			return []string{"Number=Sing|Person=3"}
		}
		return []string{"Person=3"}
	}
	return nil
}

// sorted joins lists of features in the order that the format demands.
func sorted(lists []string) string {
	features := strings.FieldsFunc(strings.Join(lists, "|"), func(r rune) bool { return r == '|' })
	slices.SortFunc(features, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return strings.Join(features, "|")
}

// isPunctuation also goes by spelling, since a rare mark is often tagged as something else. An emoticon is a symbol.
func (w *word) isPunctuation() bool {
	if w.Is(tree.NFP) && len(w.Word) > 1 && strings.ContainsAny(w.Word, ":;") {
		return false
	}
	return w.IsPunctuation() || !w.Is(tree.POS, tree.IN, tree.CC, tree.SYM) && strings.Trim(w.Word, `.,;:!?-–—…*=_~<>"“”[]{}`) == ""
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}
