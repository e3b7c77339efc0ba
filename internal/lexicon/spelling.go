package lexicon

import (
	"slices"
	"strings"
)

// The words whose base the rules of this file would misspell.
var (
	unforeseenVerbs      = class("verbs of unforeseen spelling")
	unforeseenNouns      = class("nouns of unforeseen spelling")
	unforeseenAdjectives = class("adjectives of unforeseen spelling")
)

func endsIn(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// singular returns that of a regular plural, or of a Latin one in -ae.
func singular(word string) string {
	for _, ending := range []string{"s", "es"} {
		if base, ok := strings.CutSuffix(word, ending); ok && unforeseenNouns.Has(base) {
			return base
		}
	}
	switch {
	case endsIn(word, "ae"):
		return word[:len(word)-1]
	case len(word) > len("shoes") && endsIn(word, "oes") && !endsIn(word, "shoes"),
		len(word) > len("fuses") && endsIn(word, "uses") && !endsIn(word, "auses", "ouses"):
		return word[:len(word)-2]
	}
	return withoutS(word)
}

// withoutS takes the -s off a noun or a verb.
func withoutS(word string) string {
	switch {
	case len(word) > 4 && endsIn(word, "ies"):
		return word[:len(word)-3] + "y"
	case endsIn(word, "sses", "shes", "ches", "xes", "zzes", "tzes"), len(word) > 2 && endsIn(word, "'s"):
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
	case unforeseenAdjectives.Has(stem):
		return stem
	case unforeseenAdjectives.Has(stem + "e"):
		return stem + "e"
	case endsIn(stem, "i"):
		return stem[:len(stem)-1] + "y"
	}
	return respelled(stem)
}

// verbBases lists what a regular form may be made from, the likeliest first.
func verbBases(word string) []string {
	var guess, stem string
	switch {
	case endsIn(word, "s"):
		guess, stem = withoutS(word), strings.TrimSuffix(word, "es")
	case len(word) > 4 && endsIn(word, "ied"):
		return []string{word[:len(word)-3] + "y"}
	case endsIn(word, "eed"):
		return []string{word[:len(word)-1], word}
	case len(word) > 3 && endsIn(word, "ed"):
		stem = word[:len(word)-2]
		guess = respelled(stem)
	case len(word) > 4 && endsIn(word, "ing") && strings.ContainsAny(word[:len(word)-3], vowels+"y"):
		stem = word[:len(word)-3]
		guess = respelled(stem)
	default:
		return []string{word}
	}
	return []string{guess, stem, stem + "e", undoubled(stem)}
}

const vowels = "aeiou"

// undoubled also takes the k off "mimick".
func undoubled(stem string) string {
	if last := len(stem) - 1; last > 1 && stem[last] == stem[last-1] || len(stem) > len("stick") && endsIn(stem, "ick") {
		return stem[:last]
	}
	return stem
}

// respelled undoes what an ending that begins with a vowel did to a base: "stopp" is "stop", and "hop" is "hope".
func respelled(stem string) string {
	switch {
	case wasDoubled(stem):
		return undoubled(stem)
	case lostE(stem):
		return stem + "e"
	}
	return stem
}

// wasDoubled accepts "stopp" and "labell", but not "add", "spell" or "install".
func wasDoubled(stem string) bool {
	if endsIn(stem, "ll") {
		return (syllables(stem) > 1 || endsIn(stem, "iall", "duell", "fuell")) &&
			!endsIn(stem, "ball", "call", "fall", "stall", "thrall", "wall", "fill", "still", "nroll")
	}
	return len(stem) > 3 && endsIn(stem, "bb", "dd", "gg", "kk", "mm", "nn", "pp", "rr", "tt", "vv")
}

// lostE accepts "hop", "breath" and "postpon", but not "rain", "bang" or "open".
func lostE(stem string) bool {
	shape := shapeOf(stem)
	switch {
	case endsIn(stem, "ss", "zz", "tz", "ll", "rl", "wl", "w", "x", "y"):
		return false
	case endsIn(stem, "c", "v", "u", "z", "s", "dg", "rg", "lg", "chang", "rang", "eng", "ung", "ath", "ith", "eeth", "iat", "uat", "uad", "uid"),
		endsIn(stem, "l", "r") && endsIn(shape, "CC") && !endsIn(stem, "rr"), endsIn(stem, "ag", "eg", "ig", "ug"):
		return true
	case !endsIn(shape, "CVC"):
		return false
	}
	// In a longer word the last syllable is mostly unstressed, as in "open" and "visit", unless it is one of these.
	return syllables(stem) == 1 || endsIn(stem, stressedEnds...)
}

var stressedEnds = strings.Fields(`ad ced ped id od ud af ak ik ok uk am um ap yp ib ob at ut mot vot not cit plet
	in un pon phon thron rven il ul hol ar ir ur cor plor`)

// shapeOf has C for a consonant and V for a vowel.
func shapeOf(stem string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(vowels, r) {
			return 'V'
		}
		return 'C'
	}, strings.ReplaceAll(stem, "qu", "q"))
}

func syllables(stem string) int { return strings.Count("C"+shapeOf(stem), "CV") }
