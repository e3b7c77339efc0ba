package grammar

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

func lemma(word *tree.Node) string {
	switch {
	case !word.IsLeaf() || word.IsEmpty():
		return ""
	case word.IsWord("'s") && isAuxiliary(word) && isShortForHas(word):
		return "have"
	}
	return lexicon.Lemma(word.Word, word.Label)
}

// headLemma returns the lemma of a phrase's head word in lower case, as word classes have it.
func headLemma(n *tree.Node) string { return strings.ToLower(lemma(n.HeadWord())) }

// isShortForHas tells "she's eaten it" from "it's eaten", by the gap that a passive leaves.
func isShortForHas(auxiliary *tree.Node) bool {
	verb := innerPhrase(auxiliary.Parent).HeadWord()
	return verb.Is(tree.VBN, tree.VBD) && !hasPassiveGap(verb)
}

func isBe(word *tree.Node) bool { return word.IsVerb() && lemma(word) == "be" }

func isPossessor(n *tree.Node) bool {
	return n.Is(tree.PRPS, tree.WPS) || n.IsNominal() && n.Child(tree.POS) != nil
}

// isJust reports whether a phrase has one word, which is one of those given.
func isJust(n *tree.Node, words ...string) bool {
	return len(n.Words()) == 1 && n.Words()[0].IsWord(words...)
}

func isComment(n *tree.Node) bool { return lexicon.IsComment(n.Text()) }

// hasAdverbialTag reports whether a function tag marks n as an adjunct.
func hasAdverbialTag(n *tree.Node) bool {
	return n.Has(tree.ADV, tree.TMP, tree.LOC, tree.MNR, tree.Purpose, tree.DIR, tree.EXT, tree.BNF, tree.VOC) && !n.Has(tree.PRD, tree.SBJ)
}

// isTime recognises "yesterday" and "last week", but not "the week", in a tree that has no TMP tag on them.
func isTime(n *tree.Node) bool {
	if !n.Is(tree.NP) {
		return false
	}
	noun := n.HeadWord().Lower
	return lexicon.TimeNouns.Has(noun) || lexicon.PeriodNouns.Has(noun) && lexicon.PeriodWords.Has(n.FirstWord())
}

// isSetOff reports whether a comma, dash or bracket parts n from the words before it.
func isSetOff(n *tree.Node) bool {
	previous := tree.Last(n.Before(), func(m *tree.Node) bool { return !m.Silent() && !m.Is(tree.OpenQuote, tree.CloseQuote, tree.NFP) })
	return previous.Is(tree.Comma, tree.Colon, tree.OpenBracket) || n.Parent.Is(tree.PRN)
}

// EndMark returns the mark that ends the sentence. It is "" if there is none, or if it ends only a quotation within.
func (r *Record) EndMark() string {
	words := r.Words
	start := slices.IndexFunc(words, func(w *tree.Node) bool { return !w.Is(tree.OpenQuote, tree.OpenBracket) })
	for last := len(words) - 1; last > 0 && words[last].Is(tree.CloseQuote, tree.CloseBracket, tree.NFP); last-- {
		// A mark without a partner closes what an earlier sentence opened.
		if partner := r.Marks.Partner(last); partner >= start && partner != last {
			break
		}
		words = words[:last]
	}
	if len(words) == 0 || !words[len(words)-1].Is(tree.Stop) {
		return ""
	}
	return words[len(words)-1].Lower
}

// endsWith reports whether the sentence that holds n has the mark among its closing punctuation.
func endsWith(n *tree.Node, mark string) bool {
	for n.Parent != nil {
		n = n.Parent
	}
	for _, word := range slices.Backward(n.Words()) {
		if !word.IsPunctuation() {
			break
		}
		if strings.Contains(word.Lower, mark) {
			return true
		}
	}
	return false
}
