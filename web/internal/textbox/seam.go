package textbox

import (
	"slices"
	"strings"
)

// seamWords is how many words on each side tell one place between sentences from the others.
const seamWords = 2

// Seam names the place between two sentences by the words around it, so that the name outlives edits elsewhere.
func Seam(first, second string) string {
	before, after := strings.Fields(first), strings.Fields(second)
	return strings.Join(slices.Concat(before[max(0, len(before)-seamWords):], after[:min(seamWords, len(after))]), " ")
}

// Join makes one sentence of any two in prose that meet, with one space between them, at one of the seams.
func Join(prose string, sentences, seams []string) []string {
	if len(seams) == 0 {
		return sentences
	}
	var joined []string
	starts := Starts(prose, sentences)
	for i, start := range starts {
		if i > 0 && prose[starts[i-1]+len(sentences[i-1]):start] == " " && atSeam(prose, start, seams) {
			joined[len(joined)-1] += " " + sentences[i]
		} else {
			joined = append(joined, sentences[i])
		}
	}
	return append(joined, sentences[len(starts):]...)
}

func atSeam(prose string, at int, seams []string) bool {
	// This is far more than the words of a seam need, and keeps a long text quick.
	const reach = 200
	return slices.Contains(seams, Seam(prose[max(0, at-reach):at], prose[at:min(len(prose), at+reach)]))
}

// Starts returns the offsets at which pieces lie in text, one after another, as far as they do.
func Starts(text string, pieces []string) []int {
	var starts []int
	at := 0
	for _, piece := range pieces {
		skipped := strings.Index(text[at:], piece)
		if skipped < 0 {
			break
		}
		starts = append(starts, at+skipped)
		at += skipped + len(piece)
	}
	return starts
}
