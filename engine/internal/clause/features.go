package clause

import "strings"

// window is how many words or chunks a window reaches to each side (section 3).
const window = 3

// A feature is a binary fact about a word or a candidate (section 2.1). Its text is
// always a piece of the sheet, so that making one allocates nothing.
type feature struct {
	kind kind
	// place is an offset for the windows, and a region for the other kinds.
	place   int8
	element element
	count   uint8
	// text is a tag, a word, a chunk's kind or a pattern. In a window, it is empty beyond the sentence.
	text string
}

type kind uint8

const (
	tagAt kind = iota
	wordAt
	chunkAt
	patternOf
	countIn
	existsIn
)

// The regions of a sentence, as seen from a word or a candidate.
const (
	left int8 = iota
	right
	inside
	// toEnd runs from an S-point to some E-point.
	toEnd
	regions
)

// maxCount is where counting stops; no sentence within the engine's limit reaches it.
const maxCount = 255

// showsForm reports whether the word window holds the form of a word with this part of speech.
func showsForm(tag string) bool {
	switch tag {
	case "CC", "DT", "EX", "IN", "MD", "PDT":
		return true
	}
	return strings.HasPrefix(tag, "V") || strings.HasPrefix(tag, "W")
}

// at returns values[i], or "" beyond either end.
func at(values []string, i int) string {
	if i < 0 || i >= len(values) {
		return ""
	}
	return values[i]
}

// beyond reports whether f is a place in a window that lies outside the sentence.
func (f feature) beyond() bool { return (f.kind == tagAt || f.kind == chunkAt) && f.text == "" }

func (sh *sheet) add(f feature) { sh.features = append(sh.features, f) }

func (sh *sheet) addWordWindow(i int) {
	for offset := -window; offset <= window; offset++ {
		sh.add(feature{kind: tagAt, place: int8(offset), text: at(sh.tags, i+offset)})
		if word := at(sh.words, i+offset); word != "" {
			sh.add(feature{kind: wordAt, place: int8(offset), text: word})
		}
	}
}

func (sh *sheet) addChunkWindow(i int) {
	for offset := -window; offset <= window; offset++ {
		sh.add(feature{kind: chunkAt, place: int8(offset), text: at(sh.chunks, sh.chunkOf[i]+offset)})
	}
}

// addPattern adds the sentence pattern of the words from start up to end.
func (sh *sheet) addPattern(region int8, start, end int) {
	sh.add(feature{kind: patternOf, place: region, text: sh.pattern[sh.patternAt[start]:sh.patternAt[end]]})
}

// addCounts adds the sentence features of the words from start up to end. A count of zero needs
// no feature, as a tree can ask whether the element exists.
func (sh *sheet) addCounts(region int8, start, end int) {
	for e := range elements {
		if count := sh.before[end][e] - sh.before[start][e]; count > 0 {
			sh.add(feature{kind: existsIn, place: region, element: e})
			sh.add(feature{kind: countIn, place: region, element: e, count: uint8(min(count, maxCount))})
		}
	}
}
