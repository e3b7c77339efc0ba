package token

import (
	"strconv"
	"strings"
)

// nextMarker returns the marker of the item after the one that marker starts: "2." after "1.", "(c)" after "(b)",
// and a bullet after itself. It is empty if that marker would be too easily met in prose.
func nextMarker(marker string) string {
	label := strings.Trim(marker, "([.)]")
	if number, err := strconv.Atoi(label); err == nil {
		return strings.Replace(marker, label, strconv.Itoa(number+1), 1)
	}
	if next, found := nextNumeral[label]; found {
		return strings.Replace(marker, label, next, 1)
	}
	switch {
	case len(label) == 1 && label != marker:
		return strings.Replace(marker, label, string(rune(label[0]+1)), 1)
	case isBullet(firstRune(marker)) && !oneOf("·→", firstRune(marker)):
		return marker
	}
	return ""
}

var nextNumeral = map[string]string{"i": "ii", "ii": "iii", "iii": "iv", "iv": "v", "v": "vi"}

// markerAt returns the list marker that starts at token i, as typed, or "".
func (p *paragraph) markerAt(i int) string {
	start := p.tokens[i].Start
	return string(p.text[start:p.listMarker(start)])
}

// startsItem reports whether token i, in the middle of a line, starts an item of a list: the one that is awaited,
// as in "1. Wash it 2. Dry it", or the first of several after a colon.
func (p *paragraph) startsItem(i int, awaited string) bool {
	opens := p.word(i-1) == ":"
	if awaited == "" && !opens || p.gap(i) == "" {
		return false
	}
	marker := p.markerAt(i)
	if marker == "" || p.markAt(i) == 0 {
		return false
	}
	if marker != awaited {
		// "We need: (a) eggs and (b) milk" is one sentence.
		first := p.wordAfter(p.tokens[i].Start + len(marker))
		return opens && startsUpper(first) && p.comesLater(nextMarker(marker), i+1) > 0
	}
	// In "1. Read chapter 2. Then rest", the number is part of the item.
	before := p.words[i-1]
	if strings.HasSuffix(marker, ".") && (labelled.has(before) || numbered.has(before)) || dangling.has(before) && before != ";" {
		return false
	}
	later := p.comesLater(marker, i+1)
	return later == 0 || !p.startsLine(later)
}

// comesLater returns the first token near enough after from at which marker stands, or zero.
func (p *paragraph) comesLater(marker string, from int) int {
	for i := from; marker != "" && i < min(len(p.tokens), from+longestDoubt); i++ {
		if p.gap(i) != "" && p.markerAt(i) == marker {
			return i
		}
	}
	return 0
}

const superscripts = "¹²³⁴⁵⁶⁷⁸⁹⁰*†‡"

// footnote returns the index after the footnote mark that starts at token i, right after a stop, or i.
// It takes ², †, [4], [4, 5], [note 2], (3), and bare figures before a capital, as copied superscripts become.
func (p *paragraph) footnote(i int) int {
	const longest = 8
	word := p.word(i)
	switch {
	case p.gap(i) != "":
		return i
	case only(word, superscripts):
		return i + 1
	case word == "[" || word == "(" && isDigit(firstRune(p.word(i+1))):
		for end := i + 1; end <= i+longest && end < len(p.words) && !isStop(p.words[end]) && !startsUpper(p.words[end]); end++ {
			if p.words[end] == "]" || p.words[end] == ")" {
				return end + 1
			}
		}
	case only(word, "0123456789,") && word != "," && (len(word) <= 3 || strings.Contains(word, ",")) && (isStop(p.word(i-1)) || p.word(i-1) == `"`):
		if i+1 == len(p.words) || p.gap(i+1) != "" && startsUpper(p.wordAfter(p.tokens[i+1].Start)) {
			return i + 1
		}
	}
	return i
}
