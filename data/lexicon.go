package data

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// A form is the feature and tag of one inflection.
type form struct{ feature, tag string }

// paradigms gives the forms of the word classes that inflect. Any other class is a tag.
var paradigms = map[string][]form{
	"N": {{"sg", "NN"}, {"pl", "NNS"}},
	"V": {{"vb", "VB"}, {"vbp", "VBP"}, {"vbz", "VBZ"}, {"vbd", "VBD"}, {"vbn", "VBN"}, {"vbg", "VBG"}},
}

var (
	sibilant      = regexp.MustCompile(`(s|x|z|ch|sh|^go|^do)$`)
	consonantY    = regexp.MustCompile(`[^aeiou]y$`)
	shortSyllable = regexp.MustCompile(`^(qu|[^aeiou]*)[aeiou][^aeiouwxy]$`)
)

// readLexicon adds a rule for each line "CLASS name features: words", weighted by its number of words.
// A class that inflects gets one rule for each form, with the form as the last feature.
func (g *templates) readLexicon(dir fs.FS) {
	irregular := map[string]string{}
	for _, line := range lines(dir, "lexicon/irregular.txt") {
		fields := strings.Fields(line)
		for _, entry := range fields[1:] {
			forms := strings.Split(entry, "/")
			for i, tag := range strings.Split(fields[0], "/") {
				irregular[forms[0]+"/"+tag] = forms[i+1]
			}
		}
	}
	for place, line := range lines(dir, "lexicon/*.lex") {
		left, right, _ := strings.Cut(line, ": ")
		head, words := strings.Fields(left), strings.Fields(right)
		forms := paradigms[head[0]]
		if forms == nil {
			forms = []form{{tag: head[0]}}
		}
		for _, f := range forms {
			r := &rule{place: place, weight: len(words)}
			for _, word := range words {
				if f.feature != "" {
					word = inflect(word, f.tag, irregular)
				}
				r.bodies = append(r.bodies, []piece{{text: word + "/" + f.tag}})
			}
			g.add(slices.Concat(head[1:], strings.Fields(f.feature)), r)
		}
	}
}

func inflect(word, tag string, irregular map[string]string) string {
	if known, ok := irregular[word+"/"+tag]; ok {
		return known
	}
	switch tag {
	case "NNS", "VBZ":
		if sibilant.MatchString(word) {
			return word + "es"
		}
		if consonantY.MatchString(word) {
			return word[:len(word)-1] + "ies"
		}
		return word + "s"
	case "VBD", "VBN":
		if consonantY.MatchString(word) {
			return word[:len(word)-1] + "ied"
		}
		return stem(word) + "ed"
	case "VBG":
		if strings.HasSuffix(word, "ee") {
			return word + "ing"
		}
		return stem(word) + "ing"
	}
	return word
}

// stem is the spelling before a vowel: bak for bake, stopp for stop.
func stem(word string) string {
	if shortSyllable.MatchString(word) {
		return word + word[len(word)-1:]
	}
	return strings.TrimSuffix(word, "e")
}
