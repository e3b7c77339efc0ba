package foreign

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lacuna/lacuna/internal/label"
	"github.com/lacuna/lacuna/internal/lexicon"
	"github.com/lacuna/lacuna/internal/tree"
)

// guessTags gives each word a Penn tag, from its own tag if it has one, the phrase around it and its spelling.
// It needs no model, since a saved lesson is shown without one.
func guessTags(t *tree.Tree) []tree.Label {
	tags := make([]tree.Label, len(t.Words))
	// auxiliary is the last word that decides the form of the next verb.
	var auxiliary string
	for i, word := range t.Words {
		own, above := word.Source.Label, word.Parent
		if word.Is(tree.XX) && label.IsHead(above.Source.Label) {
			own = above.Source.Label
		}
		usual, class, phrase := lexicon.ClosedTag(word.Lower), ClassOf(own), headOf(above)
		verbal := word.Is(tree.XX) && usual == "" && (phrase == "V" || (phrase == "T" || phrase == "C") && i > 0 && lexicon.IsVerb(lexicon.Lemma(word.Word, verbForm(word.Lower, auxiliary)))) && !strings.HasSuffix(word.Lower, "ly") &&
			!slices.ContainsFunc(word.Before(), func(w *tree.Node) bool { return w.IsLeaf() && !w.IsEmpty() && isMainVerb(w, tags) })
		switch {
		case label.IsPennTag(own) && own != "AUX":
			if tags[i] = tree.Label(label.Base(own)); label.IsPunctuation(own) {
				tags[i] = tree.Label(own)
			}
		case word.IsWord("to") && phrase == "P":
			tags[i] = tree.IN
		case word.IsWord("that") && (phrase == "C" || phrase == "T" && word.Place == 0 && i > 0):
			tags[i] = tree.IN
		case word.IsWord("'s") && phrase == "N":
			tags[i] = tree.POS
		case usual != "" && class != Noun && class != Adjective || usual == tree.PRP || isWhTag(usual):
			tags[i] = usual
		case class == Verb || verbal:
			tags[i] = verbForm(word.Lower, auxiliary)
		case class == Adjective:
			tags[i] = tree.JJ
		case class == Noun:
			tags[i] = tree.NN
		default:
			tags[i] = cmp.Or(map[string]tree.Label{"ADJ": tree.JJ, "ADV": tree.RB, "C": tree.IN}[phrase], tree.NN)
			if phrase == "P" && word.Place == 0 {
				tags[i] = tree.IN
			} else if phrase == "V" && strings.HasSuffix(word.Lower, "ly") {
				tags[i] = tree.RB
			}
		}
		if tags[i].IsVerb() || tags[i] == tree.TO {
			if auxiliary = lexicon.Lemma(word.Word, tags[i]); tags[i] == tree.MD {
				auxiliary = "to"
			}
		}
	}
	return tags
}

func isMainVerb(word *tree.Node, tags []tree.Label) bool {
	tag := tags[word.Span.Start]
	return tag.IsVerb() && lexicon.ClosedTag(word.Lower) == "" || tag == tree.DT || tag == tree.IN
}

func verbForm(word, auxiliary string) tree.Label {
	switch {
	case strings.HasSuffix(word, "ing") && !lexicon.IsVerb(word):
		return tree.VBG
	case strings.HasSuffix(word, "s") && !lexicon.IsVerb(word):
		return tree.VBZ
	case auxiliary == "to" || auxiliary == "do":
		return tree.VB
	case auxiliary == "have" || auxiliary == "be" || auxiliary == "get":
		return tree.VBN
	case lexicon.Lemma(word, tree.VBD) != word:
		return tree.VBD
	}
	return tree.VBP
}
