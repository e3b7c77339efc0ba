package token

import (
	"strings"
	"unicode"
)

// Mark returns the length of what is set aside at the start of a sentence: list markers, and then a linguist's
// *, ? or #, as in "(1) a. *Who did you see Ann and?". It is zero unless more follows on the same line.
func Mark(sentence string) int {
	const mostMarkers = 3
	t, end, next := text(sentence), 0, 0
	for range mostMarkers {
		marker := t.listMarker(next)
		if marker == next || !t.continues(marker) {
			break
		}
		end, next = marker, t.skip(marker, isBlank)
	}
	if judgement := t.judgement(next); judgement > next && t.continues(judgement) {
		return judgement
	}
	return end
}

func (t text) continues(i int) bool {
	r := t.char(t.skip(i, isBlank))
	return !IsSpace(r) && !oneOf(".,;:!", r)
}

// judgement returns the end of the *, ?, # or mix of them at i, or i. It leaves #1 and *emphasis* alone.
func (t text) judgement(i int) int {
	near := t.near(i)
	end := near.skip(i, anyOf("*?#∗"))
	if t.before(end) == '#' && isDigit(t.char(end)) {
		return i
	}
	if closing := near.skip(end, func(r rune) bool { return r != '*' && !isLineBreak(r) }); t.char(i) == '*' && t.char(closing) == '*' &&
		isAlphanumeric(t.char(end)) && (isAlphanumeric(t.before(closing)) || oneOf(".:?!", t.before(closing))) {
		return i
	}
	return end
}

// listMarker returns the end of the bullet, "1.", "b)", "(iv)" or "[2a]" at i, or i.
func (t text) listMarker(i int) int {
	opener, start := t.at(i)
	switch {
	case isBullet(opener) || '①' <= opener && opener <= '⑳':
		return start
	case oneOf("-—+*>", opener) && isBlank(t.char(start)):
		return start
	case t.dingbat(i, start):
		return start
	case !oneOf("([", opener):
		start = i
	}
	near := t.near(i)
	end := near.skip(start, isAlphanumeric)
	for isDigit(t.char(start)) && near.dotAt(end) && isDigit(near.char(end+1)) {
		end = near.skip(end+1, isAlphanumeric)
	}
	label := string(t[start:end])
	closer, after := t.at(end)
	if !isItemLabel(label) || !oneOf(".)]", closer) || start > i && closer == '.' && t.char(after) != ')' {
		return i
	}
	if closer == '.' && t.char(after) == ')' {
		closer, after = ')', after+len(string(firstRune(string(t[after:]))))
	}
	next := t.wordAfter(after)
	if following := t.char(after); !isBlank(following) && !(isDigit(rune(label[0])) && (unicode.IsUpper(following) || oneOf(`*?#"`, following))) {
		return i
	}
	if closer == '.' && startsUpper(label) && len(label) == 1 {
		// Most capitals before a name are initials.
		initials := len(next) == 1 && t.dotAt(t.skip(after, isBlank)+1)
		if initials || !opensSentence(next) && (label > "D" && label != "I" || startsLower(next)) {
			return i
		}
	}
	return after
}

// isBullet also takes the private characters to which word processors map their symbol fonts.
func isBullet(r rune) bool {
	return oneOf("•◦‣⁃∙▪▫■□●○◆◇♦❖·►▶▸➢➤➔→⇒✓✔☐☑★", r) || '\uf020' <= r && r <= '\uf0ff'
}

// dingbat reports whether the character from i to end is a word processor's bullet that has lost its font:
// the o of an inner list, or one of the letters that Wingdings draws as a bullet, before a tab.
func (t text) dingbat(i, end int) bool {
	r := firstRune(string(t[i:end]))
	gap := string(t[end:t.near(end).skip(end, isBlank)])
	return r == 'o' && gap != "" || oneOf("§ØüvqnlÞ¨", r) && (strings.Contains(gap, "\t") || len(gap) > 2)
}

// isItemLabel accepts 12, 12a, 1.2, b and iv, but no year.
func isItemLabel(label string) bool {
	if label == "" || !plain(strings.ReplaceAll(label, ".", "")) {
		return false
	}
	if digits := text(label).skip(0, isDigit); digits > 0 {
		return digits <= 3 && len(strings.TrimLeft(label, "0123456789.")) <= 1
	}
	return len(label) == 1 || len(label) <= 5 && (only(label, "ivx") || only(label, "IVX"))
}
