package token

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/internal/tree"
)

// Words cuts s into treebank tokens, from the offset start on. They cover all but white space.
func Words(s string, start int) []Range {
	l := lexer{text: text(s)}
	for i := l.skip(start, IsSpace); i < len(s); i = l.skip(l.tokens[len(l.tokens)-1].End, IsSpace) {
		if end := l.address(i); end > i {
			l.tokens = append(l.tokens, Range{i, end})
		} else if body := l.wordBody(i); body >= 0 {
			l.addWord(i, l.word(i, body))
		} else {
			l.tokens = append(l.tokens, Range{i, l.punctuation(i)})
		}
	}
	l.freeLastStop()
	return l.tokens
}

type lexer struct {
	text
	tokens []Range
	// quoted is whether a single quotation mark is open, which decides between goin' and 'begin'.
	quoted bool
}

// freeLastStop gives the full stop of a final abbreviation to the sentence, as the treebanks do.
func (l *lexer) freeLastStop() {
	for i, token := range slices.Backward(l.tokens) {
		if oneOf(`"')]`, l.char(token.Start)) {
			continue
		}
		if stop := token.End - 1; stop > token.Start && l.text[stop] == '.' && unicode.IsLetter(l.before(stop)) {
			l.tokens = slices.Replace(l.tokens, i, i+1, Range{token.Start, stop}, Range{stop, token.End})
		}
		return
	}
}

func (l *lexer) previous() string {
	if len(l.tokens) == 0 {
		return ""
	}
	last := l.tokens[len(l.tokens)-1]
	return string(l.text[last.Start:last.End])
}

// wordBody returns where the letters or digits of a word at i begin, after a sign such as that of -5, @ann or '90s.
// It is negative if no word starts at i.
func (l *lexer) wordBody(i int) int {
	r, next := l.at(i)
	if isAlphanumeric(r) {
		return i
	}
	if before := l.before(i); !IsSpace(before) && !oneOf(`(["$=`, before) {
		return -1
	}
	following := l.char(next)
	if oneOf("-+.", r) && isDigit(following) || oneOf("@#", r) && unicode.IsLetter(following) || r == '\'' && l.elided(next) || r == '.' && l.isSuffix(next) {
		return next
	}
	return -1
}

// isSuffix accepts the letters at i in "a .pdf" and "on .NET", but not in "we left .Doc stayed".
func (l *lexer) isSuffix(i int) bool {
	word := string(l.text[i:l.near(i).skip(i, isAlphanumeric)])
	return (domains.has(word) || extensions.has(word)) && (startsLower(word) || allUpper(word))
}

// elided reports whether the apostrophe before i stands for letters or digits left out.
func (l *lexer) elided(i int) bool {
	end := l.skip(i, isAlphanumeric)
	word := string(l.text[i:end])
	if l.char(end) == '\'' {
		return word == "n"
	}
	decade := strings.TrimSuffix(word, "s")
	return elisions.has(word) || clitics.has(word) || len(decade) == 2 && only(decade, "0123456789") && (decade != word || !l.quoteCloses(end))
}

func (l *lexer) quoteCloses(i int) bool {
	near := l.near(i)
	end := near.skip(i, func(r rune) bool { return r != '\'' })
	r, next := near.at(end)
	return r == '\'' && !IsSpace(l.before(end)) && !isAlphanumeric(l.char(next))
}

// word returns the end of the word at start, clitics included.
func (l *lexer) word(start, body int) int {
	if end := l.dotted(start); end > start {
		return end
	}
	if end := l.code(start); end > start {
		return end
	}
	end := l.skip(body, isDigit)
	for end > body && oneOf(".,:/", l.char(end)) && isDigit(l.char(end+1)) {
		end = l.skip(end+1, isDigit)
	}
	if unit := l.letters(end); end > body && l.isUnit(unit, end) {
		return end
	}
	for part := body; ; {
		end = l.part(end)
		r, next := l.at(end)
		if !isAlphanumeric(l.char(next)) || !l.joins(string(l.text[part:end]), r, next) {
			return l.ending(start, end)
		}
		part, end = next, next
	}
}

func (l *lexer) isUnit(unit string, i int) bool {
	if l.dotted(i) > i {
		return true
	}
	return units.has(unit) && (len(unit) > 1 || startsLower(unit)) && !isAlphanumeric(l.char(i+len(unit)))
}

// part returns the end of a run of letters and digits, with their accents and any soft hyphens among them.
func (l *lexer) part(i int) int {
	for {
		i = l.skip(i, func(r rune) bool { return isAlphanumeric(r) || r > unicode.MaxASCII && unicode.IsMark(r) })
		next := l.skip(i, tree.IsInvisible)
		if next == i || !isAlphanumeric(l.char(next)) {
			return i
		}
		i = next
	}
}

