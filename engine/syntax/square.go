package syntax

import (
	"strings"
	"unicode"
)

// A dialect is a way of writing square brackets.
type dialect int

const (
	// plain is that of syntree, jsSyntaxTree and RSyntaxTree, and of round brackets.
	plain dialect = iota
	qtree
	forest
)

// squareTree takes the text of one tree, since any part of it may show its dialect, and then reads that.
func (t *treeReader) squareTree() (*bracket, error) {
	depth, escaped, started := 0, false, false
	t.top = t.position
	var text strings.Builder
	for t.peek() != eof && (depth > 0 || !started) {
		r := t.next()
		text.WriteRune(r)
		switch started = true; {
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case r == '[':
			depth++
		case r == ']':
			depth--
		}
		if depth == 0 && t.dialect == qtree && t.peek() == '.' {
			text.WriteString(t.latexToken())
		}
	}
	if t.dialect == plain {
		t.dialect = dialectOf(text.String())
	}
	t.open, t.close = '[', ']'
	inner := *t
	inner.scanner = scanAt(text.String(), t.top)
	return inner.node(1)
}

func dialectOf(text string) dialect {
	if strings.HasPrefix(text, "[.") && len(text) > 2 && !isSpace(rune(text[2])) && (strings.ContainsAny(text, `\${`) || strings.Contains(text, "].")) {
		return qtree
	}
	packed := strings.ReplaceAll(text, ", ", ",")
	for _, option := range []string{",roof]", ",roof,", ",triangle]", ",name=", ",tier=", ",for tree=", ",phantom"} {
		if strings.Contains(packed, option) {
			return forest
		}
	}
	return plain
}

// pairs are the marks that hold a label or several words together, if they open a word.
var pairs = [][2]string{{`"`, `"`}, {"~", "~"}, {"⟨", "⟩"}, {"<s>", "</s>"}, {"<del>", "</del>"}}

// squareText reads a label or word in the plain dialect, where a backslash escapes a bracket.
func (t *treeReader) squareText() string {
	var text []byte
	closer, braces := "", 0
	for r := t.peek(); r != eof && r != '\n'; r = t.peek() {
		bracket := r == '[' || r == ']'
		if bracket && braces == 0 || isSpace(r) && braces == 0 && closer == "" {
			break
		}
		if r == '{' && (braces > 0 || strings.ContainsAny(string(text[max(0, len(text)-20):]), `\_`)) {
			braces++
		} else if r == '}' && braces > 0 {
			braces--
		}
		if text = append(text, string(t.next())...); r == '\\' && t.peek() != eof && t.peek() != '\n' {
			text = append(text, string(t.next())...)
			continue
		}
		if closer != "" && len(text) >= len(closer) && string(text[len(text)-len(closer):]) == closer {
			closer = ""
			continue
		}
		if string(text) == "<" && unicode.IsLetter(t.peek()) && !t.at("s>") && !t.at("del>") {
			// A copy, as in <which book>.
			closer = ">"
		}
		for _, pair := range pairs {
			// A mark that stands alone is a word.
			if string(text[:min(len(text), 6)]) == pair[0] && !isSpace(t.peek()) {
				closer = pair[1]
			}
		}
	}
	return strings.TrimRightFunc(string(text), isSpace)
}
