package corpus

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
)

// The label set. A tree with anything else is left out.
var (
	tags = strings.Fields(`CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO
		UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB ADD AFX GW HYPH NFP XX $ , . : '' -LRB- -RRB- ` + "``")
	categories = strings.Fields(`ADJP ADVP CONJP FRAG INTJ LST NAC NML NP NX PP PRN PRT QP RRC S SBAR SBARQ SINV SQ UCP VP
		WHADJP WHADVP WHNP WHPP X`)
	emptyKind = regexp.MustCompile(`^(0|\*|\*(PRO|T|U|ICH|EXP|RNR|\?)\*)(-\d+)?$`)
)

var (
	retag = map[string]string{"PRO$": "PRP$", "BES": "VBZ", "HVS": "VBZ", "#": "$", "-LSB-": "-LRB-", "-RSB-": "-RRB-", "'": `"`}
	// MASC tags real brackets as CODE, like its markup.
	codedBrackets = map[string]string{
		"-LRB-": "-LRB-", "-RRB-": "-RRB-", "<bracket>": "-LSB-", "<$$bracket>": "-RSB-", "<curly>": "-LCB-", "<$$curly>": "-RCB-",
	}
	escapes = map[string]string{"[": "-LSB-", "]": "-RSB-", "{": "-LCB-", "}": "-RCB-"}
	respell = strings.NewReplacer("$$", "/", "RSQUO", "'", "*0*", "0")
	// Curly apostrophes and quotes were saved as question marks in some documents.
	lostApostrophe = regexp.MustCompile(`(?i)\?(s|t|d|m|re|ve|ll)$`)
)

// clean brings a tree to the one convention of the training files, in place.
// It reports false for a tree that is markup only, or is outside the label set.
func clean(tree *node, from treebank) bool {
	mendLeaves(tree)
	tree.children = textOnly(tree.children)
	if len(tree.children) != 1 || tree.children[0].isLeaf() || tree.text() == "" {
		return false
	}
	if from == craft {
		moveIndicesToTraces(tree)
	}
	mendIndices(tree)
	return len(tree.children[0].find(unknown)) == 0
}

func mendLeaves(tree *node) {
	quoteOpen := false
	for _, leaf := range tree.find((*node).isLeaf) {
		tag, word := leaf.label, leaf.word
		if bracket, found := codedBrackets[word]; found && tag == "CODE" {
			tag, word = bracket[:2]+"RB-", bracket
		}
		tag = cmp.Or(retag[tag], category(tag))
		word = respell.Replace(word)
		word = lostApostrophe.ReplaceAllString(cmp.Or(escapes[word], word), "'$1")
		switch {
		case word == "?" && tag == "POS":
			word = "'"
		case word == "?" && (tag == `"` || tag == "``" || tag == "''"):
			word = `"`
		}
		if tag == `"` {
			tag = "''"
			if quoteOpen = !quoteOpen; quoteOpen {
				tag = "``"
			}
		}
		leaf.label, leaf.word = tag, word
	}
}

// textOnly drops markup and slips of the tongue, and lifts phrases out of titles and the like.
func textOnly(nodes []*node) (kept []*node) {
	for _, n := range nodes {
		label := category(n.label)
		if label == "CODE" || label == "SU" || label == "EDITED" {
			continue
		}
		n.children = textOnly(n.children)
		switch {
		case n.word != "":
			kept = append(kept, n)
		case label == "REF" || label == "TITLE" || label == "HEADING" || label == "CAPTION":
			kept = append(kept, n.children...)
		case len(n.children) > 0:
			kept = append(kept, n)
		}
	}
	return kept
}

func unknown(n *node) bool {
	switch {
	case n.isPhrase():
		return !slices.Contains(categories, category(n.label))
	case n.label == syntax.None:
		return !emptyKind.MatchString(n.word)
	}
	return !slices.Contains(tags, n.label) || garbled(n.word)
}

// garbled finds the marks of a wrong encoding, and markup left inside a word.
func garbled(word string) bool {
	return strings.ContainsFunc(word, unicode.IsSpace) || strings.ContainsAny(word, "\ufffdÃ¦") || strings.Contains(word, "bracket>")
}
