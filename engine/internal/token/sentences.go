package token

import "strings"

// Sentences cuts running text into sentences, each from its mark or first token to its last token.
// No sentence crosses a blank line.
func Sentences(s string, judge Judge) []Range {
	var sentences []Range
	t := text(s)
	for start := t.skip(0, IsSpace); start < len(s); {
		end := t.paragraphEnd(start)
		p := newParagraph(s[:end], start)
		p.judge = judge
		for first := 0; first < len(p.tokens); {
			next := p.sentenceEnd(first)
			sentences = append(sentences, Range{p.tokens[first].Start, p.tokens[next-1].End})
			first = next
		}
		start = t.skip(end, IsSpace)
	}
	return sentences
}

func (t text) paragraphEnd(i int) int {
	for {
		end := t.skip(i, func(r rune) bool { return !isLineBreak(r) })
		r, next := t.at(end)
		if r == '\r' && t.char(next) == '\n' {
			next++
		}
		if i = t.skip(next, isBlank); i == len(t) || isLineBreak(t.char(i)) || r == '\u2029' {
			return end
		}
	}
}

type paragraph struct {
	text
	judge  Judge
	tokens []Range
	// words holds each token's normal form.
	words []string
	// aside marks the tokens inside a short pair of brackets, with the index of the one that opens it, plus one.
	aside []int
	// lastStop is the index of the last full stop, question mark or exclamation mark, or -1.
	lastStop int
	// listed is whether the last sentence to start a line had a mark.
	listed bool
}

func newParagraph(s string, start int) *paragraph {
	// A bracket that stays open for longer than this is more likely a slip than an aside.
	const longestAside = 40
	p := &paragraph{text: text(s), tokens: Words(s, start), lastStop: -1}
	p.words, p.aside = make([]string, len(p.tokens)), make([]int, len(p.tokens))
	open := -1
	for i, token := range p.tokens {
		p.words[i] = Normalize(s[token.Start:token.End])
		switch word := p.words[i]; {
		case isStop(word):
			p.lastStop = i
		case word == "(" || word == "[":
			open = i
		case (word == ")" || word == "]") && open >= 0:
			for j := open; j < i && i-open <= longestAside; j++ {
				p.aside[j] = open + 1
			}
			open = -1
		}
	}
	return p
}

func isStop(word string) bool { return word == "." || word == "?" || word == "!" }

// opensSentence reports whether word is a starter with a capital that it would not have in mid-sentence.
func opensSentence(word string) bool {
	return startsUpper(word) && starters.has(word) && (word == "A" || !allUpper(word))
}

func (p *paragraph) word(i int) string {
	if i < 0 || i >= len(p.words) {
		return ""
	}
	return p.words[i]
}

// gap is the white space before token i.
func (p *paragraph) gap(i int) string {
	if i == 0 || i >= len(p.tokens) {
		return "\n"
	}
	return string(p.text[p.tokens[i-1].End:p.tokens[i].Start])
}

func (p *paragraph) startsLine(i int) bool { return strings.ContainsFunc(p.gap(i), isLineBreak) }

func (p *paragraph) markAt(i int) int { return Mark(string(p.text[p.tokens[i].Start:])) }

// sentenceEnd returns the index after the last token of the sentence that starts at first.
func (p *paragraph) sentenceEnd(first int) int {
	body, mark := first, p.markAt(first)
	if p.startsLine(first) || p.word(first-1) == ":" {
		p.listed = mark > 0
	} else if !p.listed && isDigit(p.char(p.tokens[first].Start)) {
		// In mid-line, and outside a list, "12." is an answer.
		mark = 0
	}
	for p.tokens[body].End <= p.tokens[first].Start+mark && body+1 < len(p.tokens) {
		body++
	}
	quoted, awaited := false, ""
	if mark > 0 {
		awaited = nextMarker(p.markerAt(first))
	}
	for i := body; i < len(p.tokens); i++ {
		if i > body && p.startsLine(i) && p.breaksAtLine(body, i) {
			return i
		}
		if i > body && !p.startsLine(i) && p.startsItem(i, awaited) {
			return i
		}
		quoted = quoted != (p.words[i] == `"`)
		if !strings.HasSuffix(p.words[i], ".") && !isStop(p.words[i]) {
			continue
		}
		last := i
		for p.trails(i+1, quoted) {
			i++
			quoted = quoted != (p.words[i] == `"`)
			if isStop(p.words[i]) {
				last = i
			}
		}
		for end := p.footnote(i + 1); end > i+1; end = p.footnote(i + 1) {
			i = end - 1
		}
		if p.aside[i] <= body+1 && p.breaksAtStop(body, last, i+1) {
			return i + 1
		}
	}
	return len(p.tokens)
}

// trails reports whether token i, which follows a stop, still belongs to the sentence before it.
func (p *paragraph) trails(i int, quoted bool) bool {
	if p.startsLine(i) {
		return false
	}
	attached, leads := p.gap(i) == "", p.gap(i+1) == "" && isAlphanumeric(firstRune(p.word(i+1)))
	switch typed, word := p.text[p.tokens[i].Start:p.tokens[i].End], p.words[i]; {
	case oneOf("“‘`", firstRune(string(typed))):
		return attached && !leads
	case word == `"`:
		return attached && (quoted || !leads) || quoted && p.gap(i+1) != ""
	case word == "'":
		return attached
	case only(word, "_") || only(word, "*"):
		// It ends a stretch of italics.
		return attached && !leads
	case word == ")" || word == "]" || word == "}":
		return true
	case isStop(word):
		return attached || !leads
	}
	return isEmoji(p.words[i])
}

