package token

import "strings"

// A Judge settles what spelling alone cannot, from a knowledge of English. A nil Judge leaves it to the rules.
type Judge interface {
	// Ends reports whether a sentence ends at a doubtful place.
	Ends(Doubt) bool
	// Shortens reports whether word is uncommon itself, and could be short for a common word.
	Shortens(word string) bool
	// Knows reports whether word is a word.
	Knows(word string) bool
}

// A Doubt is a place where a sentence may or may not end.
type Doubt struct {
	Kind DoubtKind
	// Before is the sentence so far, and After runs to the next likely end. Between is the white space that parts them.
	Before, Between, After string
}

// A DoubtKind says what makes a place doubtful.
type DoubtKind int

const (
	// ShortLine is a line without a stop that is too short to have been wrapped, as a heading is.
	ShortLine DoubtKind = iota
	// FullLine is a line without a stop that may have been wrapped.
	FullLine
	// SharedStop is a stop that an abbreviation or an ellipsis may share with its sentence.
	SharedStop
	// RareWord is a stop after a word that may be an abbreviation.
	RareWord
)

// longestDoubt is how many tokens on either side the judge is given, which bounds its work.
const longestDoubt = 60

// ask puts it to the judge whether the sentence from first ends before the token next.
func (p *paragraph) ask(kind DoubtKind, first, next int, otherwise bool) bool {
	if p.judge == nil || next-first > longestDoubt {
		return otherwise
	}
	end := next + 1
	for end < len(p.tokens) && end-next < longestDoubt && !isStop(p.words[end-1]) && !(p.startsLine(end) && p.markAt(end) > 0) {
		end++
	}
	return p.judge.Ends(Doubt{kind, p.slice(first, next), p.gap(next), p.slice(next, end)})
}

func (p *paragraph) slice(first, end int) string {
	return string(p.text[p.tokens[first].Start:p.tokens[end-1].End])
}

// mayAbbreviate reports whether a full stop after word, and before next, may belong to word though no list has it.
func mayAbbreviate(judge Judge, word, next string) bool {
	const longest = 7
	if judge == nil || len(word) < 2 || len(word) > longest || !plain(word) || allUpper(word) || strings.ContainsFunc(word, isDigit) {
		return false
	}
	// An abbreviation before a name is a title, and has a capital too.
	continues := startsLower(next) || isDigit(firstRune(next)) || next == "," || startsUpper(word) && startsUpper(next) && !starters.has(next)
	return continues && judge.Shortens(word)
}

// A Word is a token with its spelling, which lacks the line break of a word that was broken over two lines.
type Word struct {
	Range
	Text string
}

// Spell gives the tokens of the sentence s their spelling. It joins the halves of a word that a hyphen broke
// at the end of a line, and an unlisted abbreviation to its stop.
func Spell(s string, tokens []Range, judge Judge) []Word {
	words := make([]Word, 0, len(tokens))
	for i := 0; i < len(tokens); i++ {
		word := Word{tokens[i], s[tokens[i].Start:tokens[i].End]}
		typed := func(k int) string {
			if i+k >= len(tokens) {
				return ""
			}
			return s[tokens[i+k].Start:tokens[i+k].End]
		}
		gap := func(k int) string { return s[tokens[i+k-1].End:tokens[i+k].Start] }
		switch {
		case startsLower(typed(1)) && strings.HasPrefix(gap(1), softHyphen) && strings.ContainsFunc(gap(1), isLineBreak):
			word.Text += typed(1)
			i++
		case typed(2) == "" || gap(1) != "":
		case isHyphen(typed(1)) && strings.ContainsFunc(gap(2), isLineBreak):
			if whole := rejoin(judge, word.Text, typed(1), typed(2)); whole != "" {
				word.Text = whole
				i += 2
			}
		case typed(1) == "." && mayAbbreviate(judge, word.Text, typed(2)):
			word.Text += "."
			i++
		}
		word.End = tokens[i].End
		words = append(words, word)
	}
	return words
}

const softHyphen = "\u00ad"

func isHyphen(typed string) bool { return typed == "-" || typed == "‐" }

// rejoin gives the one token that two halves make, or "" if they are words that the hyphen links.
// It makes "experiment" and "non-linear", and leaves "well" and "known".
func rejoin(judge Judge, left, hyphen, right string) string {
	sameWord := startsLower(right) || allUpper(left) && allUpper(right)
	if judge == nil || strings.ContainsFunc(left+right, isDigit) || !isAlphanumeric(firstRune(left)) || !isAlphanumeric(firstRune(right)) {
		return ""
	}
	switch a, b := Normalize(left), Normalize(right); {
	case sameWord && judge.Knows(a+b) && len(a) > 1:
		return left + right
	case right == "and" || right == "or" || right == "to":
		// "pre- and post-war"
		return ""
	case prefixes.has(a) && (judge.Knows(b) || !sameWord) || suffixes.has(b) && b != "less":
		return left + hyphen + right
	case sameWord && !(judge.Knows(a) && judge.Knows(b) && (len(b) > 3 || shortWords.has(b))):
		return left + right
	}
	return ""
}
