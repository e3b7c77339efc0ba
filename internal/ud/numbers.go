package ud

import (
	"regexp"
	"slices"
	"strings"
)

var (
	figure        = regexp.MustCompile(`^[0-9]+([.,:/-][0-9]+)*$`)
	decimal       = regexp.MustCompile(`^[0-9,]*\.[0-9]+$`)
	romanNumeral  = regexp.MustCompile(`^[IVXLC]+$`)
	ordinalFigure = regexp.MustCompile(`^[0-9]+(st|nd|rd|th)$`)
	ordinalWords  = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth hundredth thousandth")
)

// isFigure accepts "1999", "3,000" and "10:30", but not "1990s" or "4th".
func isFigure(word string) bool { return figure.MatchString(word) }

func numberFeatures(word string) []string {
	switch {
	case decimal.MatchString(word):
		return []string{"NumForm=Digit|NumType=Frac"}
	case strings.ContainsAny(word, "0123456789"):
		return []string{"NumForm=Digit|NumType=Card"}
	case romanNumeral.MatchString(word):
		return []string{"NumForm=Roman|NumType=Card"}
	}
	return []string{"NumForm=Word|NumType=Card"}
}

// ordinalForm gives the feature NumForm of "4th" or "twenty-first", and "" for a word that is no ordinal.
func ordinalForm(lower string) string {
	switch {
	case ordinalFigure.MatchString(lower):
		return "NumForm=Combi"
	case slices.Contains(ordinalWords, lower[strings.LastIndex(lower, "-")+1:]), strings.HasSuffix(lower, "teenth"), strings.HasSuffix(lower, "tieth"):
		return "NumForm=Word"
	}
	return ""
}
