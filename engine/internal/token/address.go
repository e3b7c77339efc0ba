package token

import (
	"strings"
	"unicode"
)

// address returns the end of the web or e-mail address at i, or i.
func (t text) address(i int) int {
	if !isAlphanumeric(t.char(i)) {
		return i
	}
	near := t.near(i)
	end := near.skip(i, func(r rune) bool { return isAlphanumeric(r) || oneOf(".-+", r) })
	head, rest := string(t[i:end]), string(t[end:])
	switch {
	case strings.HasPrefix(rest, "://") && plain(head), head == "mailto" && strings.HasPrefix(rest, ":"):
		return t.link(i)
	case strings.HasPrefix(rest, "@") && isAlphanumeric(t.char(end+1)):
		return t.host(end + 1)
	}
	host := string(t[i:near.host(i)])
	dot := strings.LastIndexByte(host, '.')
	if dot < 0 {
		return i
	}
	domain := host[dot+1:]
	switch {
	case len(domain) < 2 || !startsLower(domain) && !domains.has(domain):
		return i
	case t.char(i+len(host)) == '/', t.char(i+len(host)) == ':' && isDigit(t.char(i+len(host)+1)):
		return t.link(i)
	case domains.has(domain), strings.HasPrefix(host, "www."):
		return i + len(host)
	}
	return i
}

func (t text) host(i int) int {
	for {
		i = t.skip(i, isAlphanumeric)
		r, next := t.at(i)
		// A starter after a full stop opens a sentence that lacks its space.
		if !oneOf(".-", r) || !isAlphanumeric(t.char(next)) || r == '.' && opensSentence(t.letters(next)) {
			return i
		}
		i = next
	}
}

// link returns the end of the address at i. It leaves out the punctuation after it, and brackets that it did not open.
func (t text) link(i int) int {
	end, depth := i, 0
	for {
		r, next := t.at(i)
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r) || oneOf(`<>"—…`, r) || oneOf(")]}", r) && depth == 0:
			return end
		case oneOf("([{", r):
			depth++
		case oneOf(")]}", r):
			depth--
			end = next
		case !oneOf(".,;:!?'*", r) && !IsSpace(r):
			end = next
		}
		i = next
	}
}
