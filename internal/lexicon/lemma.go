package lexicon

import (
	_ "embed"
	"iter"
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
		return withoutS(word)
	}
	lemma := lemmaAmong(tree.Meant(tree.Fold(word), tag, tree.Neighbours{}), tag, IsVerb)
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
		return nounBase(word)
	case tag == tree.JJR, tag == tree.RBR:
		return positive(word, "er")
	case tag == tree.JJS, tag == tree.RBS:
		return positive(word, "est")
	case kindOf(tag) == "verb":
		return verbBase(word, known)
	}
	return word
}

// MayBeParticiple accepts "worked", "taken", "found" and "put", and rejects "took" and "overtook".
func MayBeParticiple(verb string) bool {
	word := tree.Fold(verb)
	for _, rest := range prefixed(word) {
		if pastTenses.Has(rest) {
			return false
		}
	}
	return IsPastForm(word) && !pastTenses.Has(word)
}

// IsPastForm accepts a past tense or a past participle, and rejects "work", "need", "are" and "taking".
func IsPastForm(verb string) bool {
	word := tree.Fold(verb)
	_, listed := irregular()[form{"verb", word}]
	if strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "s") && word != "was" || presentTenses.Has(word) {
		return false
	}
	return ownParticiples.Has(word) || listed || strings.HasSuffix(word, "ed") && !IsVerb(word)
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

// nounBase also knows a compound by its last part: "housewives".
func nounBase(word string) string {
	for _, plural := range compoundedPlurals {
		if first, ok := strings.CutSuffix(word, plural); ok {
			return first + irregular()[form{"noun", plural}]
		}
	}
	return singular(word)
}

var compoundedPlurals = strings.Fields("children mice feet teeth wives knives wolves shelves selves")

// verbBase tries each base that the spelling allows as a known verb, and then as one with a prefix.
func verbBase(word string, known func(string) bool) string {
	bases := verbBases(word)
	isBase := func(base string) bool { return known(base) || unforeseenVerbs.Has(base) }
	if i := slices.IndexFunc(bases, isBase); i >= 0 {
		return bases[i]
	}
	for prefix, rest := range prefixed(word) {
		if lemma, listed := irregular()[form{"verb", rest}]; listed && lemma != "be" {
			return prefix + lemma
		}
	}
	for _, base := range bases {
		for _, rest := range prefixed(base) {
			if len(rest) > len("put") && isBase(rest) {
				return base
			}
		}
	}
	return bases[0]
}

var verbPrefixes = strings.Fields("dis for fore in inter mis out over pre re un under up way with co- pre- re-")

// prefixed yields each way to part a verb into a prefix and something long enough to be another verb.
func prefixed(word string) iter.Seq2[string, string] {
	return func(yield func(prefix, rest string) bool) {
		for _, prefix := range verbPrefixes {
			if rest, ok := strings.CutPrefix(word, prefix); ok && len(rest) > 2 && !yield(prefix, rest) {
				return
			}
		}
	}
}
