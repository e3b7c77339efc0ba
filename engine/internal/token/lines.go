package token

import "strings"

// breaksAtLine tells a line break that ends the sentence from first, though no stop does, from one that wraps it.
// Token i starts the new line.
func (p *paragraph) breaksAtLine(first, i int) bool {
	// Wrapped lines are at least this many bytes wide.
	const wrapped = 55
	last, word := p.words[i-1], p.words[i]
	// Any stop before the break has already been judged not to end the sentence.
	unfinished := last == "," || strings.HasSuffix(last, ".") && last != "..."
	dangles := unfinished || dangling.has(last)
	if p.markAt(i) > 0 {
		return p.listed || !dangles || !isDigit(firstRune(word)) || word == "1"
	}
	if opensSentence(word) && !unfinished && !startsUpper(p.word(i+1)) {
		return true
	}
	if dangles || strings.HasPrefix(p.gap(i), softHyphen) {
		return false
	}
	width, kind := p.tokens[i-1].End-p.tokens[first].Start, FullLine
	// A narrow column may well break a name in two.
	const narrow = 40
	if width < narrow || width < wrapped && !startsUpper(last) {
		kind = ShortLine
	}
	alone := p.listed || p.startsLine(first)
	if !startsUpper(word) {
		if isDigit(firstRune(word)) || startsUpper(p.wordAfter(p.tokens[i].Start)) && word != "(" {
			return alone && p.ask(kind, first, i, false)
		}
		return p.lastStop < first && startsLower(p.words[first]) && startsLower(word)
	}
	end := i + 1
	for !p.startsLine(end) && !isStop(p.words[end]) {
		end++
	}
	unpunctuated := p.startsLine(end) && !dangling.has(p.words[end-1]) &&
		(end == len(p.tokens) || width < wrapped && startsUpper(p.words[end]) && !allUpper(p.words[end]))
	if unpunctuated || !alone {
		return unpunctuated
	}
	if p.isHeading(first, i, width) {
		return width < wrapped || p.ask(ShortLine, first, i, false)
	}
	return p.ask(kind, first, i, false)
}

// isHeading reports whether the tokens from first up to i are a line in title case, or one far shorter than the next.
func (p *paragraph) isHeading(first, i, width int) bool {
	const longLine = 70
	start := p.tokens[i].Start
	if next := p.near(start).skip(start, func(r rune) bool { return !isLineBreak(r) }) - start; next > longLine && width < longLine/2 {
		return true
	}
	for _, word := range p.words[first:i] {
		if startsLower(word) && !dangling.has(word) && !titleWords.has(word) {
			return false
		}
	}
	return !allUpper(p.words[i]) || len(p.words[i]) == 1 && startsLower(p.word(i+1))
}