// joins reports whether the character r keeps the part left and the one at i in one token.
func (l *lexer) joins(left string, r rune, i int) bool {
	switch r {
	case '\'':
		return true
	case '&':
		return allUpper(left) && allUpper(l.letters(i))
	case '-':
		if strings.HasSuffix(string(l.text[:i]), "–") {
			return false
		}
		// In two-a-day the middle part is no prefix.
		first := l.previous() != "-" || IsSpace(l.before(l.tokens[len(l.tokens)-1].End+1))
		return prefixes.has(left) && (first || len(left) > 1) || suffixes.has(l.letters(i)) || allUpper(left) && isDigit(l.char(i))
	case '.':
		right := l.letters(i)
		if right == "" {
			return isDigit(l.before(i-1)) && isDigit(l.char(i))
		}
		if len(left) == 1 && len(right) == 1 {
			return !isDigit(rune(left[0])) || startsLower(right)
		}
		if isAbbreviation(left) && len(right) > 3 || starters.has(right) && (startsUpper(right) || !countryDomains.has(right)) {
			return false
		}
		return !startsUpper(right) || allUpper(right) && len(right) <= 4 && !isAbbreviation(left)
	}
	return false
}

// ending takes in the punctuation that belongs to the word from start to end: Dr., goin', C++, US$.
func (l *lexer) ending(start, end int) int {
	word := string(l.text[start:end])
	r, next := l.at(end)
	switch {
	case r == '.' && l.char(next) != '.' && l.abbreviates(word, next):
		return next
	case r == '\'' && (key(word) == "'n" || !l.quoted && (strings.HasSuffix(word, "in") || word == "o" || word == "ol")):
		return next
	case r == '$' && allUpper(word) && len(word) <= 2:
		return next
	case oneOf("+#", r) && allUpper(word) && len(word) == 1:
		if signs := l.near(end).skip(end, anyOf("+#")); !isAlphanumeric(l.char(signs)) {
			return signs
		}
	}
	return end
}

// addWord adds a word as its stem and its clitics: should n't 've.
func (l *lexer) addWord(start, end int) {
	const mostClitics = 3
	var cuts [mostClitics]int
	n := 0
	// The underscore that ends "_don't_" is no part of the clitic's spelling.
	for stem := start + len(strings.TrimRight(string(l.text[start:end]), "_")); n < mostClitics && stem > start; n++ {
		if stem = l.clitic(start, stem); stem <= start {
			break
		}
		cuts[n] = stem
	}
	for ; n > 0; n-- {
		l.tokens = append(l.tokens, Range{start, cuts[n-1]})
		start = cuts[n-1]
	}
	l.tokens = append(l.tokens, Range{start, end})
}

// clitic returns where the last clitic of a word begins, or start if it has none.
func (l *lexer) clitic(start, end int) int {
	word := string(l.text[start:end])
	listed := key(word)
	if length := fused[listed]; length > 0 && word != "IM" && plain(word[len(word)-length:]) {
		return end - length
	}
	if length := l.hiddenClitic(word, listed, end); length > 0 {
		return end - length
	}
	i := strings.LastIndexFunc(word, func(r rune) bool { return fold(r) == '\'' })
	if i <= 0 {
		return start
	}
	_, next := text(word).at(i)
	switch stem, ending := word[:i], word[next:]; {
	case ending == "s" && stem[i-1] == '0' && only(stem, "'’0123456789"):
		// The treebanks keep a decade whole: 1960's.
		return start
	case clitics.has(ending):
		return start + i
	case (ending == "t" || ending == "T") && oneOf("nN", rune(stem[i-1])):
		return start + i - 1
	}
	return start
}

// code returns the end of a date or telephone number with several hyphens at i, or i.
func (l *lexer) code(i int) int {
	end, hyphens := l.skip(i, isDigit), 0
	for ; end > i && end+1 < len(l.text) && l.text[end] == '-' && isDigit(l.char(end+1)); hyphens++ {
		end = l.skip(end+1, isDigit)
	}
	if hyphens < 2 {
		return i
	}
	return end
}

// punctuation returns the end of the mark, run of marks, emoticon or emoji at i.
func (l *lexer) punctuation(i int) int {
	r, end := l.at(i)
	switch {
	case oneOf(":;", r) && IsSpace(l.before(i)):
		nose := l.near(end).skip(end, anyOf("-'"))
		if mouth, after := l.at(nose); oneOf("()DP", mouth) && !isAlphanumeric(l.char(after)) {
			return after
		}
	case r == '\'':
		if typed := string(l.text[i:end]); strings.HasPrefix(string(l.text[end:]), typed) && len(typed) == 1 {
			return end + 1
		}
		l.quoted = !isAlphanumeric(l.before(i)) && isAlphanumeric(l.char(end))
	case oneOf("?!", r):
		end = l.skip(end, anyOf("?!"))
	case oneOf(".…", r):
		end = l.skip(end, anyOf(".…"))
	case oneOf("-—=*#/|~§", r):
		end = l.skip(end, func(next rune) bool { return next == r })
	case isFlagLetter(r) && isFlagLetter(l.char(end)):
		_, end = l.at(end)
	}
	for {
		end = l.skip(end, modifiesSymbol)
		joiner, next := l.at(end)
		if joiner != '\u200d' || !unicode.IsSymbol(l.char(next)) {
			return end
		}
		_, end = l.at(next)
	}
}

func isFlagLetter(r rune) bool { return '🇦' <= r && r <= '🇿' }

func modifiesSymbol(r rune) bool { return unicode.IsMark(r) || '🏻' <= r && r <= '🏿' }
