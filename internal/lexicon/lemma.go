package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/lacuna/lacuna/internal/tree"
)

//go:embed irregular.txt
var irregularFile string

type form struct{ kind, word string }

var irregular = sync.OnceValue(func() map[form]string {
	lemmas := map[form]string{}
	for _, row := range rows(irregularFile) {
		for _, entry := range row[1:] {
			words := strings.Split(entry, "/")
			for _, word := range words[1:] {
				lemmas[form{row[0], word}] = words[0]
			}
		}
	}
	return lemmas
})

// Lemma returns the dictionary form of a word with a tag. It is in lower case, but for a proper noun and "I".
func Lemma(word string, tag tree.Label) string {
	switch tag {
	case tree.NNP, tree.ADD:
		return word
	case tree.NNPS:
		return singular(word)
	}
	lemma := lemmaAmong(tree.Fold(word), tag, IsVerb)
	if lemma == "i" && tag == tree.PRP {
		return "I"
	}
	return lemma
}

// lemmaAmong prefers, of the bases that a verb's spelling allows, one that is known.
func lemmaAmong(word string, tag tree.Label, known func(string) bool) string {
	lemma, listed := irregular()[form{kindOf(tag), word}]
	switch {
	case (tag == tree.VB || tag == tree.VBP) && (!listed || slices.Contains(alsoBases, word)):
		return word
	case listed:
		return lemma
	case tag == tree.NNS:
		return singular(word)
	case tag == tree.JJR, tag == tree.RBR:
		return positive(word, "er")
	case tag == tree.JJS, tag == tree.RBS:
		return positive(word, "est")
	case kindOf(tag) == "verb":
		return verbBase(word, known)
	}
	return word
}

// alsoBases are past forms of one verb that are the base of another.
var alsoBases = []string{"lay", "found", "saw", "wound", "bore", "ground", "fell", "bound", "smelt"}

func kindOf(tag tree.Label) string {
	switch tag {
	case tree.MD:
		return "modal"
	case tree.NNS:
		return "noun"
	case tree.JJR, tree.JJS:
		return "adjective"
	case tree.RBR, tree.RBS:
		return "adverb"
	case tree.PRP:
		return "pronoun"
	case tree.DT:
		return "determiner"
	case tree.POS:
		return "possessive"
	case tree.RB, tree.TO:
		return "particle"
	}
	if tag.IsVerb() {
		return "verb"
	}
	return ""
}

func endsIn(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// singular takes the -s off a plural noun or a verb.
func singular(word string) string {
	switch {
	case len(word) > 4 && endsIn(word, "ies"):
		return word[:len(word)-3] + "y"
	case endsIn(word, "sses", "shes", "ches", "xes", "zzes"), len(word) > 2 && endsIn(word, "'s"):
		return word[:len(word)-2]
	case endsIn(word, "men"):
		return word[:len(word)-2] + "an"
	case len(word) > 2 && endsIn(word, "s") && !endsIn(word, "ss"):
		return word[:len(word)-1]
	}
	return word
}

// positive takes the ending off a comparative or superlative.
func positive(word, ending string) string {
	stem, ok := strings.CutSuffix(word, ending)
	switch {
	case !ok || len(stem) < 3:
		return word
	case endsIn(stem, "i"):
		return stem[:len(stem)-1] + "y"
	case endsIn(stem, "ng") && stem != "strang":
		return stem
	}
	return respelled(stem)
}

func verbBase(word string, known func(string) bool) string {
	var guess string
	stem := word
	switch {
	case endsIn(word, "s"):
		guess, stem = singular(word), strings.TrimSuffix(word, "es")
	case len(word) > 4 && endsIn(word, "ied"):
		return word[:len(word)-3] + "y"
	case endsIn(word, "eed") && known(word):
		return word
	case len(word) > 3 && endsIn(word, "ed"):
		stem = word[:len(word)-2]
		if guess = respelled(stem); endsIn(stem, "e") {
			guess = stem + "e"
		}
	case len(word) > 4 && endsIn(word, "ing") && strings.ContainsAny(word[:len(word)-3], vowels+"y"):
		stem = word[:len(word)-3]
		guess = respelled(stem)
	default:
		return word
	}
	for _, base := range []string{guess, stem, stem + "e", undoubled(stem)} {
		if known(base) {
			return base
		}
	}
	return guess
}

const vowels = "aeiou"

func undoubled(stem string) string {
	if last := len(stem) - 1; last > 1 && stem[last] == stem[last-1] {
		return stem[:last]
	}
	return stem
}

// respelled undoes what an ending that begins with a vowel did to a base: "stopp" is "stop", and "hop" is "hope".
func respelled(stem string) string {
	switch {
	case len(stem) > 3 && endsIn(stem, "bb", "dd", "gg", "mm", "nn", "pp", "rr", "tt"), len(stem) > 6 && endsIn(stem, "ell", "oll"):
		return undoubled(stem)
	case lostE(stem):
		return stem + "e"
	}
	return stem
}

func lostE(stem string) bool {
	// shape has C for a consonant and V for a vowel.
	shape := strings.Map(func(r rune) rune {
		if strings.ContainsRune(vowels, r) {
			return 'V'
		}
		return 'C'
	}, strings.ReplaceAll(stem, "qu", "q"))
	switch {
	case endsIn(stem, "ss", "zz", "ll", "rl", "wl", "w", "x", "y"):
		return false
	case endsIn(stem, "c", "v", "u", "z", "s", "dg", "rg", "lg", "ag", "ang", "eng", "iat", "uat"), endsIn(stem, "l") && endsIn(shape, "CC"):
		return true
	case !endsIn(shape, "CVC"):
		return false
	}
	// In a longer word the last syllable is mostly unstressed, as in "open" and "visit", unless it is one of these.
	return strings.Count(shape, "V") == 1 || endsIn(stem, "at", "ut", "ot", "id", "ud", "od", "ad", "in", "ir", "ur", "ar", "ap", "um", "am", "ib", "ok", "ik", "ak", "il", "ul")
}
