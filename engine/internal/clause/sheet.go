package clause

import (
	"cmp"
	"strings"

	"github.com/lacuna/lacuna/internal/chunk"
)

// An element is something that the sentence features count.
type element uint8

const (
	verbChunk element = iota
	whPronoun
	whose
	that
	openQuote
	closeQuote
	openParenthesis
	closeParenthesis
	comma
	stop
	colon
	sPoint
	ePoint
	elements
)

// marks spells the punctuation elements in a sentence pattern.
var marks = [elements]string{
	openQuote: "``", closeQuote: "''", openParenthesis: "(", closeParenthesis: ")", comma: ",", stop: ".", colon: ":",
}

// punctuation returns the element for a part of speech, if it is one of the paper's seven marks.
func punctuation(tag string) (element, bool) {
	switch tag {
	case "-LRB-":
		return openParenthesis, true
	case "-RRB-":
		return closeParenthesis, true
	}
	for e := openQuote; e <= colon; e++ {
		if marks[e] == tag {
			return e, true
		}
	}
	return 0, false
}

// A sheet is a sentence indexed so that each feature takes constant time, with the points found so far.
type sheet struct {
	tags []string
	// words are in lower case, and empty where the word window does not look at the form.
	words []string
	// chunks holds each chunk's kind. A word outside every chunk counts as a chunk of its own.
	chunks  []string
	chunkOf []int
	// before[i] counts the elements among the first i words.
	before [][elements]int32
	// pattern is the pattern of the whole sentence, and patternAt[i] is where word i's share of it begins.
	pattern   string
	patternAt []int
	// starts and ends are the accepted S-points and E-points, from left to right.
	starts, ends []int
	// features gathers those of the decision at hand.
	features []feature
}

func newSheet(s Sentence) *sheet {
	n := len(s.Words)
	sh := &sheet{
		tags:      s.Tags,
		words:     make([]string, n),
		chunks:    make([]string, 0, n),
		chunkOf:   make([]int, n),
		before:    make([][elements]int32, n+1),
		patternAt: make([]int, n+1),
		features:  make([]feature, 0, 64),
	}
	pattern := make([]byte, 0, 3*n)
	for i, tag := range s.Tags {
		kind, continues := strings.CutPrefix(s.Chunks[i], "I-")
		kind = cmp.Or(strings.TrimPrefix(kind, "B-"), chunk.Outside)
		opens := !continues || i == 0 || kind != sh.chunks[len(sh.chunks)-1]
		if opens {
			sh.chunks = append(sh.chunks, kind)
		}
		sh.chunkOf[i] = len(sh.chunks) - 1
		if showsForm(tag) {
			sh.words[i] = strings.ToLower(s.Words[i])
		}
		sh.before[i+1] = sh.before[i]
		pattern = noteElements(pattern, &sh.before[i+1], s.Words[i], tag, opens && kind == "VP")
		sh.patternAt[i+1] = len(pattern)
	}
	sh.pattern = string(pattern)
	return sh
}

// noteElements adds one word to the counts and to the pattern, where each symbol is ended by a space.
func noteElements(pattern []byte, counts *[elements]int32, word, tag string, opensVerbChunk bool) []byte {
	if opensVerbChunk {
		counts[verbChunk]++
		pattern = append(pattern, "VP "...)
	}
	mark, isMark := punctuation(tag)
	switch {
	case isMark:
		counts[mark]++
		return append(append(pattern, marks[mark]...), ' ')
	case strings.EqualFold(word, "that"):
		counts[that]++
		return append(append(append(pattern, "that/"...), tag...), ' ')
	case tag == "CC":
		return append(pattern, "CC "...)
	case tag == "WP":
		counts[whPronoun]++
	case tag == "WP$":
		counts[whose]++
	}
	if strings.HasPrefix(tag, "W") {
		return append(pattern, "W "...)
	}
	return pattern
}

// opensChunk reports whether a chunk boundary lies just before word i, which may be one past the last.
func (sh *sheet) opensChunk(i int) bool {
	return i == 0 || i == len(sh.tags) || sh.chunkOf[i] != sh.chunkOf[i-1]
}

// accept records word i as an S-point or an E-point.
func (sh *sheet) accept(point element, i int) {
	if point == sPoint {
		sh.starts = append(sh.starts, i)
	} else {
		sh.ends = append(sh.ends, i)
	}
	for j := i + 1; j < len(sh.before); j++ {
		sh.before[j][point]++
	}
}
