// Package label knows the labels that courses, drawing tools and treebanks put on nodes, whatever the theory.
package label

import (
	"slices"
	"strconv"
	"strings"
)

// Base strips the suffixes and features that treebanks and parsers add: NP-SBJ, NP^S, NP[case=nom], VP/ate, @NP.
func Base(label string) string {
	if strings.HasPrefix(label, "-") {
		return label
	}
	label = strings.TrimPrefix(label, "@")
	if end := strings.IndexAny(label, "-=^[{<|/:;_#+~."); end > 0 {
		return label[:end]
	}
	return label
}

var (
	phrases = strings.Fields("S SBAR SBARQ SINV SQ NP VP PP AP ADJP ADVP AdjP AdvP DP CP TP IP vP NegP QP XP AuxP InflP AgrP AspP " +
		"PerfP ProgP VoiceP ModP DegP NumP PredP ConjP CONJP FocP TopP ForceP FinP WHNP WHADVP WHADJP WHPP WNP WADVP WPP SC FRAG")
	heads = strings.Fields("N V A P D C T I v n Adj Adv Det Aux Mod Modal Neg Conj Comp Infl INFL Deg Q Num Pron Prep Agr Asp " +
		"Perf Prog Voice Pred Foc Top Force Fin Spec Prt")
	pennTags = strings.Fields("CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH " +
		"VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB HYPH NFP AFX ADD GW AUX AUXG PUNC . , : `` '' $ # -LRB- -RRB-")
)

// IsBar reports whether the label is a bar level, such as V'.
func IsBar(label string) bool {
	base := Base(label)
	return strings.HasSuffix(base, "'") && strings.Trim(base, "'") != ""
}

// IsPhrase reports whether the label is a bar level or one of the usual names of a phrase.
func IsPhrase(label string) bool { return IsBar(label) || slices.Contains(phrases, Base(label)) }

// IsHead reports whether the label is a word class or a functional head as a course writes it: N, Det, T.
func IsHead(label string) bool { return slices.Contains(heads, Base(label)) }

// IsPennTag reports whether the label is one of the Penn Treebank's parts of speech.
func IsPennTag(label string) bool {
	return slices.Contains(pennTags, label) || slices.Contains(pennTags, Base(label))
}

// NamesPhrase is like [IsPhrase], but also takes any unknown label that ends in P, such as AppP.
func NamesPhrase(label string) bool {
	base := Base(label)
	return IsPhrase(label) || len(base) > 1 && strings.HasSuffix(base, "P") && !IsPennTag(label) && base != "COMP" && base != "PREP"
}

// Head returns the category of which the label is a level: V for VP, V' and V.
func Head(label string) string {
	base := Base(label)
	switch {
	case IsBar(label):
		return strings.TrimRight(base, "'")
	case NamesPhrase(label):
		return strings.TrimSuffix(base, "P")
	}
	return base
}

// IsPunctuation reports whether the label is the tag of a punctuation mark.
func IsPunctuation(label string) bool {
	switch label {
	case ".", ",", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP", "PUNC":
		return true
	}
	return false
}

// firstLetter is the index that is written "a". The letters follow it, so the index after "i" is "j".
const firstLetter = 1001

// LetterIndex returns the index that one small letter stands for, and zero for any other name.
func LetterIndex(name string) int {
	if len(name) != 1 || name[0] < 'a' || name[0] > 'z' {
		return 0
	}
	return firstLetter + int(name[0]-'a')
}

// IsLetter reports whether an index is written as a letter.
func IsLetter(index int) bool { return firstLetter <= index && index <= firstLetter+'z'-'a' }

// Index spells an index, and gives "" for none.
func Index(index int) string {
	switch {
	case index == 0:
		return ""
	case IsLetter(index):
		return string(rune('a' + index - firstLetter))
	}
	return strconv.Itoa(index)
}
