package foreign

import (
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/label"
)

var environments = []string{"forest", "tikzpicture"}

// Extent measures a tree at the start of text that does not open with its bracket: one in LaTeX, or one whose
// first bracket is missing. It returns 0 if there is none.
func Extent(text string) int {
	whole := func(end string) int {
		if at := strings.Index(text, end); at >= 0 {
			return at + len(end)
		}
		return paragraph(text)
	}
	for _, name := range environments {
		if strings.HasPrefix(text, `\begin{`+name+`}`) {
			return whole(`\end{` + name + `}`)
		}
	}
	if strings.HasPrefix(text, `\documentclass`) {
		return whole(`\end{document}`)
	}
	first := strings.IndexAny(text[:min(len(text), 200)], "[(")
	if first < 0 || text[0] != '\\' && strings.Contains(text[:first], "\n") {
		return 0
	}
	before, depth := strings.TrimSpace(text[:first]), 0
	inner := strings.FieldsFunc(text[first+1:min(len(text), first+20)], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]().", r) })
	switch {
	case before == `\Tree`, strings.HasPrefix(before, `\Forest`):
	case label.IsPhrase(before) && len(inner) > 1 && (label.IsPhrase(inner[0]) || label.IsHead(inner[0]) || label.IsPennTag(inner[0])):
		depth = 1
	default:
		return 0
	}
	end := first + Balanced(text[first:], depth)
	// The closing brace of \Forest, or a label after qtree's last bracket.
	if rest := strings.TrimLeft(text[end:], " \n"); before != `\Tree` && strings.HasPrefix(rest, "}") {
		return len(text) - len(rest) + 1
	}
	return len(text) - len(strings.TrimLeftFunc(text[end:], func(r rune) bool { return !unicode.IsSpace(r) }))
}

// Balanced measures text from its opening bracket until that and depth more are closed, with any stray closing
// brackets after. A blank line ends a tree that is never closed, so that it spoils no other.
func Balanced(text string, depth int) int {
	opener, closer := text[0], byte(')')
	if opener == '[' {
		closer = ']'
	}
	firstBlank := paragraph(text)
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case depth <= 0 && i > 0 && c != closer && c != ' ':
			return i
		case c == '\\' && opener == '[':
			i++
		case c == '\n' && paragraph(text[i:min(len(text), i+80)]) == 0 && !continues(text[i:], opener, closer, depth):
			return firstBlank
		case c == opener:
			depth++
		case c == closer:
			depth--
		}
	}
	if depth > 0 {
		return firstBlank
	}
	return len(text)
}

// continues reports whether the paragraph after a blank line can be the rest of an open tree: it starts with
// a bracket, and is indented, or is no whole tree of a sentence.
func continues(text string, opener, closer byte, depth int) bool {
	next := strings.TrimLeftFunc(text, unicode.IsSpace)
	if next == "" || next[0] != opener && next[0] != closer {
		return false
	}
	indented := text[len(text)-len(next)-1] != '\n'
	next = next[:paragraph(next)]
	name, _, _ := strings.Cut(strings.TrimLeft(next[1:], ". "), " ")
	return indented || strings.Count(next, string(closer))-strings.Count(next, string(opener)) == depth ||
		name != "S" && name != "CP" && name != "TP" && name != syntax.Root
}

// paragraph measures text up to its first blank line.
func paragraph(text string) int {
	at := 0
	for line := range strings.Lines(text) {
		if at > 0 && strings.TrimSpace(line) == "" && strings.HasSuffix(line, "\n") {
			return at - 1
		}
		at += len(line)
	}
	return len(text)
}
