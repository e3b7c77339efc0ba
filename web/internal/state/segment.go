package state

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// A segment is a stretch of the text box: one tree in brackets, or the prose between trees.
type segment struct {
	text string
	tree bool
	// line and column, from 1, are where a tree starts.
	line, column int
}

// segments cuts text into trees and prose. A tree starts a line or follows another tree.
func segments(text string) []segment {
	var all []segment
	prose, line := 0, 1
	endProse := func(end int) {
		if stretch := strings.TrimSpace(text[prose:end]); stretch != "" {
			all = append(all, segment{text: stretch})
		}
	}
	for at := 0; at < len(text); {
		at = len(text) - len(strings.TrimLeft(text[at:], " \t"))
		end := len(text)
		if isTree(text[at:]) {
			endProse(at)
			end = at + treeLength(text[at:])
			column := 1 + utf8.RuneCountInString(text[strings.LastIndexByte(text[:at], '\n')+1:at])
			all = append(all, segment{strings.TrimSpace(text[at:end]), true, line, column})
			prose = end
		} else if length := strings.IndexByte(text[at:], '\n'); length >= 0 {
			end = at + length + 1
		}
		line += strings.Count(text[at:end], "\n")
		at = end
	}
	endProse(len(text))
	return all
}

// isTree tells the start of a tree from prose that starts with a bracket, such as "(1) Tom left" or "[Laughter]".
func isTree(text string) bool {
	if text == "" || text[0] != '(' && text[0] != '[' {
		return false
	}
	inside := strings.TrimLeftFunc(text[1:], unicode.IsSpace)
	end := strings.IndexFunc(inside, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()[]", r) })
	if end < 0 {
		return false
	}
	label, rest := inside[:end], strings.TrimLeftFunc(inside[end:], unicode.IsSpace)
	if rest == "" {
		return false
	}
	if rest[0] == text[0] {
		return text[0] == '[' || label != "I" && label == strings.ToUpper(label)
	}
	category, _, _ := strings.Cut(strings.ReplaceAll(label, "_", "-"), "-")
	return rest[0] != ')' && rest[0] != ']' && isPhraseLabel(category)
}

func isPhraseLabel(label string) bool {
	switch label {
	case "ROOT", "S", "SBAR", "SBARQ", "SQ", "SINV", "NP", "VP", "vP", "PP", "AP", "ADJP", "AdjP", "ADVP", "AdvP", "CP", "TP", "IP", "DP":
		return true
	}
	return false
}

// treeLength measures a tree up to its closing bracket and any stray ones after it.
// One that is never closed ends at a blank line, so that it spoils no other.
func treeLength(text string) int {
	opener, closer := text[0], byte(')')
	if opener == '[' {
		closer = ']'
	}
	depth, blank := 0, false
	for i := range len(text) {
		switch c := text[i]; {
		case depth <= 0 && i > 0 && c != closer && c != ' ':
			return i
		case c == '\n' && blank:
			return i
		case c == opener:
			depth++
		case c == closer:
			depth--
		}
		blank = text[i] == '\n' || blank && strings.IndexByte(" \t\r", text[i]) >= 0
	}
	return len(text)
}

// parse reads a tree segment. An error counts lines and columns in the whole text.
func (g segment) parse() (*syntax.Node, error) {
	tree, err := lesson.ParseTree(g.text)
	if mistake, ok := errors.AsType[*syntax.Error](err); ok {
		if mistake.Line == 1 {
			mistake.Column += g.column - 1
		}
		mistake.Line += g.line - 1
	}
	return tree, err
}
