package parser

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A word is a token as the network reads it.
type word struct {
	folded string
	// vector is the frozen vector, as signed multiples of vectorStep, or nil.
	vector []byte
	// features lists rows of the learned table. The one that names the word, if there is one, is first.
	features []int32
	named    bool
}

// A lexicon turns tokens into words.
type lexicon struct {
	// vectors has width values for each of the words.
	words    vocabulary
	vectors  []byte
	width    int
	features vocabulary
}

// featureVersion changes whenever a feature's name comes to mean something else.
const featureVersion = 1

// A feature's name is its kind, then its text.
const (
	wordFeature   = "w "
	prefixFeature = "p "
	suffixFeature = "s "
	shapeFeature  = "x "
	hintFeature   = "h "
	// startFeature and endFeature are the two words that frame a sentence.
	startFeature = "start"
	endFeature   = "end"
	// extraFeature marks the words of the extra corpus, so that its conventions can be kept apart.
	extraFeature = "extra"
)

// read returns the sentence's words between a start and an end word.
func (l *lexicon) read(s Sentence) []word {
	words := make([]word, 0, len(s.Words)+2)
	features := make([]int32, 0, 12*cap(words))
	add := func(kind, text string) bool {
		var buffer [64]byte
		id, ok := l.features.ids[string(append(append(buffer[:0], kind...), text...))]
		if ok {
			features = append(features, int32(id))
		}
		return ok
	}
	finish := func(w word) {
		w.features, features = slices.Clip(features), features[len(features):]
		words = append(words, w)
	}

	add(startFeature, "")
	finish(word{})
	for i, token := range s.Words {
		lower := fold(token)
		w := word{folded: lower, vector: l.vector(lower), named: add(wordFeature, lower)}
		for kind, text := range spelling(token, lower) {
			add(kind, text)
		}
		if s.Hints != nil {
			for _, hint := range s.Hints[i] {
				add(hintFeature, hint)
			}
		}
		if finish(w); w.vector == nil {
			l.borrow(&words[i+1])
		}
	}
	add(endFeature, "")
	finish(word{})
	return words
}

func (l *lexicon) vector(folded string) []byte {
	if id, ok := l.words.ids[folded]; ok {
		return l.vectors[id*l.width:][:l.width]
	}
	return nil
}

// fold puts a token in lower case, with every digit as 0.
func fold(token string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return unicode.ToLower(r)
	}, token)
}

// spelling yields the features that also describe a word never seen: its shape, prefixes and suffixes.
func spelling(token, lower string) iter.Seq2[string, string] {
	const longestPrefix, longestSuffix = 3, 4
	return func(yield func(kind, text string) bool) {
		if !yield(shapeFeature, shape(token)) {
			return
		}
		before, after := 0, len([]rune(lower))
		for at := range lower {
			if before > 0 && before <= longestPrefix && !yield(prefixFeature, lower[:at]) {
				return
			}
			if before > 0 && after <= longestSuffix && !yield(suffixFeature, lower[at:]) {
				return
			}
			before, after = before+1, after-1
		}
	}
}

// shape writes McCoy as XxXxx and 3.1415 as d.dd: a class for each character, at most two in a row.
func shape(token string) string {
	var buffer [16]rune
	classes := buffer[:0]
	for _, r := range token {
		switch {
		case unicode.IsUpper(r):
			r = 'X'
		case unicode.IsLetter(r):
			r = 'x'
		case unicode.IsDigit(r):
			r = 'd'
		}
		if n := len(classes); n < 2 || classes[n-1] != r || classes[n-2] != r {
			classes = append(classes, r)
		}
	}
	return string(classes)
}

// chooseFeatures keeps the words seen often enough, and the spellings that enough different words share.
func chooseFeatures(trees []Tree, minCount int) []string {
	counts, seen := tally{}, map[string]bool{}
	for _, tree := range trees {
		s := tree.Sentence()
		for _, token := range s.Words {
			counts[wordFeature+fold(token)]++
			if !seen[token] {
				seen[token] = true
				for kind, text := range spelling(token, fold(token)) {
					counts[kind+text]++
				}
			}
		}
		for _, hint := range slices.Concat(s.Hints...) {
			counts[hintFeature+hint]++
		}
		for _, leaf := range tree.Root.Words() {
			counts[hintFeature+leaf.Label]++
		}
	}
	return append(counts.atLeast(minCount), hintFeature+opensHint, hintFeature+closesHint, startFeature, endFeature, extraFeature)
}

// Vocabulary lists the words that have a vector, in lower case and the commonest first. It must not be changed.
func (m *Model) Vocabulary() []string { return m.lexicon.words.names }

// Rank is a word's place in the [Model.Vocabulary], in any case.
func (m *Model) Rank(word string) (rank int, known bool) {
	rank, known = m.lexicon.words.ids[fold(word)]
	return rank, known
}