func isEmoji(word string) bool {
	r := firstRune(word)
	return r >= 0x1f000 && r <= 0x1faff || r == '❤' || r == '☺' || len(word) > 1 && oneOf(":;", r)
}

// breaksAtStop reports whether the sentence from first ends at the token stop, when the next would start at next.
func (p *paragraph) breaksAtStop(first, stop, next int) bool {
	if next == len(p.tokens) {
		return true
	}
	if only(p.words[next], ",;:") {
		return false
	}
	word := p.wordAfter(p.tokens[next].Start)
	switch stopWord := p.words[stop]; {
	case stopWord == "...":
		return p.breaksAtEllipsis(first, next, word, len(p.slice(stop, stop+1)) == len("...."))
	case !isStop(stopWord):
		return p.breaksAtAbbreviation(first, stop, next, word)
	case stopWord == "." && p.gap(stop) != "" && p.word(next) == ".":
		return false
	case stopWord == "." && p.gap(stop) != "" && p.word(stop-1) == ".":
		return p.breaksAtEllipsis(first, next, word, p.word(stop-3) == ".")
	case stopWord == "." && next == stop+1 && p.gap(stop) == "" && !p.startsLine(next) && mayAbbreviate(p.judge, p.word(stop-1), p.words[next]):
		return p.ask(RareWord, first, next, true)
	case next > stop+1 && !isEmoji(p.words[next-1]):
		return p.breaksAtCloser(first, stop, next, word)
	case stopWord != "." && startsLower(word) && (p.namesSpeaker(next) || cries.has(p.word(stop-1)) && startsUpper(p.wordAfter(p.tokens[first].Start))):
		// "What happened? she asked." "Oh! yes, I forgot."
		return false
	case stopWord == "!" && startsUpper(p.word(stop-1)) && startsLower(word):
		// "Yahoo! bought it."
		return starters.has(word) && word != "is" && word != "was" && word != "has" && word != "and"
	}
	return true
}

// namesSpeaker accepts the words from next on in "Why? asked Jo." and "Why? the girl wondered, and left." It rejects
// those of "why? she asked me to." and "why? we called the vet."
func (p *paragraph) namesSpeaker(next int) bool {
	const longestSpeaker = 3
	for i := next; i <= next+longestSpeaker && !p.startsLine(i) && isAlphanumeric(firstRune(p.word(i))); i++ {
		if after := p.word(i + 1); speechVerbs.has(p.word(i)) {
			return i == next || after == "," || after == "." || strings.HasSuffix(after, "ly") && !isAlphanumeric(firstRune(p.word(i+2)))
		}
	}
	return false
}

// breaksAtEllipsis knows that a fourth dot is a full stop.
func (p *paragraph) breaksAtEllipsis(first, next int, word string, fourDots bool) bool {
	return startsUpper(word) && (fourDots || opensSentence(word) || word != "I" && p.ask(SharedStop, first, next, false))
}

// breaksAtCloser keeps a quotation with the words that say who spoke, and an aside with its sentence.
func (p *paragraph) breaksAtCloser(first, stop, next int, word string) bool {
	if p.words[stop] == "." {
		return !startsLower(word) || startsLower(p.wordAfter(p.tokens[first].Start))
	}
	if !startsUpper(word) || p.words[next-1] == ")" && p.aside[stop] > first+1 && !opensSentence(word) {
		return word == "" && !only(p.words[next], "-")
	}
	for i := next + 1; i <= next+3 && startsUpper(p.word(i-1)) && !opensSentence(word); i++ {
		if speechVerbs.has(p.word(i)) {
			return false
		}
	}
	return true
}

func (p *paragraph) breaksAtAbbreviation(first, stop, next int, word string) bool {
	stem := strings.TrimSuffix(p.words[stop], ".")
	switch {
	case leading.has(stem) || len(stem) == 1 || !startsUpper(word) || p.words[next] == "(":
		return false
	case stop-first <= 3 && prepositions.has(p.words[first]):
		// "At 3 p.m. I left."
		return opensSentence(word) && word != "A"
	case closing.has(stem):
		return !times.has(word) && (word == "I" || !allUpper(word)) || opensSentence(word)
	}
	// "Dr. Who" and "Mount St. Helens" are names, and "Elm Dr." is a street.
	before := strings.TrimSuffix(p.word(stop-1), ".")
	title := (key(stem) == "dr" || key(stem) == "st") && (stop == first || !startsUpper(before) || (leading.has(before) || styles.has(before)) && !opensSentence(word))
	if title || !isAbbreviation(stem) && startsUpper(stem) && lacksVowels(stem) {
		return false
	}
	return !strings.HasSuffix(p.words[next], ".") && (opensSentence(word) || word == "I") || p.ask(SharedStop, first, next, false)
}
